"""Documents as YAML, laid out as people write them."""

import re

import yaml

# The numbers of YAML 1.2's core schema. PyYAML knows only 1.1's, which lack `09` and `1e3`.
_NUMBER = re.compile(r"0o[0-7]+|[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?")
_LINE_BREAK_IN_1_1_ONLY = re.compile("[\x85\u2028\u2029]")


def as_yaml(data: object, flow: bool | None = None) -> str:
    """YAML text. `flow` brackets all lists and mappings, none, or by default the innermost."""
    return yaml.dump(
        data,
        Dumper=_Dumper,
        sort_keys=False,
        allow_unicode=True,
        width=100,
        default_flow_style=flow,
    )


class PortableDumper(yaml.SafeDumper):
    """Quotes whatever text YAML 1.1 and 1.2 would read differently."""

    def represent_scalar(self, tag: str, value: str, style: str | None = None) -> yaml.ScalarNode:
        if _LINE_BREAK_IN_1_1_ONLY.search(value):
            style = '"'
        elif tag == self.DEFAULT_SCALAR_TAG and _NUMBER.fullmatch(value):
            style = "'"
        return super().represent_scalar(tag, value, style)


class _Dumper(PortableDumper):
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
