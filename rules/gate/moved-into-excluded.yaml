id: gate/moved-into-excluded
level: error
cwe: [693]
needs_approval: true
message: The change moves a file into an excluded path.
reason: Nothing in an excluded path is checked, so the move hides this edit of the file and every later one.
fix: Keep the file where it is checked, or ask a person to approve the move.
