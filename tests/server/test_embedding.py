"""The web chat in another site's page, in Chromium."""

import threading
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import jwt
import pytest
from playwright.sync_api import expect

from tests.server.browsing import PHONE, accessibility_faults, say

SECRET = "s" * 32
PAGE = """<!doctype html><html lang="en"><title>Shop</title><main><h1>Shop</h1></main>
<script>
  heard = {handoff: [], error: []};
  for (const name in heard) addEventListener(`slotwise:${name}`, (e) => heard[name].push(e.detail));
</script>"""


@pytest.fixture
def site(tmp_path):
    """Another origin, which serves the files in `tmp_path`."""
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.fixture
def visit(page, site, tmp_path):
    """Opens a page that has a script tag for each set of attributes, and gives the chat's frame."""

    def visit(server, *tags):
        scripts = (f'<script src="{server.url}/embed.js" {each}></script>' for each in tags or [""])
        (tmp_path / "index.html").write_text(PAGE + "".join(scripts))
        page.goto(site)
        return page.frame_locator("iframe")

    return visit


def identity_of(name, **claims):
    return jwt.encode({"sub": name, "exp": int(time.time()) + 600, **claims}, SECRET)


def heard(page, event):
    return page.wait_for_function(f"heard.{event}.length && heard.{event}").json_value()


def test_one_script_tag_embeds_the_chat_in_a_listed_site(serve, page, shop, site, visit, slotwise):
    server = serve(origins=(site,), identity_secret=SECRET)
    chat = visit(server, f"""data-identity="{identity_of("ann")}" data-metadata='{{"plan": 1}}'""")
    page.get_by_role("button", name="Chat").click()
    expect(chat.get_by_label("Your message")).to_be_focused()

    say(chat, "/add")
    page.evaluate("""document.querySelector("[data-metadata]").dataset.metadata = '{"plan": 2}'""")
    say(chat, "/add")
    say(chat, "/human")

    calls = [(call["plan"], call["identity"]["sub"]) for call in shop.calls()]
    assert calls == [(1, "ann"), (2, "ann")]
    (handoff,) = heard(page, "handoff")
    assert (
        "/human" in slotwise("conversations", "show", shop.folder, handoff["conversation"]).stdout
    )
    assert accessibility_faults(page) == []
    page.keyboard.press("Escape")
    expect(page.locator("iframe")).to_be_hidden()
    expect(page.get_by_role("button", name="Chat")).to_be_focused()


def test_another_user_gets_nothing_of_the_last_one(serve, page, shop, site, visit):
    server = serve(origins=(site,), identity_secret=SECRET)
    chat = visit(server, f'data-identity="{identity_of("ann")}"')
    page.evaluate("Slotwise.send('/add')")
    expect(chat.locator(".turn")).to_have_count(1)
    page.evaluate("token => Slotwise.identify(token)", identity_of("ann", plan="gold"))
    say(chat, "/add")
    expect(chat.locator(".turn")).to_have_count(2)  # a renewed token keeps the conversation

    for change in (
        f"dataset.identity = '{identity_of('ben')}'",
        "removeAttribute('data-identity')",
    ):
        chat.get_by_label("Your message").fill("my card number")
        page.evaluate(f"document.querySelector('[data-identity]').{change}; Slotwise.send('/add')")
        expect(chat.get_by_label("Your message")).to_be_empty()
        expect(chat.locator(".turn")).to_have_count(1)

    users = [call.get("identity", {}) for call in shop.calls()]
    assert [each.get("sub") for each in users] == ["ann", "ann", "ben", None]
    assert users[1]["plan"] == "gold"
    assert "my card" not in page.evaluate("JSON.stringify(sessionStorage)")


def test_it_follows_the_user_from_page_to_page_with_no_storage_of_its_own(serve, page, site, visit):
    page.add_init_script(
        "if (parent !== window) Object.defineProperty(window, 'sessionStorage', {get() {throw 1}})"
    )
    page.set_viewport_size(PHONE)
    chat = visit(serve(origins=(site,)), "", "")  # included twice
    page.get_by_role("button", name="Chat").click()
    say(chat, "/thank")

    page.goto(f"{site}/index.html")

    expect(chat.locator(".user")).to_have_text(["You: /thank"])
    assert page.locator("iframe").bounding_box()["width"] == PHONE["width"]
    page.evaluate("Slotwise.reset()")
    expect(chat.get_by_role("button", name="Book")).to_be_visible()
    expect(chat.locator(".user")).to_have_count(0)
    chat.get_by_role("button", name="Close").click()
    expect(page.locator("iframe")).to_be_hidden()


def test_bad_attributes_are_named_and_the_chat_goes_on(
    serve, page, site, visit, caplog, eventually
):
    chat = visit(serve(origins=(site,)), """data-identity="{{ token }}" data-metadata="{plan}" """)
    page.evaluate("Slotwise.open()")
    say(chat, "/greet")

    assert [each["code"] for each in heard(page, "error")] == ["bad_identity", "bad_metadata"]
    named = {"data-identity", "data-metadata"}
    eventually(lambda: named <= {getattr(each, "attribute", None) for each in caplog.records})


def test_a_site_that_is_not_listed_cannot_frame_the_chat_and_is_told(
    serve, page, site, visit, caplog
):
    visit(serve())

    with page.expect_event("requestfailed") as failed:
        page.get_by_role("button", name="Chat").click()

    assert failed.value.failure == "net::ERR_BLOCKED_BY_RESPONSE"
    expect(page.get_by_role("status")).to_contain_text("not available")
    assert f"--origin {site}" in heard(page, "error")[0]["message"]
    assert site in [getattr(each, "origin", None) for each in caplog.records]


def test_a_server_that_is_down_at_the_first_click_is_tried_again(serve, page, site, visit):
    server = serve(origins=(site,))
    chat = visit(server)
    server.stop()
    page.get_by_role("button", name="Chat").click()
    expect(page.get_by_role("status")).to_contain_text("not available")

    serve(port=server.port, origins=(site,))

    expect(chat.get_by_label("Your message")).to_be_focused()
    say(chat, "/greet")
    assert heard(page, "error")[0]["code"] == "unreachable"
