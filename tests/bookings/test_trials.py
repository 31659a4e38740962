"""Scripts and simulated users, on a bot whose bookings can be managed."""

from textwrap import dedent

import pytest

from slotwise.errors import SlotwiseError
from slotwise.testing.run import run_scripts
from slotwise.testing.script import read_scripts
from slotwise.testing.simulation import Simulation, SimulationOptions

SCRIPT = """
    clock: 2030-05-01 12:00
    conversations:
      - name: cancels
        existing:
          appointments: {reference: K7QM-4XRT, opening: Bo early, opening_key: 4, email: a@b.org}
        turns:
          - user: '/list{"therapist": "Bo"}'
            rows: [{name: Bo today}]
          - user: '/revoke{"reference": "K7QM-4XRT", "email": "a@b.org"}'
            saved: {appointments: {cancelled_at: null}, dinners: []}
          - user: /affirm
            saved: {appointments: [{opening: Bo early, cancelled_at: "*"}]}
    """


def failure_of(spa, old="", new=""):
    (path := spa.folder / "script.yml").write_text(dedent(SCRIPT).replace(old, new))
    (result,) = run_scripts(spa.bot, read_scripts([path]))
    return result.failure and result.failure.differences[0].key


def test_a_script_expects_listed_and_saved_rows(spa):
    assert failure_of(spa) is None
    assert failure_of(spa, "name: Bo today", "name: Bo early") == "rows"
    assert failure_of(spa, "cancelled_at: null", 'cancelled_at: "*"') == "saved.appointments"
    assert failure_of(spa, "cancelled_at: null", "canceled_at: null") == "saved.appointments"
    assert failure_of(spa, "dinners: []", "dinners: {people: 2}") == "saved.dinners"
    assert not (spa.folder / "saved.db").exists()
    with pytest.raises(SlotwiseError, match="did you mean 'opening_key'"):
        failure_of(spa, "opening_key", "opening_ky")


def test_simulated_users_change_and_cancel(spa):
    simulation = Simulation(SimulationOptions(spa.folder, "agenda", "acts", 0))
    episodes = [simulation.play(seed) for seed in range(120)]
    errands = [each for each in episodes if each.goals[-1].errand]
    assert [(each.seed, each.failure) for each in errands if each.failure] == []
    said = " ".join(turn.reply.text for each in errands for turn in each.turns)
    assert min(said.count("I have changed"), said.count("I have cancelled")) >= 5
