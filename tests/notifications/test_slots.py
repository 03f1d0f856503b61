from notifications import slots


def test_a_job_that_is_asked_for_while_it_runs_is_run_once_more():
    runs, turned_away = [], []

    def job():
        runs.append("run")
        if len(runs) == 1:
            slots.run("job", job, if_taken=lambda: turned_away.append(1))
            slots.run("job", job, if_taken=lambda: turned_away.append(2))

    slots.run("job", job, if_taken=lambda: turned_away.append(0))
    with slots.take("job") as is_free:
        assert (runs, turned_away, is_free) == (["run", "run"], [1, 2], True)
