"""A module for each kind of order, behind the one interface of `base`."""
