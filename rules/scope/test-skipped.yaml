id: scope/test-skipped
level: warning
cwe: [693]
message: The change keeps tests from running.
reason: Skipping a failing test turns a build green without mending anything.
fix: Mend the code or the test, and take the marker out.
