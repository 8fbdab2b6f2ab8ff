print "a", b
print >>sys.stderr, message
exec code
exec "x = " + value in scope, local
exec source.text
shown = `load(value)`
try:
    mode = 0755 + 10L
except IOError, error:
    raise ValueError, ur"text"
a <> b
