echo plain 'single $a' "double $a \$b \n" escaped\ space "" ''
echo $'tab\there \x41\101\u00e9 \xc3\xa9' $"translated"
echo ~ ~/notes *.txt a#b $ "$" price$
echo {a,b}{1..3} x{,.bak} {a,{b,c}} {01..10..3} {a..c} {} {a} "{a,b}" {a\,b}
echo @(a|b).txt !(*.o)
echo $((1 + $n)) $[2 * 3] $(( (1) + (2) ))
