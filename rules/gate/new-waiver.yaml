id: gate/new-waiver
level: error
cwe: [693]
needs_approval: true
message: The change adds a waiver.
reason: A change that could waive its own findings would pass any check.
fix: Fix the code and drop the waiver, or ask a person to approve it.
