"""`unplayed: fide` against a second working of its rules, on a cross-table of letters."""

from hypothesis import given
from hypothesis import strategies as st

from tests.tournaments.test_pairing import seeded
from tests.tournaments.test_standings import ranked

# Played: W, D, L. By forfeit: +, -. Byes: F(ull), H(alf), Z(ero). M(issed).
SHARES = {"W": 1, "D": 0.5, "L": 0, "+": 1, "-": 0, "F": 1, "H": 0.5, "Z": 0, "M": 0}
VOLUNTARY = "-HZM"
MATCHES = ["WL", "LW", "DD", "+-", "-+", "--"]


@st.composite
def cross_tables(draw):
    """For each entrant, a letter and an opponent in each round."""
    table = {name: [] for name in "ABCDEFG"[: draw(st.integers(2, 7))]}
    for _ in range(draw(st.integers(1, 6))):
        waiting = list(draw(st.permutations(list(table))))
        for _ in range(draw(st.integers(1, len(table) // 2))):
            one, other, letters = waiting.pop(), waiting.pop(), draw(st.sampled_from(MATCHES))
            table[one].append((letters[0], other))
            table[other].append((letters[1], one))
        for name in waiting:
            table[name].append((draw(st.sampled_from("MMFHZ")), None))
    return table


def rows(table):
    for name, rounds in table.items():
        for number, (letter, other) in enumerate(rounds, 1):
            row = {"round": number, "first": name}
            if other and name < other:
                score = [SHARES[letter], SHARES[table[other][number - 1][0]]]
                outcome = "forfeit" if letter in "+-" else "played"
                row |= {"second": other, "score": score, "outcome": outcome}
                yield row | {"grade": 2 * (score[0] != score[1])}
            elif letter in "FHZ":
                yield row | {"score": [SHARES[letter]]}


def expected(table, name, penalties):
    def points(who):
        return sum(SHARES[letter] for letter, _ in table[who])

    def adjusted(who):
        letters = "".join(letter for letter, _ in table[who])
        kept = letters.rstrip(VOLUNTARY)
        last = letters[len(kept) :].replace("Z", "H").replace("M", "H")
        return sum(SHARES[letter] for letter in kept + last)

    own, letters = points(name) + penalties.get(name, 0), [letter for letter, _ in table[name]]
    terms = [
        adjusted(other)
        if letter in "WDL"
        else min(own, adjusted(other) if other else len(letters) / 2)
        for letter, other in table[name]
    ]
    pairs = list(zip(letters, terms, strict=True))
    cut = min([term for letter, term in pairs if letter in VOLUNTARY] or terms)
    return {
        "points": own,
        "grades": 2 * (letters.count("W") - letters.count("L")),
        "buchholz": sum(terms),
        "buchholz_cut_1": sum(terms) - cut,
        "sonneborn_berger": sum(SHARES[letter] * term for letter, term in pairs),
        "wins": letters.count("W"),
    }


@seeded(200)
@given(cross_tables(), st.dictionaries(st.sampled_from("AB"), st.sampled_from([-2, -0.5, 1])))
def test_every_figure_and_rank_agrees_with_a_second_working(table, penalties):
    order = ["buchholz_cut_1", "buchholz", "sonneborn_berger", "grades", "wins"]
    document = {
        "entrants": list(table),
        "results": list(rows(table)),
        "adjustments": [{"entrant": n, "points": p, "reason": "x"} for n, p in penalties.items()],
        "scoring": {"win": 1},
    }
    right = {name: expected(table, name, penalties) for name in table}
    keys = {name: [right[name][figure] for figure in ("points", *order)] for name in table}
    for item in ranked(document, tiebreaks=order)["items"]:
        figures = {"points": item["points"]} | {name: item["tiebreaks"][name] for name in order}
        assert figures == right[item["name"]]
        assert item["rank"] == 1 + sum(key > keys[item["name"]] for key in keys.values())
        for name, figure in figures.items():
            assert f"= {figure}" in item["working"][name] or "so 0" in item["working"][name]
