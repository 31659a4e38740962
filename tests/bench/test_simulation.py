from random import Random

from slotwise.bench.corpora.pydial import DOMAINS, PydialGoals, domain_bot
from slotwise.bench.simulator import micro_f1
from slotwise.simulator.evaluator import rows_meeting


def test_act_f1_counts_pairs_over_all_turns():
    food, bye = ("inform", "food"), ("bye", None)
    turns = [({food: 0.9, bye: 0.4}, frozenset([food])), ({food: 0.6}, frozenset([bye]))]
    assert (micro_f1(turns, 0.5), micro_f1(turns, 0.7)) == (2 / 4, 2 / 3)


def test_the_simulator_benchmark_scores_all_three_guessers(bench):
    assert bench("simulator").keys() == {"act_f1", "agenda_act_f1", "bigram_act_f1"}


def test_pydials_domains_have_its_slots_and_goals_that_two_or_three_rows_meet(corpora, tmp_path):
    for domain, slots in zip(DOMAINS, (3, 6, 11), strict=True):
        bot = domain_bot(corpora, domain, tmp_path / domain)
        search = bot.schema.searches["find"]
        goals = [PydialGoals(search, bot.tables)(Random(seed))[0] for seed in range(30)]
        assert len(search.slots) == slots
        assert {len(rows_meeting(bot.tables[search.table], e.constraints)) for e in goals} == {2, 3}
