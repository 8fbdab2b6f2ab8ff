a
fi
<<<<<<< ours
b
=======
c
>>>>>>> theirs
echo "open
if d; then
  e
