"""The studio in Chromium, beside a customer's chat."""

import time

import pytest
from openpyxl import Workbook
from playwright.sync_api import expect

from tests.server.browsing import PHONE, accessibility_faults, say

BIKES = """\
bike,type,colour,day_rate,cost
Otter,road,red,£25,9
Heron,road,blue,£30,11
Badger,mountain,red,£35,14
Stoat,mountain,green,£20,8
Wren,folding,blue,£15,6
"""


def click(page, name):
    page.get_by_role("button", name=name, exact=True).last.click()


def save(page, verb="Save"):
    click(page, verb)
    expect(page.get_by_role("dialog")).to_have_count(0)


def go_to(page, name):
    page.get_by_role("navigation").get_by_role("link", name=name).click()
    expect(page.get_by_role("heading", level=1)).to_have_text(name)


def publish(page):
    go_to(page, "Publish")
    assert accessibility_faults(page) == []
    click(page, "Publish")
    expect(page.get_by_text("Everything is published")).to_be_visible()


@pytest.fixture
def chat(page, serve, clock):
    """Opens a customer's chat with whatever is published."""
    clock.now = time.time()

    def chat():
        own = page.context.new_page()
        own.goto(serve().url)
        return own

    return chat


def test_from_an_empty_folder_to_a_published_bot_that_books(
    page, open_studio, chat, shop, tmp_path
):
    shop.folder = tmp_path / "new"
    (tmp_path / "bikes.csv").write_text(BIKES)
    page.goto(open_studio(shop.folder).address)
    page.get_by_label("Drop a spreadsheet").set_input_files(tmp_path / "bikes.csv")
    expect(page.get_by_role("row", name="colour")).to_contain_text("red · blue · green")
    assert "key=" not in page.url

    page.get_by_label("Your message").fill("tell me about the Wren")
    click(page, "Send")
    expect(page.locator("#chat .bot")).to_contain_text("cost")
    click(page, "Edit cost")
    page.get_by_label("Use").select_option("Hide it")
    save(page)
    expect(page.locator("#chat .bot")).not_to_contain_text("cost")

    click(page, "Add a form")
    page.get_by_label("What customers want to do").fill("hire a bike")
    click(page, "Remove time")
    assert accessibility_faults(page) == []
    save(page)
    assert accessibility_faults(page) == []
    assert not (shop.folder / "bot.yml").exists()
    publish(page)

    customer = chat()
    for message in ("I'd like to hire the Otter tomorrow", "Noor Lin", "noor@mail.example", "yes"):
        say(customer, message)
    expect(customer.locator(".booking")).to_be_visible()
    go_to(page, "Overview")
    expect(page.get_by_role("row", name="Otter")).to_contain_text("noor@mail.example")
    assert accessibility_faults(page) == []


def test_a_misread_message_is_taught_tested_and_published(
    page, open_studio, chat, shop, folder, eventually
):
    shop.folder = folder
    customer = chat()
    say(customer, "<b>hi</b> i want some zaab")
    with customer.expect_response("**/api/rate"):
        click(customer, "That did not help")

    page.goto(open_studio(folder).address)
    go_to(page, "Review")
    expect(page.locator(".group")).to_contain_text("Rated down")
    expect(page.locator(".group")).to_contain_text("<b>hi</b>")
    assert accessibility_faults(page) == []
    click(page, "This meant…")
    page.get_by_role("dialog").get_by_role("combobox").first.select_option("synonym")
    page.get_by_label("These words").fill("zaab")
    page.get_by_role("dialog").get_by_role("combobox").last.select_option(
        label="kind of food: thai"
    )
    save(page, "Teach it")

    expect(page.locator(".group")).to_contain_text("Taught")

    go_to(page, "Publish")
    page.get_by_text("Those that passed").click()
    expect(
        page.get_by_role("listitem").filter(has_text="Passed").filter(has_text="zaab")
    ).to_be_visible()
    expect(page.get_by_text("1 of 1 turn would change")).to_be_visible()
    publish(page)
    eventually(
        lambda: say(customer, "any zaab?") or "thai" in customer.locator(".reply").last.inner_text()
    )


def test_the_sheets_of_a_workbook_are_chosen(page, open_studio, tmp_path):
    book = Workbook()
    for sheet, noun in ((book.active, "bike"), (book.create_sheet(), "repair")):
        sheet.title = f"{noun}s"
        for row in ([noun, "price"], ["Otter", 5], ["Heron", 6], ["Wren", 7]):
            sheet.append(row)
    book.save(tmp_path / "shop.xlsx")
    page.goto(open_studio(tmp_path / "new").address)
    page.get_by_label("Drop a spreadsheet").set_input_files(tmp_path / "shop.xlsx")
    page.get_by_label("repairs").check()
    save(page, "Add")
    for sheet in book.sheetnames:
        expect(page.get_by_role("heading", name=f"shop.xlsx · {sheet}")).to_be_visible()


def test_a_hand_off_is_answered(page, open_studio, chat, shop):
    page.set_viewport_size(PHONE)
    page.emulate_media(color_scheme="dark")
    page.goto(open_studio(shop.folder).address)
    go_to(page, "Inbox")
    page.get_by_label("Your name").fill("Ann")
    with page.expect_response("**/presence"):
        page.get_by_label("I am here").check()

    customer = chat()
    say(customer, "/human")
    page.locator(".list a").click()
    page.get_by_label("Your reply").fill("Hello, <i>this</i> is Ann.")
    click(page, "Send")
    expect(customer.get_by_role("log")).to_contain_text("Ann has joined the chat.")
    expect(customer.locator(".bubble.bot").last).to_contain_text("Hello, <i>this</i> is Ann.")
    say(customer, "my order is late")
    expect(page.get_by_role("log")).to_contain_text("my order is late")
    assert accessibility_faults(page) == accessibility_faults(customer) == []
    click(page, "Hand back")
    expect(customer.get_by_role("log")).to_contain_text("You are talking to the assistant again.")
    expect(page.get_by_text("Nobody is waiting")).to_be_visible()
