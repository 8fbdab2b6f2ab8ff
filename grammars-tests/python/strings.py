"""A docstring leaves nothing."""
escapes = "\x41\101\u0042\U00000043\n\'\q\N{DASH}"
raw = r"\n\"", R'\\', br"\x41", r"""a\\"""
data = b"\xff\777\u0041"
joined = "a" 'b' f"{c}" ""
continued = "a\
b"
lines = '''one
two'''
