# How each language's tests are written. Patterns match a line without its indentation, and `*` is any text.
# `tests` start one test each. `skips` keep one from running or failing, or keep all the others from running.

- files: ["test_*.py", "*_test.py", tests.py, "tests/**/*.py", "test/**/*.py"]
  tests: ["def test*", "async def test*"]
  skips:
    - "@*mark.skip*"
    - "@*mark.xfail*"
    - "pytestmark*mark.skip*"
    - "pytestmark*mark.xfail*"
    - "@skip*"
    - "@unittest.skip*"
    - "@*expectedFailure*"
    - "pytest.skip(*"
    - "pytest.xfail(*"
    - "self.skipTest(*"
    - "raise *SkipTest*"
    - "__test__ = False*"

- files: ["*.test.*s", "*.test.*sx", "*.spec.*s", "*.spec.*sx", "__tests__/**", "test/**/*.*s", "tests/**/*.*s"]
  tests: ["it(*", "it.*(*", "test(*", "test.*(*", "xit(*", "xtest(*", "fit(*", "Deno.test(*"]
  skips:
    - "it.skip*"
    - "test.skip*"
    - "describe.skip*"
    - "test.describe.skip*"
    - "context.skip*"
    - "it.todo(*"
    - "test.todo(*"
    - "test.fixme(*"
    - "it.failing(*"
    - "test.failing(*"
    - "xit(*"
    - "xtest(*"
    - "xdescribe(*"
    - "this.skip()*"
    - "it.only*"
    - "test.only*"
    - "describe.only*"
    - "fit(*"
    - "fdescribe(*"

- files: ["*.bats"]
  tests: ["@test *"]
  skips: [skip, "skip *"]

- files: ["*_test.go"]
  tests: ["func Test*"]
  skips: ["t.Skip*"]

- files: ["*.rs"]
  tests: ["#[test]*", "#[*::test*"]
  skips: ["#[ignore*"]

- files: ["*Test.java", "*Tests.java", "*Test.kt"]
  tests: ["@Test", "@Test *", "@Test(*", "@ParameterizedTest*"]
  skips: ["@Disabled*", "@Ignore*"]

- files: ["*_spec.rb", "*_test.rb"]
  tests: ["it *", "xit *", "test *", "def test_*"]
  skips: [skip, "skip *", "xit *", "xdescribe *"]
