"""A club: joining, playing on two devices, challenges, rematches and signing up."""

from playwright.sync_api import expect

from tests.service.club import join
from tests.service.harness import ok
from tests.service.tables import STREET
from tests.web.visitor import PHONE


def resign(user):
    user.press("More…")
    user.press("Resign")
    user.page.get_by_role("dialog", name="Resign?").get_by_role("button", name="Resign").click()


def link_in(user, label):
    link = user["dialog[open]"].get_by_label(label).input_value()
    user.press("Close")
    return link


def is_signed_out(user):
    user.sees("Sign in", "#account")
    user.page.close()  # so that no refusal is still on its way
    assert all("status of 401" in error for error in user.errors)
    user.errors.clear()


def test_a_member_signs_up_plays_on_two_devices_and_offers_a_guest_a_rematch(server, visit):
    host = visit("/club", server.admin())
    host.press("Invite people")
    host.submit("Make the link", uses="30")
    laptop = visit(link_in(host, "Its link"))
    laptop.field("Your name").fill("Ana <b>")
    laptop.press("Join")
    laptop.sees("Ana <b>", "#account")
    host.page.reload()
    host.sees("29 places left")

    laptop.page.click("#account")
    laptop.press("Add a device")
    phone = visit(link_in(laptop, "Sign-in link"), **PHONE)
    phone.sees("No games yet")

    # Its sides have names that are not their ids.
    street = STREET | {"sides": [STREET["sides"][0] | {"name": "Insurgents"}, STREET["sides"][1]]}
    with server.client(laptop.page.evaluate("JSON.parse(localStorage['riotact:key'])")) as ana:
        laptop.go(f"/scenarios/{ok(ana.post('/scenarios', json=street))['id']}")
    laptop.press("Arrange a game…")
    laptop.field("Wait until everybody has set up").uncheck()
    laptop.submit("Start the game")
    invitation = link_in(laptop, "Police")

    laptop.go(invitation, take_seat=False).sees("You made this link for somebody else", "dialog")
    laptop.press("Leave it")
    laptop.sees("Your turn")
    guest = visit("/games").go(invitation, take_seat=False)
    guest.sees("This link plays Police in Side Street, against Ana <b>.", "dialog")
    guest.submit("Take this seat", name="Gus")
    guest.sees("Ana <b>", ".side-card:has-text('Insurgents')")

    phone.sees("You (Insurgents) against Gus (Police)")  # the list has followed by itself
    phone.sees("Turn 1 · waiting for Insurgents")
    phone.fits()
    phone.follow("Side Street")
    phone.pick("C2")
    phone.pick("B1")
    laptop.finds("m1", "B1")
    laptop.press("End turn")
    guest.sees("Your turn")
    guest[".chat summary"].click()
    guest.field("Say something").fill("Well played")
    guest.press("Send")
    laptop.sees("Gus (Police): Well played", ".chat")
    resign(guest)

    phone.press("Offer a rematch")
    guest.press("Decline")
    phone.sees("The rematch was declined.", "#notices")
    guest.press("Offer a rematch")
    guest.sees("Waiting for Ana <b>")
    guest.go("/").sees("Choose a street")
    laptop.sees("offered by Gus")
    laptop.press("Accept the rematch")
    laptop.sees("Waiting for Insurgents")
    guest.go("/games").sees("You (Insurgents) against Ana <b> (Police)")
    guest.follow("Side Street")
    guest.sees("Your turn")
    phone.press("Go to the rematch")
    phone.sees("you", ".side-card:has-text('Police')")

    guest.go("/scenarios/demonstration")
    assert guest.download("Print and play").path().read_bytes().startswith(b"%PDF")

    host.press("Recovery link for Ana <b>")
    guest.go(link_in(host, "Its link")).sees("Ana <b>", "#account")
    for lost in laptop, phone:
        is_signed_out(lost.go("/games"))


