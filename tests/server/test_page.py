"""The web chat, in Chromium."""

import re
import time
from datetime import UTC, datetime

import pytest
from icalendar import Calendar
from playwright.sync_api import expect

from tests.server.browsing import PHONE, accessibility_faults, press, say, type_in

SPANS = """
from slotwise.dialog.acts import User, UserAct
from slotwise.dialog.constraints import OneOf
from slotwise.dialog.events import Understood


class Spans:
    subscribes, publishes = (UserSaid,), (Understood,)

    def __init__(self, schema, catalog):
        pass

    def handle(self, event, state):
        start = event.text.find("thai")
        act = UserAct(User.INFORM, "find", "food", OneOf(("thai",)), span=(start, start + 4))
        yield Understood((act,))


class Fragile:"""


def test_a_booking_by_keyboard_alone_with_nothing_from_other_sites(serve, page):
    server, fetched = serve(), []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto(server.url)

    page.keyboard.type('/book{"people": 2, "floor": 1}\n')
    expect(page.get_by_role("button", name="Yes")).to_be_enabled()
    for key in ("Shift+Tab", "Shift+Tab", "Enter"):
        page.keyboard.press(key)

    expect(page.get_by_role("log").locator(".user").last).to_have_text("You: Yes")
    expect(page.get_by_role("log").locator(".bot").last).to_contain_text("reference")
    expect(page.get_by_label("Your message")).to_be_focused()
    expect(page.get_by_label("Inspector")).to_be_hidden()
    assert all(url.startswith(server.url) for url in fetched)


def test_text_from_users_and_tables_stays_text(serve, page):
    page.goto(serve(inspect=True).url)
    say(page, "<img src=x onerror=window.hacked=1>")
    say(page, '/find{"food": "greek"}')

    expect(page.get_by_role("heading", level=1)).to_have_text("<b>Shop</b>")
    expect(page.locator(".cards h2")).to_have_text("<img src=x onerror=window.hacked=1>")
    expect(page.locator(".cards")).to_contain_text("<script>")
    expect(page.locator("body img, body script, body b")).to_have_count(0)


def test_the_chat_fits_a_phone(serve, page):
    page.set_viewport_size({"width": 320, "height": 568})
    page.goto(serve().url)
    for text in ("w" * 300, '/find{"food": "thai"}', "/list"):
        say(page, text)

    expect(page.locator(".turn").last.get_by_role("listitem")).to_have_count(2)
    expect(page.get_by_role("button", name="Send")).to_be_in_viewport(ratio=1)
    for box in ("html", "#scroller"):
        assert page.locator(box).evaluate("box => box.scrollWidth <= box.clientWidth")


def test_the_chat_outlasts_a_restart_and_a_reload(serve, page, shop):
    server = serve()
    page.goto(server.url)
    say(page, "/add")
    server.stop()
    expect(page.get_by_role("status")).to_have_text("Reconnecting…")
    type_in(page, "/add")
    type_in(page, "/thank")

    serve(port=server.port)
    expect(page.locator(".turn")).to_have_count(3)
    page.reload()

    expect(page.locator(".turn .user")).to_have_text(["You: Add", "You: Add", "You: /thank"])
    assert len(shop.calls()) == 2
    page.get_by_role("button", name="New chat").click()
    page.get_by_role("button", name="Start again").click()
    say(page, "/greet")
    expect(page.locator(".user")).to_have_text(["You: /greet"])


def test_a_message_that_is_refused_for_now_is_sent_again(serve, page, clock):
    server = serve()
    page.goto(server.url)
    say(page, "/greet")
    peer = server.connect()
    peer.resume(page.evaluate("JSON.parse(sessionStorage['slotwise:/']).token"))
    while peer.say("/greet")["type"] == "reply":
        pass

    type_in(page, "/thank")
    expect(page.get_by_role("status")).to_have_text("Retrying…")
    clock.now += 1

    expect(page.locator(".turn .user").last).to_have_text("You: /thank")
    expect(page.locator(".turn")).to_have_count(51)


def test_a_deleted_conversation_gives_way_to_a_new_one(serve, page, shop, clock, slotwise):
    clock.now = time.time() - 100
    page.goto(serve().url)
    say(page, "/greet")
    slotwise("conversations", "delete", shop.folder, "--older-than", "1m")

    type_in(page, "/thank")

    expect(page.get_by_role("log")).to_have_text("That conversation has ended. This is a new one.")
    expect(page.get_by_label("Your message")).to_have_value("/thank")
    say(page, "/thank")


