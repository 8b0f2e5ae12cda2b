"""Documents as YAML, laid out as people write them."""

from typing import Any

import yaml


def as_yaml(data: Any, flow: bool | None = None) -> str:
    """`flow` puts lists and mappings in brackets: all, none, or by default the innermost."""
    return yaml.dump(
        data,
        Dumper=_Dumper,
        sort_keys=False,
        allow_unicode=True,
        width=100,
        default_flow_style=flow,
    )


class _Dumper(yaml.SafeDumper):
    """No aliases, a map's rows one beneath another, and a briefing as it reads."""

    def ignore_aliases(self, data: object) -> bool:
        return True

    def represent_scalar(self, tag: str, value: str, style: str | None = None) -> yaml.ScalarNode:
        return super().represent_scalar(tag, value, "|" if "\n" in value else style)

    def represent_data(self, data: object) -> yaml.Node:
        node = super().represent_data(data)
        for key, value in node.value if isinstance(node, yaml.MappingNode) else []:
            if key.value == "rows" and isinstance(value, yaml.SequenceNode):
                value.flow_style = False
                for row in value.value:
                    row.style = '"'
        return node
