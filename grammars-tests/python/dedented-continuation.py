def outer():
    value = (first.
second)
    other = (1 +
  # a comment
2)
    return value


class Outer:
    def method(self):
        def inner():
            (first.
        second)
            (first.
        call(
        ))
            last()
        for item in items:
            use(item)
