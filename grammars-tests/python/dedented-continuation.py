def outer():
    value = (first.
second)
    other = (1 +
  # a comment
2)
    return value
