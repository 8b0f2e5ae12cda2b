"""TEMPORARY on this branch: import `riotact.data.limits`."""

from riotact.data.limits import *  # noqa: F403
