"""Reads the library models, and what each one claims about the library."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, cast

import yaml

RULES = Path(__file__).parents[2] / "rules"


@dataclass
class Model:
    place: str
    patterns: list[str]
    # The spellings of each positional parameter. None are listed for one that no formula reads.
    params: list[list[str]]
    # The keywords, and in JavaScript the fields of options, that its formulas read.
    keywords: set[str]
    fields: set[str]
    # The API paths and the fields that its formulas make up with `typed`.
    made_up: set[str]


def listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def formula_nodes(entry: dict[str, Any]) -> Iterator[ast.AST]:
    sources = [entry.get(key) for key in ("returns", "is", "handler", "captures")]
    sources += [*entry.get("let", {}).values(), *entry.get("callbacks", [])]
    sources += [value for effect in entry.get("effects", []) for key, value in effect.items() if key != "effect"]
    for source in sources:
        text = " and ".join(source) if isinstance(source, dict) else str(source)
        yield from ast.walk(ast.parse(f"({text})"))


def read_model(entry: dict[str, Any], place: str) -> Model:
    tests = entry.get("parameter", {})
    patterns = [entry.get(key) for key in ("call", "value", "assign")]
    patterns += [tests.get(key) for key in ("base", "annotation", "default", "decorator")]
    nodes = list(formula_nodes(entry))
    names = {node.id for node in nodes if isinstance(node, ast.Name)}
    calls = [node for node in nodes if isinstance(node, ast.Call)]
    typed = [call for call in calls if ast.unparse(call.func) == "typed"]
    methods = [call.func for call in calls]
    reads = [(ast.unparse(it.value), it.attr) for it in nodes if isinstance(it, ast.Attribute) and it not in methods]
    params = [param.split("|") for param in entry.get("params", []) if not param.startswith("*")]
    return Model(
        place=place,
        patterns=[pattern for some in patterns for pattern in listed(some)],
        params=[spellings if spellings[0] in names else [] for spellings in params],
        keywords={*entry.get("keywords", []), *(name for owner, name in reads if owner == "kwargs")},
        fields={name for owner, name in reads if owner not in ("self", "kwargs")},
        made_up={str(it.value) for call in typed for it in ast.walk(call.args[0]) if isinstance(it, ast.Constant)}
        | {keyword.arg for call in typed for keyword in call.keywords if keyword.arg},
    )


def read_models(language: str) -> Iterator[Model]:
    for file in sorted((RULES / "models" / language).glob("*.yaml")):
        text = file.read_text()
        nodes = cast(yaml.SequenceNode, yaml.compose(text)).value
        for entry, node in zip(yaml.safe_load(text), nodes, strict=True):
            yield read_model(entry, f"{file.relative_to(RULES.parent)}:{node.start_mark.line + 1}")


def expand(pattern: str) -> list[tuple[str, list[str]]]:
    """Each path that the pattern spells, with the choices in braces that lead to it."""
    braces = re.search(r"\{([^{}]*)\}", pattern)
    if not braces:
        return [(pattern, [])]
    return [
        (path, [choice, *others])
        for choice in braces[1].split(",")
        for path, others in expand(pattern[: braces.start()] + choice + pattern[braces.end() :])
    ]
