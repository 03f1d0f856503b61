from kombu import Connection

from partyhost.running import memory_broker


def test_tasks_arrive_in_order_and_do_not_pile_up_without_a_worker(monkeypatch):
    monkeypatch.setattr(memory_broker, "MOST_WAITING", 3)
    with Connection(transport=memory_broker.Transport) as broker, broker.SimpleBuffer("test") as queue:
        for number in range(5):
            queue.put({"number": number})

        assert [queue.get(timeout=5).payload["number"] for _ in range(3)] == [0, 1, 2]
        assert queue.qsize() == 0
