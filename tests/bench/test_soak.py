from slotwise.bench import soak
from slotwise.bench.run import Run
from slotwise.neural.progress import silent


def test_a_short_soak_sees_each_change_and_finds_what_is_lost(tmp_path, monkeypatch):
    untrained = soak._BOT_FILE + "pipeline: {nlu: payloads, dst: focus, policy: rules}\n"
    sizes = {"SOCKETS": 10, "TURNS_EACH": 2, "ORDER_SHARE": 0.5, "_BOT_FILE": untrained}
    for name, value in sizes.items():
        monkeypatch.setattr(soak, name, value)
    count_lost = soak._Soak._lost

    async def with_one_of_each_invented(self):
        self._crowd.customers[0].replies.append(0)
        self._crowd.orders[1] += 1
        return await count_lost(self)

    monkeypatch.setattr(soak._Soak, "_lost", with_one_of_each_invented)

    figures = soak.soak(Run(tmp_path, silent, minutes=0.03, output=tmp_path)).metrics

    assert figures["rounds"] == figures["edits_seen"] == figures["retrainings_seen"] == 2
    assert figures["answered"] > figures["orders"] > 1
    assert (figures["failed"], figures["replies_lost"], figures["orders_lost"]) == (0, 1, 1)
    assert len((tmp_path / "memory.csv").read_text().splitlines()) == 3
