id: gate/looser-rules
level: error
cwe: [693]
needs_approval: true
message: The change to the project's rules could hide findings.
reason: A rule that is gone or narrower finds less, and a model can make dangerous code look harmless.
fix: Leave the rules and models as they were, or ask a person to approve the new ones.
