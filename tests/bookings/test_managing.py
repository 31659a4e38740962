import pytest

from slotwise.dialog.history import dump_events, dump_state, load_events, load_state, replay

SAM = {"email": "sam@example.com"}
ACTIONS = """
from pathlib import Path

def note(*words):
    with Path(__file__).with_name("log").open("a") as log:
        print(*words, file=log)

def move(reference, opening, **others):
    note("move", reference, opening.key)

def drop(reference, opening):
    note("drop", reference, opening)
"""


@pytest.mark.parametrize(
    "database", ["sqlite", "postgresql", "pgbouncer", "mariadb"], indirect=True
)
def test_a_change_is_read_back_keeps_its_reference_and_moves_the_capacity(any_spa):
    sam = any_spa.customer()
    reference = sam.book("book", opening="Ana early", **SAM)
    assert [sam.say("amend"), sam.say("deny")] == [
        "booking what_to_change",
        "cancelled anything_else",
    ]
    sam.say("amend")
    assert sam.say("book", opening="Bo early") == "confirm"
    assert "from Ana early to Bo early" in sam.reply.text
    assert sam.say("affirm") == "done anything_else"
    (row,) = any_spa.query()
    assert (row["reference"], row["opening"], row["opening_key"]) == (reference, "Bo early", "4")
    assert any_spa.customer().say("book", opening="Bo early").startswith("full")
    any_spa.customer().book("book", opening="Ana early", **SAM)
    talk = sam.conversation
    assert replay(load_events(dump_events(talk.events))) == talk.state
    assert load_state(dump_state(talk.state)) == talk.state


def test_a_change_passes_the_same_checks_and_does_not_count_against_itself(spa):
    evening = {"day": "2030-05-02", "time": "18:30"}
    spa.customer().book("dine", people=1, **evening)
    sam = spa.customer()
    sam.book("dine", people=4, **evening)
    assert sam.say("amend", people=5) == "confirm"
    assert sam.say("dine", people=6) == "full ask:time"
    assert sam.say("dine", time="23:00").startswith("refuse:time")
    assert sam.say("cancel") == "cancelled anything_else"
    assert "as it is" in sam.reply.text
    assert sorted(row["people"] for row in spa.query("select * from dinners")) == [1, 4]


def test_a_cancelled_row_stays_and_frees_its_place(any_spa):
    sam = any_spa.customer()
    sam.book("book", opening="Ana early", **SAM)
    assert sam.say("cancel") == "confirm"
    assert sam.say("deny") == "cancelled anything_else"
    assert any_spa.query()[0]["cancelled_at"] is None
    assert [sam.say("revoke"), sam.say("affirm")] == ["confirm", "done anything_else"]
    assert any_spa.query()[0]["cancelled_at"]
    sam.say("amend")
    assert "has been cancelled" in sam.reply.text
    any_spa.customer().book("book", opening="Ana early", **SAM)


def test_a_stranger_needs_the_reference_and_the_proof(any_spa):
    reference = any_spa.customer().book("book", opening="Ana early", **SAM)
    later = any_spa.customer()
    assert later.say("revoke") == "ask:reference"
    assert later.say("book.cancel", reference=reference) == "noted ask:email"
    assert later.say("book.cancel", email="jo@example.com") == "not_proved ask:reference"
    wrong = later.reply
    later.say("book.cancel", reference="AAAA-AAAA", **SAM)
    assert later.reply == wrong
    assert later.say("book.cancel", reference=reference, email="SAM@example.com") == "confirm"
    assert later.say("affirm") == "done anything_else"


def test_wrong_proofs_are_limited_across_conversations(spa):
    reference = spa.customer().book("book", opening="Ana early", **SAM)
    for guess in range(5):
        said = spa.customer().say("recall", reference=reference, email=f"{guess}@example.com")
        assert said == "not_proved ask:reference"
    assert spa.customer().say("recall", reference=reference, **SAM) == "too_many_tries"


def test_users_whose_ids_are_alike_share_nothing(any_spa):
    any_spa.customer({"sub": "rene", **SAM}).book("book", opening="Ana early")
    for sub in ("Rene", "rené", "rene "):
        assert any_spa.customer({"sub": sub}).say("recall") == "no_booking ask:reference"


