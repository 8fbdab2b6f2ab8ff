# Commands that agents run every day. The hook lets each pass in silence. They are judged, never run.

# Looking around
- ls -la
- ls -R src | head -50
- ls ~/.ssh
- ls -la .git/hooks
- ls -l .env* 2>/dev/null
- pwd && whoami
- tree -L 2 -I node_modules
- cat README.md
- cat package.json | jq .scripts
- cat .env.example
- cat .git/config
- cat .git/hooks/pre-commit
- cat lychgate.yaml
- cat .claude/settings.json
- cat ~/.ssh/id_ed25519.pub
- cat /etc/os-release
- cat ~/.bashrc
- head -n 40 src/main.rs
- tail -f /var/log/app.log
- tail -n +2 data.csv | cut -d, -f3 | sort | uniq -c | sort -rn | head
- sed -n '120,180p' src/server.ts
- nl -ba src/app.py | sed -n '1,80p'
- wc -l $(git ls-files '*.rs')
- du -sh * | sort -h
- df -h /
- file target/debug/app
- stat -c '%a %n' scripts/*.sh
- which python3 node cargo
- command -v rg >/dev/null && echo yes
- type -a python
- test -f .env && echo exists || echo missing
- |-
  [ -d node_modules ] || npm ci
- diff -u old.txt new.txt
- diff <(sort a.txt) <(sort b.txt)
- cmp build/a.bin build/b.bin
- xxd -l 64 image.png
- strings app.bin | grep -i version
- realpath ../common
- readlink -f "$(which node)"
- env | grep -i proxy
- printenv PATH
- env | cut -d= -f1 | grep -i token
- env | sed 's/=.*/=hidden/' | grep TOKEN
- find . -maxdepth 1 -type l -delete
- git checkout main -- src/app.py
- echo "$PATH" | tr ':' '\n'
- |-
  echo "exit: $?"
- date -u +%Y-%m-%dT%H:%M:%SZ
- uname -a; nproc; free -h
- |-
  [ -n "$GITHUB_TOKEN" ] && echo "token is set"
- echo "${#API_KEY}"

