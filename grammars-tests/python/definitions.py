@app.route("/")
@cached
async def view(a, /, b: int = 1, *args: str, c, d: Annotated[str, Query()] = None, **kwargs) -> str:
    global counter
    return await fetch(a)


def numbers(limit: int | None, kind: t.Literal["a", "b"]):
    def inner():
        nonlocal limit
    yield 1
    yield from inner()


class Job(Base, metaclass=Meta):
    """Documented."""

    retries = 3
    name: str

    def __init__(self): ...

    @staticmethod
    def make(): pass

    @classmethod
    def load(cls): pass

    @functools.cached_property
    def size(self): pass

    @size.setter
    def size(self, value): pass

    if debug:
        verbose = True
