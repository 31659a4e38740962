import json

from slotwise.dialog.acts import Say, User, UserAct
from slotwise.dialog.constraints import exactly

THAI = '/find{"food": "thai"}'
PHONE = '/request{"slot": "phone"}'


def test_many_matches_get_the_most_telling_question_and_few_an_offer(talk):
    assert talk.acts('/find{"food": "italian"}') == "count ask:area"
    assert talk.acts("/dogs") == "faq ask:area"
    assert talk.acts('/inform{"area": "west"}') == "offer"
    assert (talk.reply.offer["name"], talk.reply.matches) == ("Vigna", 1)


def test_a_no_to_a_question_means_any(talk):
    reply = talk.say('/find{"food": "italian"}', "/deny")
    assert reply.state["find"]["area"] == {"dontcare": True}
    assert reply.offer["food"] == "italian"


def test_only_the_declared_columns_are_shown(talk):
    assert set(talk.say(THAI).offer) == {"name", "food", "area", "price", "parking", "phone"}


def test_a_question_is_answered_and_constrains_nothing(talk):
    reply = talk.say(THAI, '/request{"slot": "parking"}')
    assert reply.text == "Yes, Lotus has parking."
    assert (reply.requested, reply.state) == (["parking"], {"find": {"food": "thai"}})


def test_a_question_with_no_row_in_view_asks_which(talk):
    assert talk.acts(PHONE) == "which_row"
    assert talk.acts(THAI, "/list", PHONE) == "which_row"


def test_the_question_is_answered_once_the_user_has_said_which(talk):
    assert talk.acts(THAI, "/list", PHONE, '/choose{"position": 2}') == "answer:phone"
    assert "555 0106" in talk.reply.text


def test_an_empty_cell_is_not_known(talk):
    assert "do not know" in talk.say('/find{"name": "Basil"}', PHONE).text


def test_naming_a_row_leaves_the_constraints_alone(talk):
    reply = talk.say(THAI, '/find{"name": "Roma"}')
    assert (reply.offer["name"], reply.state) == ("Roma", {"find": {"food": "thai"}})


def test_rows_that_do_not_exist_are_not_invented(talk):
    assert talk.acts('/find{"name": "Nowhere"}') == "no_such_row"
    assert talk.acts(THAI, "/list", '/choose{"position": 3}') == "no_such_row"


def test_alternatives_run_out(talk):
    assert talk.say(THAI, "/alternatives").offer["name"] == "Siam"
    assert talk.acts("/alternatives") == "no_more"


def test_a_no_to_an_offer_brings_another(talk):
    assert talk.say(THAI, "/deny").offer["name"] == "Siam"


def test_a_superlative_offers_at_once_and_puts_empty_cells_last(talk):
    reply = talk.say('/highest{"slot": "price"}')
    assert (reply.offer["name"], reply.sort) == ("Vigna", {"slot": "price", "descending": True})
    assert talk.say("/list").rows[-1]["name"] == "Carp"


def test_a_column_with_no_order_has_no_lowest(talk):
    assert talk.say('/lowest{"slot": "food"}').sort is None


def test_no_match_lists_the_nearest_and_says_what_differs(talk):
    reply = talk.say('/find{"food": "thai", "price": {"below": 10}}')
    assert (reply.matches, reply.offer) == (0, None)
    assert "no restaurants serving thai food, costing under £10" in reply.text
    assert "1. Siam (costing £12)" in reply.text


def test_options_heed_the_other_wishes_but_not_their_own(talk):
    talk.say('/find{"food": "thai", "area": "north"}')
    assert talk.say('/options{"slot": "area"}').text == "For area, I have north and centre."


def test_count(talk):
    assert talk.say(THAI, "/count").text == "I have 2 restaurants serving thai food."


def test_a_doubtful_value_is_checked_before_it_is_used(talk):
    state = talk.mean(UserAct(User.INFORM, "find", "food", exactly("thai"), score=0.45))
    assert state.question.type is Say.CHECK
    assert talk.acts("/affirm") == "offer"
    assert talk.reply.state == {"find": {"food": "thai"}}


def test_a_long_list_comes_in_pages(build_town, talk_to):
    rows = "".join(f"Inn {n},North,3,cheap\n" for n in range(45))
    talk = talk_to(build_town(files={"hotels.csv": f"name,area,stars,price\n{rows}"}))
    pages = [talk.say("/lodge", "/list"), talk.say("/alternatives"), talk.say("/alternatives")]
    assert [len(page.rows) for page in pages] == [20, 20, 5]
    assert "the other 5" in pages[1].text
    assert len({row["name"] for page in pages for row in page.rows}) == 45


def test_either_of_two_ranges_is_counted_worded_and_nearly_met(talk):
    either = {"either": [{"below": 13}, {"above": 36}]}
    reply = talk.say(f"/find{json.dumps({'price': either})}")
    assert (reply.matches, reply.state) == (2, {"find": {"price": either}})
    assert "under £13 or over £36" in reply.text
    reply = talk.say('/find{"price": {"either": [{"below": 5}, {"above": 39}]}}')
    assert reply.matches == 0
    assert [row["price"] for row in reply.rows if row["price"]] == [38, 35]


def test_a_form_and_a_category_take_no_union_of_ranges(talk):
    either = json.dumps({"either": [{"below": 2}, {"above": 6}]})
    assert talk.say(f'/find{{"food": {either}}}').state == {}
    assert "refuse:people" in talk.acts(f'/book{{"place": "Roma", "people": {either}}}')


def test_a_value_that_no_row_has_is_answered_with_those_that_rows_do_have(talk):
    assert talk.acts('/find{"food": "martian"}') == "no_match options:food near_miss"
    assert "italian" in talk.reply.text.partition("The nearest")[0]
    assert "options" not in talk.acts('/find{"food": "thai", "price": {"below": 1}}')
