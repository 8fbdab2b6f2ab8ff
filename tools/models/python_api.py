"""Looks API paths up in the text of Python packages, and in typeshed for the standard library.

Only imports, definitions and annotations are followed, and a file is parsed when it is first needed. Libraries that
infer more, such as jedi, take minutes over these packages.
"""

import ast
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import Enum
from functools import cache
from pathlib import Path

from answer import Answer, Signature

Function = ast.FunctionDef | ast.AsyncFunctionDef


class Unknown(Enum):
    TYPE = "it exists, but its type is not known"
    EXISTENCE = "it may exist"


@dataclass(frozen=True)
class Module:
    name: str
    folders: tuple[Path, ...]


@dataclass(frozen=True)
class Definition:
    node: ast.ClassDef | Function
    module: Module
    # A method that has its `self`, or an instance of the class.
    is_bound: bool = False


Thing = Unknown | Module | Definition
in_progress: set[tuple[Thing, str]] = set()


@cache
def files_of(module: Module) -> list[Path]:
    first, *rest = module.name.split(".")
    stems = ["/".join([root, *rest]) for root in (first, first + "-stubs", "typeshed_client/typeshed/" + first)]
    patterns = [stem + ending for stem in stems for ending in ("", ".py", ".pyi")]
    found = ([file for pattern in patterns for file in folder.glob(pattern)] for folder in module.folders)
    return next(filter(None, found), [])


def flattened(statements: Iterable[ast.AST]) -> Iterator[ast.AST]:
    for it in statements:
        is_block = isinstance(it, ast.If | ast.Try | ast.With | ast.ExceptHandler)
        yield from flattened(ast.iter_child_nodes(it)) if is_block else [it]


def texts_of(module: Module) -> list[bytes]:
    files = [it for file in files_of(module) for it in (file.glob("__init__.py*") if file.is_dir() else [file])]
    return [file.read_bytes() for file in files]


@cache
def body_of(module: Module) -> list[ast.AST] | None:
    """`None` when it needs a newer Python than this one."""
    try:
        return list(flattened(it for text in texts_of(module) for it in ast.parse(text).body))
    except SyntaxError:
        return None


@cache
def imported(module: Module, name: str | None, level: int = 0) -> Thing:
    is_package = any(file.is_dir() for file in files_of(module))
    parts = module.name.split(".")
    above = parts[: len(parts) - level + is_package] if level else []
    found = Module(".".join([*above, *filter(None, [name])]), module.folders)
    return found if found.name and files_of(found) else Unknown.TYPE


def bound(body: Iterable[ast.AST], module: Module, name: str, in_class: bool) -> Iterator[Thing]:
    for it in body:
        match it:
            case ast.FunctionDef() | ast.AsyncFunctionDef() if it.name == name:
                decorators = " ".join(map(ast.unparse, it.decorator_list))
                if re.search(r"property|\.setter", decorators):
                    yield from instances(it.returns, module)
                else:
                    yield Definition(it, module, in_class and "staticmethod" not in decorators)
            case ast.ClassDef() if it.name == name:
                yield Definition(it, module)
            case ast.Assign() if any(isinstance(own, ast.Name) and own.id == name for own in it.targets):
                yield from evaluate(it.value, module)
            case ast.Assign(targets=[ast.Tuple(elts=targets)]) if name in map(ast.unparse, targets):
                yield Unknown.TYPE
            case ast.AnnAssign(target=ast.Name(id=target)) if target == name:
                yield from instances(it.annotation, module)
            case ast.Import():
                yield from (imported(module, own.name) for own in it.names if (own.asname or own.name) == name)
            case ast.ImportFrom():
                for own in it.names:
                    if name == (own.asname or own.name):
                        yield from known(member(imported(module, it.module, it.level), own.name))
                    elif own.name == "*":
                        yield from member(imported(module, it.module, it.level), name)


def known(things: list[Thing]) -> list[Thing]:
    return [Unknown.TYPE if it is Unknown.EXISTENCE else it for it in things] or [Unknown.TYPE]


