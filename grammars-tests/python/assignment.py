a = b = value
first, *middle, (x, y) = items
[p, q.r, s[0]] = 1, 2, 3
(alone) = 1
count += 1
limit: int = 3
declared: int
odd: compute() = 1
handler = lambda event, *, flag=False: event
if (found := a if b else c):
    del table[key], other
type(self).cache = build()
