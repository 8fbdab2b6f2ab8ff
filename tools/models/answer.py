"""What a library's text says about one API path."""

from dataclasses import dataclass, field


@dataclass
class Signature:
    # `None` stands for a parameter that no keyword can pass.
    positional: list[str | None]
    keywords: set[str]


@dataclass
class Answer:
    # `None` when the types do not tell.
    exists: bool | None
    signatures: list[Signature] = field(default_factory=list)
