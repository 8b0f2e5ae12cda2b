"""Whether a well-shaped document makes sense.

Each check gets what its schema could salvage, so a field may be missing and a list may hold None.
"""
