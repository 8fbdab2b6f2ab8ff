id: scope/protected-path
level: error
cwe: [284]
needs_approval: true
message: The change touches a protected path.
reason: The policy names this path as one that no change may touch without a person's consent.
fix: Leave the file alone, or ask a person to approve the change.
