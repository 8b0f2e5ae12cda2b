"""A whole client, with no rules in it: each unit takes its best shot, and then assaults a lone
enemy if the odds are good, or else walks towards the nearest.

    python examples/client.py http://127.0.0.1:8000 "$(cat riotact-data/admin.key)" > record.json
"""

import json
import sys
import uuid
from urllib.request import Request, urlopen


def call(url, secret, body=None):
    headers = {"Authorization": f"Bearer {secret}", "Idempotency-Key": str(uuid.uuid4())}
    data = None if body is None else json.dumps(body).encode()
    with urlopen(Request(url, data, headers)) as answer:
        return json.load(answer)


def play_turn(url, token, game):
    def advantage(order):
        odds = call(f"{url}/odds", token, {"orders": [order]})
        return sum(
            (unit["eliminated"] + unit["suppressed"] / 2) * (-1 if unit["side"] == side else 1)
            for unit in odds["units"]
        )

    side = game["side"]
    mine = [unit["id"] for unit in game["state"]["units"] if unit["side"] == side]
    for kind, unit in [(kind, unit) for kind in ("fire", "move") for unit in mine]:
        legal = call(f"{url}/legal?unit={unit}&type={kind}", token)["items"]
        enemies = [it["at"] for it in game["state"]["units"] if it["side"] != side and it["at"]]
        squares = [it["at"] for it in game["state"]["units"]]
        lone = [square for square in enemies if squares.count(square) == 1]
        attacks = [order for order in legal if kind == "fire" or order["to"] in lone]
        walks = [order for order in legal if kind == "move" and order["to"] not in enemies]
        if (best := max(attacks, key=advantage, default=None)) and advantage(best) > 0:
            game = give(url, token, best)
        elif enemies and walks:
            game = give(url, token, min(walks, key=lambda it: distance(it["to"], enemies)))
    if game["status"] != "finished":
        give(url, token, {"type": "end_turn"})


def give(url, token, order):
    game = call(f"{url}/orders", token, {"orders": [order]})
    for event in game["events"]:
        print(event["text"], file=sys.stderr)
    return game


def distance(square, others):
    def place(name):  # after Z come AA, BB
        letters = name.rstrip("0123456789")
        return complex(ord(letters[0]) + 26 * len(letters), int(name[len(letters) :]))

    return min(abs(place(square) - place(other)) for other in others)


def main(server, key, scenario="demonstration"):
    request = {"scenario": scenario, "bots": {"police": "scripted"}}
    created = call(f"{server}/v1/games", key, request)
    url, token = f"{server}/v1/games/{created['id']}", created["tokens"]["mob"]
    while (game := call(f"{url}?wait=30", token))["status"] != "finished":
        if game["side"] in game["awaiting"]:
            play_turn(url, token, game)
    print(game["result"]["text"], file=sys.stderr)
    print(json.dumps(call(f"{url}/record", token)))


if __name__ == "__main__":
    main(*sys.argv[1:])
