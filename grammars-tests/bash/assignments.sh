a=1 b= c=$d"e"
LANG=C PATH+=:/opt sort
list=(one "two three" # a comment
  {4,5})
list+=(six)
list[2 + 1]=seven
declare -A table=([key]=value ["two words"]=$a)
local x=$1 y
echo z=1
