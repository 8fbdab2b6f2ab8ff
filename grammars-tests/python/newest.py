type Pair[T = int] = tuple[T, T]
lazy import json
lazy from os import system


def first[T: int = bool, *Ts = *tuple[int], **P = ...](items: list[T], *rest: *tuple[int, ...]) -> T:
    return items[*rest]


class Box[T = str](Base[T]):
    pass


try:
    flat = [*row for row in rows]
    merged = {**part for part in parts}
except OSError, ValueError:
    pass