def test_the_inspector_marks_spans_that_follow_emoji(serve, page, shop):
    shop.edit("class Fragile:", SPANS, "stages.py")
    shop.edit("nlu: payloads", "nlu: 'stages:Spans'")
    shop.train()
    page.goto(serve(inspect=True).url)
    say(page, "🎉🌵 thai please")

    inspector = page.get_by_label("Inspector")
    expect(inspector.locator("mark")).to_have_text("thai")
    belief = inspector.get_by_role("progressbar", name="food = thai", exact=True)
    expect(belief).to_be_visible()
    assert belief.evaluate("bar => bar.value") > 0.9
    expect(inspector.get_by_role("cell", name="Lotus")).to_be_visible()
    expect(inspector.get_by_role("progressbar", name="policy")).to_be_visible()


@pytest.fixture
def diner(shop):
    """The shop, with a look of its own, a price, and a booking that takes a row and a moment."""
    (shop.folder / "logo.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="9"/></svg>'
    )
    (shop.folder / "places.csv").write_text(
        "name,food,price,phone\nRoma,italian,£16,1\nLotus,thai,£21,2\nSiam,thai,£12,3\n"
    )
    shop.edit("slots: [food]", "slots: [food, price]")
    shop.edit(
        "{people: {type: integer}, floor: {type: integer}}",
        "{place: {from: find}, people: {type: integer}, day: {type: date, min: today}, "
        "time: {type: time}}",
    )
    look = "{title: Tables, color: '#ffd54f', avatar: logo.svg, greeting: Hungry?}"
    shop.edit("tables:", f"chat: {look}\ntables:")
    shop.train()


def test_a_booking_by_pressing_alone_ends_in_a_calendar_file(diner, serve, page):
    page.set_viewport_size(PHONE)
    page.goto(serve().url)
    expect(page.get_by_role("heading", level=1)).to_have_text("Tables")
    expect(page.locator("header")).to_have_css("background-color", "rgb(255, 213, 79)")
    expect(page.locator("header img")).to_be_visible()
    expect(page.locator(".bot")).to_have_text("Assistant: Hungry?")

    press(page, "Book", "Show the options", "Lotus", "2")
    expect(page.get_by_role("button", name="Roma")).to_be_disabled()
    page.get_by_label("Choose a date").fill("2031-03-04")
    press(page, "OK", "19:00", "Yes")
    expect(page.locator("#announcer")).to_contain_text("Your reference is")
    page.reload()

    said = page.locator(".user")
    expect(said).to_contain_text(["Book", "options", "Lotus", "2", "March", "19:00", "Yes"])
    expect(page.locator("#announcer")).to_be_empty()
    with page.expect_download() as download:
        page.get_by_role("link", name="Add to calendar").click()
    (event,) = Calendar.from_ical(download.value.path().read_bytes()).walk("VEVENT")
    assert event.decoded("dtstart") == datetime(2031, 3, 4, 19, tzinfo=UTC)

    page.get_by_role("button", name="New chat").click()
    reference = download.value.suggested_filename.removesuffix(".ics")
    expect(page.get_by_role("dialog")).to_contain_text(reference)
    page.get_by_role("button", name="Keep this chat").click()
    expect(page.locator(".booking")).to_contain_text(reference)


def test_every_kind_of_reply_passes_the_accessibility_check(diner, serve, page):
    page.goto(serve().url)
    say(page, '/book{"place": "Roma", "people": 2, "day": "2031-03-04", "time": "19:00"}')
    for text in ("/affirm", '/find{"price": {"below": 5}}', "/compare"):
        say(page, text)
    expect(page.get_by_role("row", name="Price")).to_contain_text("£21")
    say(page, '/book{"place": "Siam", "people": 2}')
    expect(page.get_by_role("button", name="Today")).to_be_enabled()
    page.set_viewport_size({"width": 390, "height": 3000})  # contrast is judged only in view

    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        assert accessibility_faults(page) == []


def test_a_long_reply_is_shown_from_its_first_line(diner, serve, page):
    page.set_viewport_size({"width": 390, "height": 480})
    page.goto(serve().url)
    say(page, '/find{"price": {"below": 5}}')
    expect(page.get_by_text("Not an exact match")).to_have_count(3)
    expect(page.locator(".bot", has_text="Sorry")).to_be_in_viewport(ratio=1)

    say(page, '/book{"place": "Roma", "people": 2, "day": "2031-03-04", "time": "19:00"}')
    page.set_viewport_size({"width": 390, "height": 260})  # the keyboard comes up
    expect(page.locator(".bot", has_text="Is that right?")).to_be_in_viewport(ratio=1)


