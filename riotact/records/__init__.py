"""Game records: ruling on them, writing them up and verifying them."""
