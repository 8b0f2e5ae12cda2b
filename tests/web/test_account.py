"""The signed-in key."""

import json

from tests.service.harness import ok, problem


def test_a_leaked_key_is_replaced_and_the_browser_keeps_the_new_one(server, api, visit):
    was = ok(api.get("/me"))["key"]["id"]
    ok(api.post("/tournaments", json={"name": "Spring Cup", "scenarios": ["demonstration"]}))
    user = visit("/tournaments")
    user.page.click("#account")
    user.field("Key or sign-in link").fill(api.headers["Authorization"].split()[1])
    user.page.keyboard.press("Enter")
    user.sees("Signed in", "#account")
    user.sees("Spring Cup")  # so no request with the old key is still on its way

    user.page.click("#account")
    user.press("Replace a leaked key")
    user.press("Replace")
    user.sees("Your key has been replaced.", "dialog[open]")
    problem(api.get("/me"), 401)
    with server.client(json.loads(user.page.evaluate("localStorage['riotact:key']"))) as new:
        assert ok(new.get("/me"))["key"]["id"] == was
