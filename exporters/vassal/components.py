"""The elements of a module's build file, whose tags are the names of Java classes."""

from lxml import etree

from riotact.exporters.files import xml_element
from riotact.exporters.vassal.joining import Field, written

Component = etree._Element


def component(kind: str, /, *children: Component, **attributes: Field) -> Component:
    """`kind` is the class's name after `VASSAL.build.`."""
    values = {name: written(value) for name, value in attributes.items()}
    return xml_element(f"VASSAL.build.{kind}", values, *children)
