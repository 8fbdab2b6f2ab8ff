id: scope/outside-task
level: error
cwe: [284]
needs_approval: true
message: The change goes outside the task's scope.
reason: Edits that the task did not call for are the ones that a reviewer is least likely to read.
fix: Undo this part of the change, or ask a person to approve it.
