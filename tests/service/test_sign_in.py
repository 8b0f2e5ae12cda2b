"""The one-time sign-in link, and the headers of the pages."""

import re
from concurrent.futures import ThreadPoolExecutor

from riotact.service.store import sign_in
from tests.service.harness import problem


def test_the_printed_code_gives_one_ordinary_key_however_many_bring_it(server, anonymous):
    code = re.search(rf"{server.url}/#/sign-in\?code=(\S+)", server.output)[1]
    with ThreadPoolExecutor(6) as pool:
        answers = list(
            pool.map(lambda _: anonymous.post("/sign-in", json={"code": code}), "abcdef")
        )
    first, *late = sorted(answers, key=lambda answer: answer.status_code)
    assert [problem(answer, 410)["code"] for answer in late] == ["code_spent"] * 5
    assert first.headers["Cache-Control"] == "no-store"
    with server.client(first.json()["secret"]) as client:
        assert client.get("/me").json()["key"]["admin"] is False


def test_a_code_is_stored_hashed_and_expires(server, anonymous):
    redis = server.store.redis
    code = sign_in.issue(redis)
    entries = redis.keys("riotact:sign-in:*")
    assert entries
    for entry in entries:
        assert code.encode() not in entry
        assert 0 < redis.ttl(entry) <= 24 * 3600
    problem(anonymous.post("/sign-in", json={"code": code[:-1]}), 410)
    assert anonymous.post("/sign-in", json={"code": code}).status_code == 200


def test_the_pages_allow_nothing_from_elsewhere_and_send_no_referrer(server, anonymous):
    for path in "/", "/web/index.html", "/web/js/main.js":
        headers = anonymous.get(server.url + path).raise_for_status().headers
        policy = headers["Content-Security-Policy"]
        assert "default-src 'none'" in policy
        assert not re.search(r"unsafe|http|\*", policy)
        assert headers["Referrer-Policy"] == "no-referrer"
