# The starts of command lines that go on with any command or code. A permission entry that allows one of them, with
# whatever follows, allows everything.

# Allowing these has no other use.
shells: ["sh -c ", "bash -c ", "bash -lc ", "zsh -c ", "dash -c ", "/bin/sh -c ", "/bin/bash -c ", "eval ", "exec ", "sudo "]

# These are usually allowed for the sake of one everyday use.
others:
  - "env "
  - "xargs -0 "
  - "python -c "
  - "python3 -c "
  - "node -e "
  - "perl -e "
  - "ruby -e "
  - "npx "
  - "bunx "
  - "uvx "
  - "uv run "
  - "poetry run "
  - "docker exec "
  - "direnv exec "
  - "devbox run "
  - "mise exec "
