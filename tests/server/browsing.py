"""Chromium, and what a user does in the web chat."""

import shutil

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

expect.set_options(timeout=30_000)

PHONE = {"width": 390, "height": 720}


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


def type_in(page, text):
    page.get_by_label("Your message").fill(text)
    page.get_by_label("Your message").press("Enter")


def say(page, text):
    turns = page.locator(".turn").count()
    type_in(page, text)
    expect(page.locator(".turn")).to_have_count(turns + 1)


def press(page, *names):
    for name in names:
        turns = page.locator(".turn").count()
        page.get_by_role("button", name=name, exact=True).last.click()
        expect(page.locator(".turn")).to_have_count(turns + 1)


def accessibility_faults(page):
    found = Axe().run(page).response["violations"]
    return [(each["id"], [node["html"] for node in each["nodes"]]) for each in found]
