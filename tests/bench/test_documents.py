from slotwise.bench.corpora.dstc9 import Business, FaqEntry
from slotwise.bench.documents import faq_trials, is_of


def test_an_entry_is_withheld_with_its_duplicates_alone(tmp_path):
    right = FaqEntry("Are pets allowed?", "No <pets>, sorry.")
    twins = [FaqEntry("Do you allow a pet?", "We do not."), FaqEntry("Dogs?", right.body)]
    sibling = FaqEntry("Is there a fee for pets?", "There is none.")
    business = Business([right, *twins, sibling], {right: ["can my cat come?"]})
    whole, withheld = faq_trials(business, tmp_path)
    assert [is_of(right, p.heading, p.text) for p in whole.passages] == [True, False, False, False]
    assert [each.text for each in withheld.passages] == [sibling.body]
    assert withheld.right is None
