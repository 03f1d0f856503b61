from notifications import slots


def test_a_job_that_is_asked_for_while_its_slots_are_full_runs_once_more():
    runs = []

    def job():
        runs.append(slots.taken["job"])
        if len(runs) == 1:
            slots.run("job", job)
            slots.run("job", job)

    slots.run("job", job)
    assert (runs, slots.taken["job"]) == ([1, 1], 0)