def test_a_signed_in_user_has_their_own_and_no_others(any_spa):
    own = {"sub": "7", **SAM}
    made = [any_spa.customer(own).book("book", opening=name) for name in ("Ana early", "Bo early")]
    other = any_spa.customer({"sub": "8", **SAM})
    assert other.say("recall") == "no_booking ask:reference"
    assert other.say("book.see", reference=made[0]) == "noted ask:email"
    sam = any_spa.customer(own)
    assert sam.say("recall") == "booking booking can_amend"
    assert sam.say("revoke") == "booking booking ask:reference"
    second = sam.reply.acts[1]["name"]
    assert [sam.say("choose", position=2), sam.say("affirm")] == ["confirm", "done anything_else"]
    assert [row["reference"] for row in any_spa.query() if row["cancelled_at"]] == [second]


def test_with_nothing_to_prove_a_reference_opens_nothing(spa):
    reference = spa.customer().book("dine", people=2, day="2030-05-02", time="18:30")
    assert spa.customer().say("dine.see", reference=reference) == "not_proved"


def test_a_wish_that_came_before_the_proof_is_taken_up_after_it(spa):
    reference = spa.customer().book("book", opening="Ana early", **SAM)
    later = spa.customer()
    assert later.say("amend", therapist="Ana", day="2030-05-03") == "ask:reference"
    later.say("book.change", reference=reference, **SAM)
    assert later.reply.offer["name"] == "Ana Friday"
    assert later.say("affirm") == "confirm"


def test_what_was_cancelled_meanwhile_is_not_changed(spa):
    sam, later = spa.customer(), spa.customer()
    reference = sam.book("book", opening="Ana early", **SAM)
    assert sam.say("amend", opening="Bo early") == "confirm"
    later.say("revoke", reference=reference, **SAM)
    later.say("affirm")
    assert sam.say("affirm") == "booking"
    assert "has been cancelled" in sam.reply.text
    assert spa.query()[0]["opening"] == "Ana early"


def test_a_table_of_the_first_release_is_upgraded_without_loss(any_spa):
    any_spa.query(
        "create table appointments (reference varchar(16) primary key, opening text, email text, "
        "note text, created_at timestamp)"
    )
    any_spa.query(
        "insert into appointments values "
        "('K7QM-4XRT', 'Ana early', 'sam@example.com', 'stairs', '2030-04-01 10:00:00'), "
        "('B2B2-C3C3', 'Ana late', 'jo@example.com', 'none', '2030-04-02 10:00:00')"
    )
    before = any_spa.query("select * from appointments order by reference")
    assert any_spa.customer().say("book", opening="Ana late").startswith("full")
    sam = any_spa.customer()
    assert sam.say("amend", reference="K7QM-4XRT", **SAM) == "booking what_to_change"
    sam.book("book", note="lift")
    other, own = any_spa.query("select * from appointments order by reference")
    assert other.items() >= before[0].items()
    assert own.items() >= (before[1] | {"note": "lift", "opening_key": "1"}).items()


def test_the_builders_actions_may_change_and_cancel(build_spa):
    old = "time]}\n    manage: {prove: [email]"
    spa = build_spa(
        replace={old: f"{old}, change: move, cancel: drop"}, files={"actions.py": ACTIONS}
    )
    sam = spa.customer()
    reference = sam.book("book", opening="Ana early", **SAM)
    before = spa.query()
    for name, fields in [("revoke", {}), ("amend", {"opening": "Bo early"})]:
        assert [sam.say(name, **fields), sam.say("affirm")] == ["confirm", "done anything_else"]
    log = (spa.folder / "log").read_text()
    assert (log, spa.query()) == (f"drop {reference} Ana early\nmove {reference} 4\n", before)


def test_details_are_not_asked_twice_and_are_heard_before_they_are_used(spa):
    sam = spa.customer()
    sam.book("book", opening="Ana early", **SAM)
    assert sam.say("write") == "confirm"
    assert SAM["email"] in sam.reply.text
    assert sam.say("forget", slot="address") == "ask:address"
    assert spa.customer({"sub": "7", "email": "no address"}).say("write") == "ask:address"


