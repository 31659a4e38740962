EXAMPLES = {
    "card": ["my card has not arrived", "where is my new card", "still waiting for my card"],
    "exchange": ["what is the exchange rate", "how do you convert currencies"],
    "pin": ["how do I change my pin", "I want a new pin", "can I reset my pin"],
}
SCORED = """text,category
my new card has still not arrived,card
how can I change my pin,card
what exchange rate do you use,exchange
"""


def test_every_other_intent_is_out_of_scope_and_a_wrong_answer_counts(bench, tiny):
    folder = tiny / "banking77" / "train_10"
    folder.mkdir(parents=True)
    pairs = [(text, intent) for intent, texts in EXAMPLES.items() for text in texts]
    for name, column in zip(("seq.in", "label"), zip(*pairs, strict=True), strict=True):
        (folder / name).write_text("\n".join(column))
    (folder.parent / "test.csv").write_text(SCORED)
    metrics = bench("faq")
    assert (metrics["in_scope_right"], metrics["out_of_scope_right"]) == (50, 100)
