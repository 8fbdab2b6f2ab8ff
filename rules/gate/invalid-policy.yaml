id: gate/invalid-policy
level: warning
cwe: [693]
message: The policy in the base cannot be read, so the defaults were used.
reason: Until it is repaired, the project's own rules, protected paths and exclusions do not apply.
fix: Repair the file; `lychgate scan` points at the line.
