"""The map's layers, from the bottom up. Pieces stack only with others of their layer."""

LAYERS = ("Gas", "Markers", "Units", "Orders")
GAS_LAYER, MARKER_LAYER, UNIT_LAYER, ORDER_LAYER = LAYERS