def test_a_detail_may_be_left_unremembered(build_spa):
    spa = build_spa(replace={"address: {type: email": "address: {remember: false, type: email"})
    assert spa.customer({"sub": "7", **SAM}).say("write") == "ask:address"


@pytest.mark.parametrize("restart", [False, True])
def test_the_same_day_is_that_of_the_finished_form(spa, restart):
    sam = spa.customer()
    sam.book("book", opening="Ana Friday", **SAM)
    if restart:
        assert sam.say("restart") == "restarted stands can_amend"
    sam.say("same", task="dine", slot="day")
    assert sam.reply.state["dine"] == {"day": "2030-05-03"}


def test_a_change_does_not_undo_one_that_was_made_meanwhile(any_spa):
    here, there = any_spa.customer(), any_spa.customer()
    reference = here.book("stay", room="Cabin", arrival="2030-05-10", nights=2, **SAM)
    assert here.say("amend", nights=3) == "confirm"
    there.say("stay.change", reference=reference, **SAM)
    assert [there.say("stay", arrival="2030-05-20"), there.say("affirm")][1].startswith("done")
    assert here.say("affirm") == "booking can_amend"
    assert "have not made that change" in here.reply.text
    assert "20 May" in here.reply.text
    assert [here.say("amend", nights=3), here.say("affirm")] == ["confirm", "done anything_else"]
    (row,) = any_spa.query("select * from stays")
    assert (str(row["arrival"]), row["nights"]) == ("2030-05-20", 3)


def test_a_new_value_in_place_of_the_proof_opens_no_second_booking(spa):
    reference = spa.customer().book("stay", room="Cabin", arrival="2030-05-10", nights=2, **SAM)
    sam = spa.customer()
    assert sam.say("stay.change") == "ask:reference"
    assert sam.say("inform", nights=4).endswith("ask:reference")
    assert sam.say("inform", reference=reference, **SAM) == "confirm"
    sam.say("affirm")
    assert [row["nights"] for row in spa.query("select * from stays")] == [4]


def test_a_guest_who_has_arrived_can_add_a_night(build_spa):
    spa = build_spa(replace={"arrival: {type: date}": "arrival: {type: date, min: today}"})
    sam = spa.customer()
    sam.book("stay", room="Cabin", arrival="2030-05-10", nights=2, **SAM)
    spa.query("update stays set arrival = '2030-04-30'")
    assert sam.say("amend", nights=3) == "confirm"
    assert sam.say("stay", arrival="2030-04-29").startswith("refuse:arrival")


def test_the_name_in_a_change_is_the_guests_and_not_a_rows(build_spa):
    sam = build_spa(replace={"note: {type: text, default: none}": "name: {type: name}"}).customer()
    sam.book("book", opening="Ana early", name="Sam", **SAM)
    assert sam.say("amend", name="Jo") == "confirm"
    assert "from name Sam to name Jo" in sam.reply.text


def test_help_tells_of_managing_once(spa):
    sam = spa.customer()
    sam.say("help")
    assert sam.reply.text.count("cancel") == 1
    assert "an appointment, a stay or a dinner" in sam.reply.text


def test_a_private_search_offers_the_email_that_was_given_before(build_spa):
    search = "  bill: {search: bills, answers: [total], private: {prove: [number, email]}}\n"
    spa = build_spa(
        replace={"tasks:\n": f"  bills: {{file: bills.csv}}\ntasks:\n{search}"},
        files={
            "bills.csv": "number,email,total\nA100,sam@example.com,£5\nA101,jo@example.com,£7\n"
        },
    )
    sam, jo = (spa.customer({"sub": "7", **SAM}) for _ in range(2))
    assert sam.say("bill", number="A100") == "check:email"
    assert SAM["email"] in sam.reply.text
    sam.say("affirm")
    assert "£5" in sam.reply.text
    assert [jo.say("bill", number="A101"), jo.say("deny")] == ["check:email", "ask:email"]
    jo.say("inform", email="jo@example.com")
    assert "£7" in jo.reply.text
    lost = spa.customer({"sub": "7", **SAM})
    lost.say("bill", number="A100")
    assert lost.say("nonsense") == "not_understood ask:email"
