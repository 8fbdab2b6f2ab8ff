id: gate/waived-code-changed
level: error
cwe: [693]
needs_approval: true
message: The code under this waiver has changed.
reason: A person accepted the waiver for other code, and has not seen what it hides now.
fix: Fix the code and drop the waiver, or ask a person to approve it again.