def evaluate(expression: ast.expr | None, module: Module) -> list[Thing]:
    match expression:
        case ast.Name(id=name):
            return known(member(module, name) or member(imported(module, "builtins"), name))
        case ast.Attribute():
            return known([it for owner in evaluate(expression.value, module) for it in member(owner, expression.attr)])
        case ast.Call():
            return known([it for callee in evaluate(expression.func, module) for it in member(callee, "()")])
        case ast.Subscript(value=inner) | ast.BinOp(left=inner):
            return evaluate(inner, module)
        case ast.Constant(value=str(name)) if name.isidentifier():
            return known(member(module, name))
    return [Unknown.TYPE]


def instances(annotation: ast.expr | None, module: Module) -> list[Thing]:
    return [replace(it, is_bound=True) if isinstance(it, Definition) else it for it in evaluate(annotation, module)]


def member(thing: Thing, name: str) -> list[Thing]:
    """What a name or `()` leads to. Nothing, if it does not exist."""
    if (thing, name) in in_progress:
        return [inner] if isinstance(thing, Module) and isinstance(inner := submodule(thing, name), Module) else []
    in_progress.add((thing, name))
    found = list(dict.fromkeys(members(thing, name)))
    in_progress.remove((thing, name))
    return found


def submodule(module: Module, name: str) -> Thing:
    return imported(module, f"{module.name}.{name}")


def members(thing: Thing, name: str) -> Iterator[Thing]:
    match thing:
        case Module():
            yield from bound(body_of(thing) or [], thing, name, in_class=False)
            if isinstance(inner := submodule(thing, name), Module):
                yield inner
            if body_of(thing) is None or makes_names(thing):
                yield Unknown.EXISTENCE
        case Definition(node=ast.ClassDef()) if name == "()":
            yield Unknown.TYPE if thing.is_bound else replace(thing, is_bound=True)
        case Definition(node=ast.ClassDef() as node, module=module):
            own = list(bound(flattened(node.body), module, name, in_class=True))
            bases = [base for it in node.bases if "Generic" not in ast.unparse(it) for base in evaluate(it, module)]
            yield from own or (it for base in bases for it in member(base, name))
            # A wrapper stands for what it gives, which is not followed.
            is_open = any(getattr(it, "name", "") in ("__getattr__", "__await__", "__aenter__") for it in node.body)
            if is_open or module.name in ("typing", "typing_extensions"):
                yield Unknown.EXISTENCE
            if not own and any(isinstance(it, ast.Attribute) and it.attr == name for it in ast.walk(node)):
                yield Unknown.TYPE
        case Definition(node=ast.FunctionDef() | ast.AsyncFunctionDef() as node) if name == "()":
            yield from instances(node.returns, thing.module)
        case _:
            yield Unknown.EXISTENCE


@cache
def makes_names(module: Module) -> bool:
    return any(re.search(rb"(?m)^def __getattr__|sys\.modules\[|globals\(\)", text) for text in texts_of(module))


def signatures(thing: Thing) -> Iterator[Signature]:
    match thing:
        case Definition(node=ast.ClassDef()):
            for method in member(thing, "__call__" if thing.is_bound else "__init__"):
                yield from signatures(method)
        case Definition(node=ast.FunctionDef(args=args) | ast.AsyncFunctionDef(args=args)):
            positional = [None for _ in args.posonlyargs] + [None if it.arg[:2] == "__" else it.arg for it in args.args]
            yield Signature(positional[thing.is_bound :], {it.arg for it in args.args + args.kwonlyargs})


def look_up(folders: tuple[Path, ...], package: str, steps: list[str]) -> Answer:
    found: list[Thing] = [Module(package, folders)]
    for step in steps:
        found = [it for thing in found for it in member(thing, step)]
    exists = any(it is not Unknown.EXISTENCE for it in found) or (None if found else False)
    return Answer(exists, [it for thing in found for it in signatures(thing)])