def test_a_double_click_answers_one_question(shop, serve, page):
    shop.edit("{people: {type: integer}, floor: {type: integer}}", "{cot: {type: boolean}}")
    shop.train()
    page.goto(serve().url)
    say(page, "/book")
    press(page, "Yes")

    yes = page.get_by_role("button", name="Yes")
    expect(yes).to_be_enabled()
    yes.dispatch_event("click", {"detail": 2})  # as the second of a double click arrives

    say(page, "/thank")
    expect(page.locator(".user")).to_have_text(["You: Book", "You: Yes", "You: /thank"])


def test_a_button_is_refused_once_the_conversation_has_moved_on(serve, page):
    server, held = serve(), []

    def relay(socket):
        """Holds back the replies that were made elsewhere."""
        upstream = socket.connect_to_server()
        upstream.on_message(lambda m: held.append(m) if '"elsewhere"' in m else socket.send(m))

    page.route_web_socket(re.compile("/ws"), relay)
    page.goto(server.url)
    say(page, '/book{"people": 2, "floor": 1}')
    peer = server.connect()
    peer.resume(page.evaluate("JSON.parse(sessionStorage['slotwise:/']).token"))
    peer.say('/book{"people": 9}', id="elsewhere")

    page.get_by_role("button", name="Yes").click()

    expect(page.get_by_role("log")).to_contain_text("That button was for an earlier question")
    assert peer.say("/repeat")["text"].endswith("Is that right?")


def test_what_is_typed_is_neither_cut_nor_lost(serve, page):
    page.goto(serve().url)
    box = page.get_by_label("Your message")
    page.keyboard.insert_text("w" * 2001)
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("2,001 characters")
    page.reload()

    expect(box).to_have_value("w" * 2001)
    say(page, "🌵" * 2000)
    expect(page.locator(".user")).to_have_count(1)
    expect(page.get_by_role("alert")).to_be_empty()


def test_a_slow_reply_and_a_lost_network_are_shown(serve, page, shop):
    shop.edit(
        'while "gate" in metadata and not',
        'metadata["gate"] = "go"\n        while not',
        "actions.py",
    )
    page.clock.install()
    page.goto(serve().url)
    say(page, "/greet")
    type_in(page, "/add")
    page.clock.fast_forward(6000)
    expect(page.get_by_role("status")).to_contain_text("longer than usual")
    page.context.set_offline(True)
    expect(page.get_by_role("status")).to_contain_text("offline")

    shop.open_gate("go")
    page.context.set_offline(False)

    expect(page.locator(".turn")).to_have_count(2)
    expect(page.get_by_role("status")).to_be_empty()
    assert len(shop.calls()) == 1


def test_a_quoted_answer_shows_its_source(shop, serve, page):
    (shop.folder / "guide.md").write_text("# Parking\n\nYou can park behind the shop for free.\n")
    shop.edit("tables:", "documents: [guide.md]\ntables:")
    shop.train()
    page.goto(serve().url)
    say(page, '/question{"text": "can I park behind the shop for free"}')
    expect(page.locator("cite")).to_have_text("Parking · guide.md")


def test_a_chat_whose_own_domain_is_not_listed_says_so(serve, page):
    address = f"http://chat.localhost:{serve().port}"
    with page.expect_console_message(lambda message: f"--origin {address}" in message.text):
        page.goto(address)
    expect(page.get_by_role("status")).to_contain_text("not available")


def test_the_chats_own_words_follow_the_language(serve, shop, browser):
    shop.edit("tables:", "languages: [en, es, de]\ntables:")
    shop.train()
    with browser.new_context(locale="es-MX") as context:
        page = context.new_page()
        page.goto(serve().url)
        expect(page.locator("#greeting")).to_contain_text("Hola")
        page.locator("#quick button").first.click()
        expect(page.locator(".turn")).to_have_count(1)
        expect(page.locator("html")).to_have_attribute("lang", "es")

        page.get_by_label("Su mensaje").fill("Entschuldigung, ich spreche leider nur Deutsch")
        page.get_by_label("Su mensaje").press("Enter")
        expect(page.get_by_label("Ihre Nachricht")).to_be_visible()
        expect(page.locator("html")).to_have_attribute("lang", "de")
        assert accessibility_faults(page) == []
