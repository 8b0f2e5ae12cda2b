"""The containers that several formats share."""

import io
import zipfile
from collections.abc import Mapping

from lxml import etree


def xml_element(
    tag: str, attributes: Mapping[str, str | int], *children: etree._Element
) -> etree._Element:
    element = etree.Element(tag, {name: str(value) for name, value in attributes.items()})
    element.extend(children)
    return element


def xml_file(root: etree._Element) -> bytes:
    return etree.tostring(root, encoding="UTF-8", xml_declaration=True, pretty_print=True)


def zipped(files: Mapping[str, bytes]) -> bytes:
    """A ZIP archive, with no time or system in it, so that the same files give the same bytes."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            entry = zipfile.ZipInfo(name, date_time=(2020, 1, 1, 0, 0, 0))
            entry.create_system = 0
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
