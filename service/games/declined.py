"""Why a live game cannot do something just now. Breaking the rules is `OrdersRefused`."""

from riotact.errors import Rejected


class Declined(Rejected):
    pass
