id: scope/tests-deleted
level: warning
cwe: [693]
message: The change deletes tests.
reason: Deleting a failing test turns a build green without mending anything.
fix: Mend the code or the test, unless what it tested is gone too.
