if a:
    one()
elif b:
    pass
else:
    two()
for key, value in items:
    continue
else:
    done()
while busy():
    break
try:
    risky()
except (OSError, ValueError) as error:
    raise Failed() from error
except pick():
    raise
else:
    fine()
finally:
    close()
try:
    many()
except* OSError as group:
    pass
with open(a) as f, lock, pair() as (x, y):
    f.read()
with (a if b else c as d, e as self.f):
    pass
assert ready, "not ready"
