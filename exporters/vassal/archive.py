"""The ZIP files that modules and saved games are."""

import io
import zipfile
from collections.abc import Mapping

from lxml import etree

# VASSAL ties a saved game to its module's name and version. They are the same in every export, so
# a game saved under one opens under the next.
MODULE_NAME = "riotact"
MODULE_VERSION = "1"
# The oldest VASSAL that opens the module. It complains of a save from any minor version but its
# own, so saves claim the commonest.
OLDEST_VASSAL = "3.6.0"
_COMMONEST_VASSAL = "3.7.0"


def module_archive(description: str, files: Mapping[str, bytes]) -> bytes:
    return _zipped({"moduledata": _module_data(description), **files})


def save_archive(saved_game: str) -> bytes:
    return _zipped(
        {
            "savedGame": saved_game.encode(),
            "savedata": _metadata(VassalVersion=_COMMONEST_VASSAL, description=""),
            "moduledata": _module_data(""),
        }
    )


def xml_file(root: etree._Element) -> bytes:
    return etree.tostring(root, encoding="UTF-8", xml_declaration=True, pretty_print=True)


def _module_data(description: str) -> bytes:
    return _metadata(VassalVersion=OLDEST_VASSAL, description=description, name=MODULE_NAME)


def _metadata(**fields: str) -> bytes:
    data = etree.Element("data", version="1")
    for tag, text in {"version": MODULE_VERSION, **fields}.items():
        etree.SubElement(data, tag).text = text
    return xml_file(data)


def _zipped(files: Mapping[str, bytes]) -> bytes:
    """With nothing of the time or the system in it, so that the same files give the same bytes."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            entry = zipfile.ZipInfo(name, date_time=(2020, 1, 1, 0, 0, 0))
            entry.create_system = 0
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
