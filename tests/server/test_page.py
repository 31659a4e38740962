"""The web chat, in Chromium."""

import shutil
import threading
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import jwt
import pytest
from playwright.sync_api import expect, sync_playwright

expect.set_options(timeout=30_000)

SECRET = "s" * 32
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


@pytest.fixture(scope="module")
def browser():
    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
    if not program:
        pytest.skip("Chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def page(browser):
    errors = []
    with browser.new_context() as context:
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(error))
        yield page
    assert errors == []


@pytest.fixture
def site(tmp_path):
    """Another origin, which serves the files in `tmp_path`."""
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def type_in(page, text):
    page.get_by_label("Your message").fill(text)
    page.get_by_label("Your message").press("Enter")


def say(page, text):
    turns = page.locator(".turn").count()
    type_in(page, text)
    expect(page.locator(".turn")).to_have_count(turns + 1)


def test_a_booking_by_keyboard_alone_with_nothing_from_other_sites(serve, page):
    server, fetched = serve(), []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto(server.url)

    page.keyboard.type('/book{"people": 2, "floor": 1}\n')
    expect(page.get_by_role("group", name="Quick replies").get_by_role("button")).to_have_count(2)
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

    expect(page.locator(".turn .user")).to_have_text(["You: /add", "You: /add", "You: /thank"])
    assert len(shop.calls()) == 2
    page.get_by_role("button", name="New chat").click()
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


def test_one_script_tag_embeds_the_chat_in_a_listed_site(serve, page, shop, site, tmp_path):
    server = serve(origins=(site,), identity_secret=SECRET)
    identity = jwt.encode({"sub": "ann", "exp": int(time.time()) + 600}, SECRET)
    (tmp_path / "index.html").write_text(f"""
        <script src="{server.url}/embed.js" data-identity="{identity}"
                data-metadata='{{"plan": "gold"}}'></script>
        <script>addEventListener("slotwise:handoff", (e) => document.title = e.detail.seq)</script>
    """)
    page.goto(site)
    page.get_by_role("button", name="Chat").click()
    chat = page.frame_locator("iframe")

    say(chat, "/add")
    say(chat, "/human")

    expect(page).to_have_title("2")
    assert [(call["plan"], call["identity"]["sub"]) for call in shop.calls()] == [("gold", "ann")]
    page.keyboard.press("Escape")
    expect(page.locator("iframe")).to_be_hidden()
    expect(page.get_by_role("button", name="Chat")).to_be_focused()


def test_a_site_that_is_not_listed_cannot_frame_the_chat(serve, page, site, tmp_path):
    (tmp_path / "index.html").write_text(f'<script src="{serve().url}/embed.js"></script>')
    page.goto(site)

    with page.expect_event("requestfailed") as failed:
        page.get_by_role("button", name="Chat").click()

    assert failed.value.failure == "net::ERR_BLOCKED_BY_RESPONSE"
