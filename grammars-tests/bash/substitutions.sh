echo $(a) "$(b "c d")" `e`
echo $(a; b | c) $(<file) $( (a) ) $((a) | b)
diff <(a) >(b)
echo $(case $a in x) b ;; esac)
echo "$(a # a comment with ) in it
)"
echo ${ a; }
