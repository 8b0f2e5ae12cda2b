"""Pausing the garbage collector leaves it as the program had it."""

import gc

import pytest

from riotact.scenarios.collector import collector_paused


@pytest.mark.parametrize("enabled", [True, False])
def test_the_collector_is_put_back_even_after_an_error(enabled):
    (gc.enable if enabled else gc.disable)()
    try:
        with pytest.raises(KeyError), collector_paused():
            with collector_paused():
                pass
            assert not gc.isenabled()
            raise KeyError
        assert gc.isenabled() == enabled
    finally:
        gc.enable()
