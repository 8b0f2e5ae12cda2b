"""The page under Help > Controls."""

from riotact.exporters import pages
from riotact.exporters.vassal import chits, commands, toolbar


def help_page() -> bytes:
    anywhere = (toolbar.NEXT_PHASE, toolbar.PREVIOUS_PHASE, toolbar.ROLL)
    orders = tuple(chit.command for chit in chits.CHITS.values())
    menus = {"Anywhere": anywhere, **commands.BY_PIECE, "Unit, under Orders": orders}
    rows = [
        (target, command.menu, command.hotkey) for target, menu in menus.items() for command in menu
    ]
    return pages.page(
        "Controls",
        pages.paragraph(
            "Choose a scenario from the File menu. Drag a counter to move it, right-click it for "
            "its menu, and double-click a stack to spread it. The cards above the map hold each "
            "side's Engagement Level and score. Press Age gas at the end of each check phase."
        ),
        pages.paragraph(
            "To play by post, begin a log, give your orders, end the log and send it to the "
            "referee. A drag is a move; drag a square at a time to choose the path. Each command "
            "under Orders puts a chit on the unit, which you drag to its target. To escalate, "
            "raise the level on your card. Standing orders are on the menu of each unit, and on "
            "your card for the whole side. The referee rolls all dice."
        ),
        pages.table(("On", "Command", "Key"), rows),
    )
