"""`python -m tests.playthroughs` has the bots play every library scenario again.
With `--same-orders` it keeps the orders, and rewrites only what comes of them."""

import argparse

from riotact.scenarios.catalogue import LIBRARY
from tests.playthroughs.transcript import FOLDER, played_by_bots, replayed

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--same-orders", action="store_true")
same_orders = parser.parse_args().same_orders

wanted = {FOLDER / f"{name}.txt" for name in LIBRARY.ids("scenario")}
for path in set(FOLDER.glob("*.txt")) - wanted:
    path.unlink()
for path in sorted(wanted):
    kept = same_orders and path.exists()
    text = replayed(path.read_text(encoding="utf-8")) if kept else played_by_bots(path.stem)
    path.write_text(text, encoding="utf-8", newline="\n")
    print(path.name, text.splitlines()[-2])
