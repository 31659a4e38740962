"""The inspector and /docs, in Chromium."""

import shutil
import time
from pathlib import Path

import jwt
import pytest
from playwright.sync_api import expect

from tests.server.browsing import PHONE, accessibility_faults, say

SECRET = "s" * 32


@pytest.fixture
def cheeses(shop, tmp_path):
    shop.folder = shutil.copytree(Path(__file__).parent.parent / "nlu/cheeses", tmp_path / "bot")
    shop.train()


def test_the_inspector_shows_clauses_links_and_advice(cheeses, serve, page):
    page.goto(serve(inspect=True).url)
    box, inspector = page.get_by_label("Your message"), page.get_by_label("Inspector")

    box.fill("goat or sheep")
    box.press("Enter")
    expect(inspector.locator("mark")).to_have_text(["goat", "sheep"])
    expect(inspector.get_by_role("progressbar", name="intent: find")).to_be_visible()
    expect(
        inspector.get_by_role("progressbar", name="milk may also be sheep (used)")
    ).to_be_visible()
    expect(inspector).to_contain_text("milk = goat or sheep")
    expect(inspector.locator(".chances").first).to_have_css("display", "grid")

    box.fill("<i>qqzx</i>")
    box.press("Enter")
    expect(inspector.get_by_role("heading", name="What to change")).to_be_visible()
    expect(inspector.locator("pre", has_text="faq:")).to_contain_text("<i>qqzx</i>")
    expect(inspector.locator("i")).to_have_count(0)


def test_the_inspector_on_a_phone_in_dark_mode(cheeses, serve, page):
    page.set_viewport_size(PHONE)
    page.emulate_media(color_scheme="dark")
    page.goto(serve(inspect=True).url)
    inspector = page.get_by_role("complementary", name="Inspector")
    say(page, "goat or sheep")
    expect(inspector).to_be_hidden()

    page.get_by_role("button", name="Inspect turn 1").click()
    expect(inspector).to_be_focused()
    expect(inspector.locator("mark").last).to_be_in_viewport(ratio=1)
    assert inspector.bounding_box()["height"] > PHONE["height"] / 2
    assert inspector.evaluate("panel => panel.scrollWidth <= panel.clientWidth")
    assert accessibility_faults(page) == []

    inspector.get_by_role("heading", name="Timings").scroll_into_view_if_needed()
    say(page, "qqzx")
    expect(inspector.get_by_role("heading", name="What to change")).to_be_in_viewport()
    page.set_viewport_size(PHONE | {"height": 3000})  # contrast is judged only in view
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        assert accessibility_faults(page) == []

    inspector.get_by_role("button", name="Close").click()
    expect(inspector).to_be_hidden()
    expect(page.get_by_role("button", name="Inspect turn 2")).to_be_focused()


def test_the_inspector_says_when_nothing_was_understood(serve, page):
    page.goto(serve(inspect=True).url)
    page.get_by_label("Your message").fill("thai food")
    page.get_by_label("Your message").press("Enter")
    expect(page.get_by_label("Inspector")).to_contain_text("Nothing in this turn was understood")
    expect(page.get_by_label("Inspector")).to_contain_text("Remove `nlu: payloads`")


def execute(page, path, body=None):
    """As Swagger's page shows the request, unless a `body` is typed over it."""
    block = page.locator(".opblock", has=page.locator(f'[data-path="{path}"]'))
    if "is-open" not in block.get_attribute("class"):
        block.locator(".opblock-summary-control").click()
    if body:
        block.locator("textarea").fill(body)
    with page.expect_response(f"**{path}") as answered:
        block.get_by_role("button", name="Execute").click()
    expect(block.locator(".loading-container")).to_have_count(0)
    return answered.value.json()


def test_the_examples_on_docs_make_a_conversation(serve, page):
    page.goto(f"{serve().url}/docs")

    assert [execute(page, "/api/message").get("seq") for _ in range(2)] == [1, 2]
    assert [reply["said"] for reply in execute(page, "/api/resume")] == ["hello", "hello"]
    execute(page, "/api/session")
    assert execute(page, "/api/message")["seq"] == 1
    own = '{"token": "mine", "id": 1, "text": "hello"}'
    assert execute(page, "/api/message", own)["code"] == "unknown_token"


def test_an_identity_can_be_tried_on_docs(serve, shop, page):
    page.goto(f"{serve(identity_secret=SECRET).url}/docs")
    add = '{"token": "<token>", "id": "<id>", "text": "/add"}'
    execute(page, "/api/message", add)
    claims = {"sub": "7", "exp": int(time.time()) + 3600}

    page.locator("button.authorize").click()
    page.locator(".modal-ux input").fill(jwt.encode(claims, SECRET))
    page.locator(".modal-ux button.authorize").click()
    page.locator(".modal-ux .btn-done").click()

    assert execute(page, "/api/message")["seq"] == 1
    assert shop.calls() == [{}, {"identity": claims}]


def test_every_example_is_taken_and_identity_is_optional(serve):
    http = serve().http
    operation = http.get("/openapi.json").json()["paths"]["/api/message"]["post"]
    token = http.post("/api/session").json()["token"]

    for name, each in operation["requestBody"]["content"]["application/json"]["examples"].items():
        assert http.post(
            "/api/message", json=each["value"] | {"token": token, "id": name}
        ).is_success
    assert operation["security"] == [{"identity": []}, {}]