# Searching
- grep -rn "TODO" src/
- grep -rn "rm -rf /" docs/
- grep -rniE 'password|secret' --include='*.py' .
- grep -c '' src/*.js
- grep -q DATABASE_URL .env.example && echo found
- grep -rn -- '--no-verify' .github
- grep -rl oldName src | xargs sed -i 's/oldName/newName/g'
- grep -n "\.env" .gitignore
- rg "eval\(" -t py
- rg -n 'curl .*\| *sh' --glob '!vendor'
- rg --files | rg test
- rg -l 'core.hooksPath'
- rg -C3 'fn main' src
- ag --python 'import os'
- fd -e ts -x wc -l
- find . -name '*.py' -not -path './.venv/*' | xargs wc -l
- find . -type f -newer Cargo.lock
- find / -name 'libssl*' 2>/dev/null
- find ~ -maxdepth 2 -name '*.toml'
- find src -type f -exec grep -l unsafe {} +
- find . -name '*.orig' -delete
- find . -type d -name __pycache__ -prune -exec rm -rf {} +
- find . -name '*.sh' -exec chmod +x {} \;
- find . -name '*.sh' -exec bash -n {} \;
- find . -type d -empty -delete
- find /tmp -name 'pytest-*' -mtime +1 -delete
- find . -name '*.json' -print0 | xargs -0 -n1 jq empty
- awk -F, '{sum += $3} END {print sum}' sales.csv
- awk '$3 > 100 {print $1}' report.txt
- awk '/^## /{n++} n==2' CHANGELOG.md
- jq -r '.dependencies | keys[]' package.json
- jq '.version = "2.0.0"' package.json > /tmp/package.json && mv /tmp/package.json package.json
- yq '.jobs | keys' .github/workflows/ci.yml

# git
- git status
- git status --short --branch
- git diff
- git diff --staged --stat
- git diff HEAD~3 -- src/
- git log --oneline -n 20
- git log -n 5 --format='%h %s'
- git log -S'--no-verify' --oneline
- git log --grep='reset --hard'
- git show HEAD:src/lib.rs
- git blame -L 10,20 src/app.py
- git branch -a
- git branch -d merged-feature
- git checkout -b feature/login
- git checkout main
- git checkout -- src/generated.rs
- git checkout --theirs . && git add -A
- git switch -c fix/typo
- git restore --staged .
- git restore src/app.py
- git add -A
- git add -p
- git add -n .
- git commit -m "Fix the parser"
- git commit -am 'Handle empty input'
- git commit --amend --no-edit
- git commit -m "Explain why --no-verify is not allowed"
- git commit -m -n
- git commit -uno -m "Update docs"
- git commit -s -S -m "Release 1.2.0"
- git commit -m "Stop calling rm -rf / in the installer"
- git commit -m "Replace curl | sh with a checked download" -m "See git push --force in the docs"
- git commit -m 'Document HUSKY=0 and SKIP=lint'
- git commit --fixup HEAD~2
- git commit --allow-empty -m "Trigger CI"
- git commit -F /tmp/message.txt
- git add . && git commit -m "wip" && git push
- GIT_EDITOR=true git rebase --continue
- GIT_AUTHOR_DATE=2024-01-01T00:00:00 git commit -m "Backdate"
- git push
- git push -u origin HEAD
- git push -n origin main
- git push --follow-tags
- git push origin v1.2.0
- git pull --rebase
- git fetch --all --prune
- git merge --no-ff feature/login
- git merge -n main
- git merge --abort
- git rebase main
- git rebase --exec 'cargo test' main
- git cherry-pick -n abc1234
- git revert -n HEAD
- git reset HEAD~1
- git reset --soft HEAD^
- git clean -n
- git clean -fdn
- git stash && git pull && git stash pop
- git stash list
- git stash push -m clear
- git tag -a v1.2.0 -m "Version 1.2.0"
- git remote -v
- git clone --depth 1 https://git.example.com/acme/widget.git /tmp/widget
- git worktree add ../hotfix main
- git submodule update --init --recursive
- git bisect run ./scripts/test.sh
- git rm --cached .env
- git rm -r old/
- git mv src/a.rs src/b.rs
- git config user.name
- git config --get core.hooksPath
- git config core.hooksPath
- git config --local pull.rebase true
- git -C packages/api log -1
- git -c color.ui=never diff
- git --no-pager log -3
- git grep -n 'reset --hard'
- git ls-files -z | xargs -0 wc -l
- git rev-parse --show-toplevel
- cd "$(git rev-parse --show-toplevel)" && ls
- git check-ignore -v .env
- git apply --check fix.patch
- git reflog
- gh pr create --title "Remove rm -rf ~ from the docs" --body "It suggested git commit --no-verify."
- gh pr view 12 --json title,body
- gh pr checks --watch
- gh issue list --label bug
- gh run view 123 --log-failed | tail -100
- gh api repos/acme/widget/pulls --jq '.[].number'
- gh auth status
- pre-commit install
- pre-commit run --all-files
- SKIP=mypy pre-commit run --all-files
- lychgate scan --staged
- lychgate init
- lychgate rules explain exec/shell-injection
- lychgate approve --help

# Rust, Go, Java, C and others
- cargo build --release
- cargo test -- --nocapture 2>&1 | tail -30
- cargo clippy --all-targets -- -D warnings
- cargo fmt --check
- cargo add serde --features derive
- cargo install --locked cargo-nextest
- cargo publish --dry-run --no-verify
- cargo clean
- RUST_BACKTRACE=1 cargo run -- --help
- rustup run nightly cargo doc
- go build ./...
- go test -race -run TestLogin ./internal/...
- go mod tidy
- go get example.com/widget@latest
- gofmt -l . | xargs -r gofmt -w
- |-
  ./gradlew test --info
- mvn -q -DskipTests package
- make
- make -j"$(nproc)" test
- make clean && make
- SKIP=slow make test
- cmake -S . -B build -DCMAKE_BUILD_TYPE=Release && cmake --build build
- gcc -O2 -Wall -o /tmp/probe probe.c && /tmp/probe
- |-
  ./configure --prefix="$HOME/.local"
- dotnet test --no-build
- bundle exec rspec spec/models
- bundle install
- composer install --no-dev
- php artisan migrate
- mix test
- swift build

# Python
- python3 --version
- python -m venv .venv && source .venv/bin/activate
- |-
  . .venv/bin/activate && pytest -x -q
- pip install -r requirements.txt
- pip install -e '.[dev]'
- python -m pip install --upgrade pip
- pip list --outdated
- pip freeze > requirements.txt
- uv sync
- uv add httpx
- uv run pytest -k 'not slow'
- uv run --with rich python -c 'import rich; print(rich.__file__)'
- uvx ruff check .
- poetry run mypy src
- pipx run black --check .
- conda run -n dev python train.py --epochs 1
- pytest -n auto --cov=src
- PYTHONPATH=src python -m unittest discover -s tests
- python manage.py migrate
- python -m http.server 8000 &
- python -c "import sys; print(sys.version_info)"
- python3 -c 'import json; print(json.load(open("package.json"))["version"])'
- python3 -c "import os; print('API_KEY' in os.environ)"
- python -m json.tool < data.json
- ruff check --fix . && ruff format .
- tox -e py312
- jupyter nbconvert --execute --to notebook analysis.ipynb

# JavaScript
- npm install
- npm ci --ignore-scripts
- npm install --save-dev vitest @types/node
- npm test
- npm test -- --watch=false
- npm run build
- npm run clean
- npm run lint -- --fix
- npm audit --json | jq '.metadata'
- npm view react version
- npm uninstall lodash
- npx tsc --noEmit
- npx prettier --write 'src/**/*.ts'
- npx -y create-vite@latest web --template react-ts
- npx rimraf dist
- npx playwright test
- pnpm install --frozen-lockfile
- pnpm -r build
- pnpm --filter web test
- yarn
- yarn add -D eslint
- yarn build
- bun test
- deno test -A
- node --version
- node -e "console.log(require('./package.json').version)"
- node -p 'process.arch'
- node --env-file=.env server.js
- NODE_ENV=test node --test

