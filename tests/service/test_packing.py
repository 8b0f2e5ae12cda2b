"""What is packed comes back as it was."""

import pytest

from riotact.service.store.packing import BulkPacker, InputPacker, Packer, Unpacker

AWKWARD = [None, "null", "Zoë\n", "\ud800", 2**64, -(10**40), 1.0, [{"scenario": {}}]]


def round_trip(packer, value):
    document = {"value": value, "scenario": {"value": value, "ruleset": {"value": value}}}
    back = Unpacker(packer.parts.get).unpack(packer.pack(document))
    assert repr(back) == repr(document)
    assert len(packer.parts) == 2


@pytest.mark.parametrize("packer", [Packer, BulkPacker, InputPacker])
@pytest.mark.parametrize("value", AWKWARD, ids=ascii)
def test_a_document_survives_packing(packer, value):
    round_trip(packer(), value)


def test_an_infinite_number_that_was_sent_is_still_there_to_be_refused():
    round_trip(InputPacker(), float("inf"))
