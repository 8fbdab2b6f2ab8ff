cat <<PLAIN
"$a" \$b $(c) \n \
PLAIN
PLAIN
cat <<'QUOTED'
$a $(b)
QUOTED
cat <<-\TABS
	indented
	TABS
a=$(cat <<INSIDE
)
INSIDE
)
b=$(cat <<CLOSED
text
CLOSED)
c=$(cat <<AFTER)
text
AFTER
d
