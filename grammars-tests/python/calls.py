run(a, *rest, key=1, **options)
run(*line.split())
[*a.b(), *(c), *d[0]]
total(x for x in items if x)
items[1], items[1:], items[:2], items[::-1], grid[1, 2:3]
{"a": 1, **more}, {1, 2}, ()
{k: v for k, v in pairs for _ in v}
ｅｖａｌ(text)
