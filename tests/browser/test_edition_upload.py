"""An edition from the set-up page to a friend's screen."""

import pytest

from tests.editions.samples import FOLDER, source

expect = pytest.importorskip("playwright.sync_api").expect

NAME = "<img src=x> FC"
ADVICE = "Choose it together with the edition file."


def test_an_upload_shows_its_faults_then_its_cards_is_remembered_and_reaches_a_friend(visitor):
    def upload(*changes):
        text = source("icebreaker", ('"Étang"', f'"{NAME}"'), ('"Montréal"', f'"{NAME}"'), *changes)
        file = {"name": "mine.toml", "mimeType": "application/toml", "buffer": text.encode("utf-16")}
        page.set_input_files("input[type=file]", file)

    gone = {"id": "0" * 64, "name": "Old box", "chosen": True}
    page = visitor(tolerate=["400", "404"], remembered={"club": "montreal", "edition.icebreaker": gone})
    page.goto("/new/icebreaker?friend")
    problem = page.locator(".edition .problem")
    expect(problem).to_contain_text("Old box could not be fetched")

    upload(('"boston"', '"Bostn"'))
    expect(problem).to_contain_text('card 9S: shot: no club "Bostn". Did you mean "Boston"?')
    upload()
    expect(problem.locator("li")).to_have_text(['club montreal: picture: no file "dot.png". ' + ADVICE])
    page.set_input_files("input[type=file]", FOLDER / "dot.png")
    expect(page.locator(".ib-gallery-cards > li")).to_have_count(54)
    expect(page.locator(".ib-gallery-clubs > li").first).to_have_text(NAME)
    expect(problem).to_be_empty()

    page.reload()
    expect(page.get_by_role("radio", name=NAME)).to_be_checked()
    page.get_by_role("radio", name="The built-in edition").check()
    expect(page.locator(".setup-club").first).to_contain_text("Montréal")
    page.get_by_role("radio", name=NAME).check()
    expect(page.locator(".setup-club").first).to_contain_text(NAME)
    page.locator(".setup-start button").click()
    page.wait_for_url("**/t/*")

    friend = visitor()
    friend.goto(page.url)
    expect(friend.get_by_text(NAME).first).to_be_visible()
    expect(friend.locator("image[href^='data:image/png']").first).to_be_visible()