def test_a_recovery_link_survives_the_hosts_look_and_signs_other_devices_out(server, visit):
    ann = join(server, "Ann")
    host, lost = visit("/club", server.admin()), visit("/club", ann)
    lost.sees(ann.name)
    host.press(f"Recovery link for {ann.name}")
    link = link_in(host, "Its link")
    host.go(link).sees(f"This link signs in as {ann.name}, and signs their other", "dialog")
    host.was_refused(409)
    host.press("Cancel")
    host.sees("Choose a street")
    ok(ann.get("/me"))

    other_tab = host.page.context.new_page()
    other_tab.goto(f"{server.url}/#/club")
    expect(other_tab.locator("main")).to_contain_text("Invite people")
    host.go(link).press("Change")
    host.sees(ann.name, "#account")
    host.was_refused(409)
    expect(other_tab.locator("#account")).to_have_text(ann.name)
    expect(other_tab.locator("main")).to_contain_text("Post an open game")

    lost.go("/games").sees("This browser has been signed out")
    is_signed_out(lost)


def test_members_challenge_each_other_and_sign_up(server, api, visit):
    ann, bo = join(server, "Ann"), join(server, "Bo")
    ok(ann.post("/scenarios", json=STREET))
    first, second = visit("/club", ann), visit("/games", bo, **PHONE)
    first.press(f"Challenge {bo.name}")
    first.field("Scenario").select_option(label="Side Street")
    first.submit("Next")
    first.submit("Start the game")
    first.sees(f"Waiting for {bo.name}")
    second.sees(f"{ann.name} plays Mob, and you would play Police.")
    second.press("Accept")
    second.sees("Set up your units")
    first.sees(f"You (Mob) against {bo.name} (Police)")
    expect(first.button("Delete")).to_have_count(0)

    made = {"name": "Club night", "scenarios": [STREET], "games_per_match": 1, "sign_up": True}
    event = f"/tournaments/{ok(api.post('/tournaments', json=made))['id']}"
    second.go("/tournaments").follow("Club night")
    second.sees("Members may sign up")
    second.press(f"Sign up as {bo.name}")
    second.sees(f"You are {bo.name}")
    first.go(ok(api.post(f"{event}/entrants", json={"name": "Annie"}))["link"]).sees(
        "You are Annie"
    )
    ok(api.post(f"{event}/start"))
    assert [each["you"]["name"] for each in ann.every("/tournaments")] == ["Annie"]
    second.go("/games")
    second[".entries li:has-text('Annie') h3 a"].click()
    second.sees("Annie", ".standing")


def test_what_a_browser_kept_before_still_works_and_moves_to_the_account(server, api, visit):
    game = ok(api.post("/games", json={"scenario": STREET}))
    held = {game["id"]: {"tokens": {"mob": game["tokens"]["mob"]}, "invitations": {}}}
    force = {"name": "Old", "units": [{"type": "crowd_trained"}]}
    forces = [{"force": force, "role": "mob", "scenario": "Side Street", "side": "mob"}]
    old, new = visit("/club", api), visit(f"/games/{game['id']}", api)
    new.sees("You are watching.")
    store = "([name, value]) => localStorage.setItem(`riotact:${name}`, JSON.stringify(value))"
    for kept in ["held", held], ["forces", forces]:
        old.page.evaluate(store, kept)
    old.go(f"/games/{game['id']}").sees("Your turn")
    old.go("/games").sees("Only this browser has 1 seat and 1 saved force")
    old.press("Move to my account")
    old.press("Move them")
    expect(old[".banner"]).to_have_count(0)
    new.page.reload()
    new.sees("Your turn")
    assert [each["force"]["name"] for each in api.every("/me/forces")] == ["Old"]

    new.press("More…")
    new.press("Give up this seat")
    new.press("Give it up")
    with server.client(link_in(new, "Its link").partition("token=")[2]) as friend:
        assert ok(friend.get(f"/games/{game['id']}"))["side"] == "mob"
    assert api.every("/me/seats") == []
    # The wait that was under way for that seat is refused, unless the page drops it first.
    assert len(new.errors) <= 1
    if new.errors:
        new.was_refused(404)


def test_an_open_game_comes_and_goes_on_a_page_that_is_left_open(server, visit):
    ann, bo = join(server, "Ann"), join(server, "Bo")
    page = visit("/club", bo)
    page.page.route(
        "**/changes?*",
        lambda route: route.continue_(url=route.request.url.replace("wait=15", "wait=0")),
    )
    page.go("/games").sees("No games yet")
    posted = ok(ann.post("/challenges", json={"scenario": STREET, "side": "mob"}))
    page.sees(f"{ann.name} plays Mob")
    ann.delete(f"/challenges/{posted['id']}")
    expect(page.page.locator("main")).not_to_contain_text(ann.name)
