import numpy as np

from slotwise.neural.encoder import unit
from slotwise.nlu.labels import Intent, Labels
from slotwise.nlu.scope import learn_scope

CENTRE, USUAL, ODD = np.eye(3, dtype=np.float32)


def scope_of(leanings):
    vectors = {str(each): unit(CENTRE + each * USUAL) for each in leanings}
    labels = Labels({}, {"faq": Intent("faq", list(vectors)), "task": Intent("task")}, {})
    return learn_scope(labels, lambda text: vectors.get(text, CENTRE), ())


def test_a_message_may_differ_as_the_examples_do_but_not_as_much_in_another_way():
    scope = scope_of(np.linspace(-1, 1, 300))
    assert scope.admits(0, unit(CENTRE + 0.8 * USUAL))
    assert not scope.admits(0, unit(CENTRE + 0.8 * ODD))


def test_an_intent_without_examples_has_no_limit():
    assert scope_of(np.linspace(-1, 1, 20)).admits(1, ODD)


def test_too_few_examples_set_no_limit():
    assert scope_of([-0.1, 0, 0.1]).admits(0, ODD)
