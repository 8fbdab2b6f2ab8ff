match command:
    case "start" | "go" | -1 | None:
        start()
    case Mode.FAST if ready:
        fast()
    case ("a" | "b") as letter:
        use(letter)
    case [first, *rest]:
        pass
    case {"name": name, **others}:
        pass
    case Point(x, y=down):
        pass
    case a, b:
        pass
    case other:
        pass
    case _:
        pass
