"""The ZIP files that modules and saved games are."""

from lxml import etree

from riotact.exporters.files import xml_file, zipped

# VASSAL ties a saved game to its module's name and version. They are the same in every export, so
# a game saved under one opens under the next.
MODULE_NAME = "riotact"
MODULE_VERSION = "1"
# The oldest VASSAL that opens the module. It complains of a save from any minor version but its
# own, so saves claim the commonest.
OLDEST_VASSAL = "3.6.0"
_COMMONEST_VASSAL = "3.7.0"


def save_archive(saved_game: str) -> bytes:
    return zipped(
        {
            "savedGame": saved_game.encode(),
            "savedata": _metadata(VassalVersion=_COMMONEST_VASSAL, description=""),
            "moduledata": module_data(""),
        }
    )


def module_data(description: str) -> bytes:
    return _metadata(VassalVersion=OLDEST_VASSAL, description=description, name=MODULE_NAME)


def _metadata(**fields: str) -> bytes:
    data = etree.Element("data", version="1")
    for tag, text in {"version": MODULE_VERSION, **fields}.items():
        etree.SubElement(data, tag).text = text
    return xml_file(data)