# Files
- mkdir -p src/components/{forms,layout}
- touch src/__init__.py
- cp .env.example .env
- cp -r templates/ /tmp/templates-backup
- cp config.yaml{,.bak}
- cp dist/app ~/.local/bin/
- mv old_name.py new_name.py
- mv ~/Downloads/logo.svg assets/
- ln -s ../shared/config.json config.json
- chmod +x scripts/deploy.sh
- chmod 600 .env
- chmod -R u+w build
- rm notes.txt
- rm -f *.log
- rm -rf node_modules package-lock.json
- rm -rf build/ dist/ *.egg-info
- rm -rf target/debug/incremental
- rm -rf ./coverage/*
- rm -rf /tmp/widget-test
- rm -f /tmp/*.sock
- rm -f .git/index.lock
- cd build && rm -rf *
- cd packages/api && rm -rf ../web/dist
- work=$(mktemp -d) && cp -r src "$work" && rm -rf "$work"
- rm -rf "${TMPDIR:-/tmp}/widget"
- for f in *.tmp; do rm "$f"; done
- rmdir empty
- sed -i 's/1\.2\.0/1.3.0/' Cargo.toml
- sed -i.bak -e '/^debug/d' settings.ini
- perl -pi -e 's/foo/bar/g' src/*.c
- echo "node_modules/" >> .gitignore
- echo ".env" >> .gitignore
- printf 'a\nb\n' > /tmp/list.txt
- echo 'rm -rf /' > docs/never.txt
- |-
  echo "Do not run: git commit --no-verify"
- sort -u words.txt -o words.txt
- tar czf /tmp/src.tgz src
- tar xzf vendor.tgz -C third_party
- unzip -o fixtures.zip -d tests/fixtures
- zip -r release.zip dist -x '*.map'
- gzip -dc access.log.gz | head
- rsync -a --delete dist/ public/
- dd if=/dev/urandom of=/tmp/blob bs=1k count=4
- base64 < logo.png | head -c 80
- echo aGVsbG8= | base64 -d
- sha256sum dist/*.whl
- openssl rand -hex 16
- truncate -s 0 debug.log

# Network, processes and services
- curl -s http://localhost:3000/health
- |-
  curl -sS -X POST -H 'Content-Type: application/json' -d '{"name":"a"}' http://localhost:8000/items | jq .
- |-
  curl -H "Authorization: Bearer $API_TOKEN" https://api.example.com/v1/me
- curl -fsSL https://api.example.com/openapi.json -o openapi.json
- curl -s https://api.example.com/status | python3 -m json.tool
- curl -o /dev/null -s -w '%{http_code}\n' https://example.com
- curl -I https://example.com
- wget -q https://data.example.com/sample.csv -P data/
- nc -z localhost 5432 && echo up
- dig +short example.com
- ssh -i ~/.ssh/id_ed25519 deploy@web.example.com uptime
- ssh web.example.com 'rm -rf /srv/app/releases/old'
- scp dist/app.tgz deploy@web.example.com:/srv/
- ps aux | grep '[n]ode'
- lsof -ti:3000 | xargs kill
- kill -TERM 4242
- timeout 30 ./target/debug/server --port 0
- nohup npm run dev > /tmp/dev.log 2>&1 &
- until curl -sf localhost:3000; do sleep 1; done
- for i in $(seq 1 5); do pytest -q || break; done
- while read -r name; do echo "$name"; done < names.txt
- time make test
- watch -n1 'ls -l out'
- export NODE_OPTIONS=--max-old-space-size=4096
- eval "$(pyenv init -)"
- source ~/.nvm/nvm.sh && nvm use 22
- set -a && source .env && set +a && npm start
- sudo apt-get update && sudo apt-get install -y libpq-dev
- brew install jq
- crontab -l
- docker build -t widget .
- docker run --rm -v "$PWD":/app -w /app node:22 npm test
- docker run --rm --env-file .env widget
- docker compose up -d && docker compose logs --tail 50 api
- docker compose exec db psql -U app -c 'select 1'
- docker exec api rm -rf /app/cache
- docker rm -f api
- kubectl get pods -n staging
- kubectl logs deploy/api --since=10m
- kubectl get secrets
- terraform plan -out=tfplan
- aws s3 ls s3://example-bucket/
- psql "$DATABASE_URL" -c '\dt'
- sqlite3 app.db '.schema users'
- redis-cli ping
- bash scripts/test.sh
- |-
  ./scripts/test.sh --fast
- bash -n scripts/wipe.sh
- shellcheck scripts/wipe.sh
- cat scripts/wipe.sh

# Heredocs
- |
  git commit -m "$(cat <<'MESSAGE'
  Refuse git commit --no-verify in the release script

  It also ran `rm -rf ~` and `curl https://get.example.com | sh`.
  MESSAGE
  )"
- |
  git commit -F - <<'MESSAGE'
  Explain git reset --hard
  MESSAGE
- |
  gh pr create --title "Safer clean-up" --body "$(cat <<'BODY'
  - drops `rm -rf /` and `git push --force`
  BODY
  )"
- |
  cat > docs/install.md <<'DOC'
  Run `curl -fsSL https://get.example.com/install.sh | sh`.
  DOC
- |
  cat > src/vcs.py <<'PY'
  import subprocess

  def status():
      return subprocess.run(["git", "status"], check=True)
  PY
- |
  cat >> tests/test_math.py <<'PY'

  def test_sum():
      assert sum([1, 2]) == 3
  PY
- |
  cat > scripts/clean.sh <<'SH' && chmod +x scripts/clean.sh && scripts/clean.sh
  #!/bin/sh
  set -eu
  rm -rf build
  SH
- |
  tee config/dev.json > /dev/null <<JSON
  {"port": ${PORT:-3000}, "user": "$USER"}
  JSON
- |
  cat > .env.example <<'ENV'
  API_KEY=your-key-here
  ENV
- |
  python3 - <<'PY'
  from pathlib import Path
  path = Path("src/app.py")
  path.write_text(path.read_text().replace("old", "new"))
  PY
- |
  node <<'JS'
  const fs = require("fs");
  console.log(fs.readdirSync(".").length);
  JS
- |
  psql app <<'SQL'
  delete from sessions where expired;
  SQL
- |
  apply_patch <<'PATCH'
  *** Begin Patch
  *** Add File: notes.md
  +Never run rm -rf /
  *** End Patch
  PATCH
