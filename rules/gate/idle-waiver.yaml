id: gate/idle-waiver
level: note
cwe: [693]
message: This waiver hides nothing.
reason: It tells the reader of a risk that is not there, and may have been meant for another line or rule.
fix: Remove it, or put it on the finding's line or alone on the line above.
