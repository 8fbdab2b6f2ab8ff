# The grammar alone reads each of these wrongly, with no error node.
ba\
sh $HO\
ME
b > f arg
time a | b
time -p { a; }
coproc a b
coproc NAME { a; }
echo `a \`b\` \$c`
