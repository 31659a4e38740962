import pytest

from slotwise.dialog.acts import User, UserAct
from slotwise.dialog.constraints import exactly


def food(value, score):
    return UserAct(User.INFORM, "find", "food", exactly(value), score=score)


def weights(state):
    return {each.as_json(): weight for each, weight in state.task("find").beliefs["food"].weights}


def test_new_evidence_takes_its_share_and_the_old_belief_keeps_the_rest(talk):
    talk.mean(food("thai", 0.8))
    state = talk.mean(food("thai", 0.2), food("italian", 0.3))
    assert weights(state) == pytest.approx({"thai": 0.2 + 0.5 * 0.8, "italian": 0.3})


def test_weak_evidence_is_no_constraint_until_it_adds_up(talk):
    assert not talk.mean(food("thai", 0.3)).task("find").constraints
    assert talk.mean(food("thai", 0.3)).task("find").constraints == {"food": exactly("thai")}


def test_a_no_to_a_check_drops_the_value(talk):
    talk.mean(food("thai", 0.55))
    assert talk.say("/deny").state == {}


def test_exclusions_and_bounds_add_up_across_turns(talk):
    talk.say('/find{"food": {"not": ["thai"]}, "price": {"min": 15}}')
    reply = talk.say('/inform{"food": {"not": ["chinese"]}, "price": {"below": 30}}')
    assert reply.state["find"] == {
        "food": {"not": ["thai", "chinese"]},
        "price": {"min": 15, "below": 30},
    }
    assert reply.matches == 2


def test_a_forgotten_slot_is_not_asked_again(talk):
    assert (
        talk.acts('/find{"food": "italian", "area": "west"}', '/forget{"slot": "area"}')
        != "count ask:area"
    )
    assert talk.reply.state == {"find": {"food": "italian"}}


def test_the_no_of_a_correction_does_not_answer_a_yes_no_question(talk):
    reply = talk.say('/order{"size": "S", "sauce": "none"}', '/deny{"size": "L"}')
    assert reply.state["order"] == {"size": "L", "sauce": "none"}


def test_the_same_area_is_that_of_the_last_row_as_the_other_table_spells_it(talk):
    talk.say('/lodge{"stars": 5}', '/find{"name": "Roma"}')
    reply = talk.say('/same{"task": "lodge", "slot": "area"}')
    assert reply.state["lodge"]["area"] == "North"


def test_the_same_falls_back_on_the_last_wish(talk):
    talk.say('/find{"area": "north"}', "/list")
    assert talk.say('/same{"task": "lodge", "slot": "area"}').matches == 2


def test_a_value_of_another_type_is_not_carried_over(talk):
    talk.say('/lodge{"stars": 5}')
    assert "find" not in talk.say('/same{"task": "find", "slot": "price"}').state
