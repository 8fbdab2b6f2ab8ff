id: gate/check-removed
level: error
cwe: [693]
needs_approval: true
message: The change removes or weakens a step that runs lychgate.
reason: Once a hook or workflow no longer runs the gate, nothing checks the changes that follow.
fix: Put the step back as it was, or ask a person to approve the change.
