"""The fast way to load an order gives what marshmallow does, whatever is written."""

import json
from collections import OrderedDict

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from marshmallow import Schema, ValidationError, fields, post_load, pre_load, validates

import riotact
from riotact.scenarios.frozen import freeze, thaw
from riotact.scenarios.schemas.alternatives import Tagged
from riotact.scenarios.schemas.fields import BoundedList, Id, Strict, Whole, refuse
from riotact.scenarios.schemas.record import RecordSchema

ORDERS = RecordSchema().fields["orders"].full.inner
NAMES = sorted({name for schema in ORDERS.variants.values() for name in schema().fields})
WELL_FORMED = [
    {"side": "mob", "type": "move", "unit": "mob-1", "to": "C3", "path": ["B2", "C3"]},
    {"side": "mob", "type": "move", "unit": "mob-1", "to": "C3", "bot": "scripted"},
    {"side": "police", "type": "fire", "unit": "police-1", "target": "mob-1"},
    {"side": "police", "type": "gas", "unit": "police-1", "square": "AA12"},
    {"side": "police", "type": "escalate", "level": 1},
    {"side": "police", "type": "end_turn"},
    {"side": "mob", "type": "timeout", "outcome": "pass"},
    {"side": "mob", "type": "standing", "withdraw_below": 0.5},
    {"side": "mob", "type": "amend", "reason": "A slip.", "unit": "mob-1", "suppressed": True},
]
SCALARS = st.one_of(
    st.sampled_from([None, True, False, 0, 1, 0.0, -0.0, 1.0, 1.5, 7, 100, 10**40, "1", "1.000"]),
    st.sampled_from(["", " ", "c03", " C3 ", "AB1", "Mob 1", "\uff2dob", "yes", "\ud800"]),
    st.sampled_from(["mob" + " " * 70, "x" * 65, "MOVE", "end-turn", *ORDERS.variants]),
    st.text("aC3-_ ", max_size=3),
)
VALUES = st.one_of(
    SCALARS,
    st.lists(st.one_of(st.just("C3"), st.just(3), SCALARS), max_size=3),
    st.sampled_from([["C3"] * 500, ("C3",), [["C3"]], {}, {"a": 1}]),
)


@st.composite
def mangled(draw):
    order = dict(draw(st.sampled_from(WELL_FORMED)))
    for _ in range(draw(st.integers(0, 2))):
        own, other = st.sampled_from(list(order) or NAMES), st.sampled_from([*NAMES, "$schema", 1])
        if draw(st.integers(0, 3)):
            order[draw(own | other)] = draw(VALUES)
        else:
            order.pop(draw(own), None)
    return dict(draw(st.permutations(list(order.items()))))


def outcome(load, value):
    """As text, in which the order of the keys shows, and 1 is not True."""
    try:
        return repr(load(value))
    except ValidationError as error:
        return repr((error.messages, error.valid_data))


def assert_same(field, value):
    slowly = outcome(lambda it: fields.Field.deserialize(field, it), value)
    assert [outcome(field.deserialize, value) for _ in range(2)] == [slowly, slowly]


@settings(max_examples=1_000, deadline=None, derandomize=True, database=None)
@given(mangled())
def test_a_mangled_order_loads_as_marshmallow_has_it(order):
    assert_same(ORDERS, order)


def test_a_programs_orders_never_reach_marshmallow(monkeypatch):
    record = {"scenario": "demonstration", "dice": {"seed": "a"}, "finish": "bots"}
    orders = [*riotact.adjudicate(record)["record"]["orders"], *WELL_FORMED]
    monkeypatch.delattr(Schema, "load")
    assert [ORDERS.deserialize(order) for order in orders] == orders


def test_no_two_orders_share_a_list():
    one, other = (ORDERS.deserialize(WELL_FORMED[0]) for _ in range(2))
    one["path"].clear()
    assert other["path"] == WELL_FORMED[0]["path"] == ["B2", "C3"]


class Plain(Strict):
    type = Id()
    count = Whole()


class Defaulted(Plain):
    other = Whole(load_default=2)


class Renamed(Plain):
    count = Whole(attribute="number")


class Prepared(Plain):
    @pre_load
    def _drop_nulls(self, data, **_):
        return {**data, "count": 9}


class Finished(Plain):
    @post_load
    def _double(self, data, **_):
        return {**data, "count": 2 * data["count"]}


class Judged(Plain):
    @validates("count")
    def _never(self, value, **_):
        refuse("invalid_value", "Never.")


class Listed(Plain):
    sizes = BoundedList(Whole(), 3, validate=lambda _: refuse("invalid_value", "Never."))
    note = fields.Raw(allow_none=True)


@pytest.mark.parametrize("schema", [Defaulted, Renamed, Prepared, Finished, Judged, Listed])
@pytest.mark.parametrize("more", [{}, {"sizes": [1]}, {"note": None}])
def test_nothing_that_a_schema_does_is_skipped(schema, more):
    assert_same(Tagged("type", {"a": schema}), {"type": "a", "count": 1, **more})


def test_frozen_data_is_the_same_only_if_the_data_is():
    word = ["a", "b"][0]
    assert freeze([word, word]) == freeze(json.loads('["a", "a"]'))
    assert len({freeze(value) for value in [1, True, 1.0, "1", [1], {1: 1}, {"1": 1}]}) == 7
    assert thaw(freeze(OrderedDict(a=[1]))) == {"a": [1]}
