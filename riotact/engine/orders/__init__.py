"""A module for each kind of order, behind the interface of `model.game.Order`."""
