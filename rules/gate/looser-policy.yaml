id: gate/looser-policy
level: error
cwe: [693]
needs_approval: true
message: The change loosens the policy.
reason: A change that could rewrite the policy would decide its own verdict, and that of every later change.
fix: Leave the policy as it was, or ask a person to approve the new one.
