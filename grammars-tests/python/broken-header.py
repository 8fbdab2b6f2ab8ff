def broken(a, b
    inside(a)


def also_broken(:
    pass


value = = 1
text = "unfinished
last = os.
import sys
sys.exit()
