# What `lychgate fix` makes of a file. A row without `after` has a finding, and must be left alone.

# A command becomes a list of arguments.
- file: a.py
  before: |
    import subprocess
    def run(name):
        subprocess.run(f"gzip -9 {name}", shell=True, check=True)
  after: |
    import subprocess
    def run(name):
        subprocess.run(["gzip", "-9", str(name)], check=True)
- file: a.py
  before: |
    import subprocess
    def run(name):
        subprocess.call(
            'gzip ' + name + '.tar',
            shell=True,
        )
  after: |
    import subprocess
    def run(name):
        subprocess.call(
            ['gzip', f'{name}.tar'],
        )
- file: a.py
  before: |
    import subprocess
    def run(name):
        subprocess.check_output("grep -c 'a b: %s' notes" % name, shell=True)
  after: |
    import subprocess
    def run(name):
        subprocess.check_output(["grep", "-c", f"a b: {name}", "notes"])
- file: a.py
  before: |
    import subprocess
    def run(name):
        line = "cp {} {}".format(name.old, name.new)
        return subprocess.Popen(line, cwd="out", shell=True)
  after: |
    import subprocess
    def run(name):
        line = ["cp", str(name.old), str(name.new)]
        return subprocess.Popen(line, cwd="out")
- file: a.ts
  before: |
    import { execSync } from "node:child_process";
    export async function run(name: string) {
      execSync(`gzip --suffix=${name} "my notes"`, { cwd: "out" });
    }
  after: |
    import { execFileSync } from "node:child_process";
    export async function run(name: string) {
      execFileSync("gzip", [`--suffix=${name}`, "my notes"], { cwd: "out" });
    }
- file: a.ts
  before: |
    import { execSync } from "node:child_process";
    export async function run(name: string) {
      execSync("gzip " + name);
      execSync("ls | wc");
    }
  after: |
    import { execSync, execFileSync } from "node:child_process";
    export async function run(name: string) {
      execFileSync("gzip", [String(name)]);
      execSync("ls | wc");
    }
- file: a.ts
  before: |
    import { execSync } from "node:child_process";
    export async function run(name: string) {
      execSync(`gzip ${name}`);
      execSync(`stat ${name}`);
      execSync(`file ${name}`);
      execSync(`touch ${name}`);
    }
  after: |
    import { execFileSync } from "node:child_process";
    export async function run(name: string) {
      execFileSync("gzip", [String(name)]);
      execFileSync("stat", [String(name)]);
      execFileSync("file", [String(name)]);
      execFileSync("touch", [String(name)]);
    }
- file: a.js
  before: |
    const cp = require('child_process');
    exports.run = (name) => cp.exec(`du '${name}'`, () => {});
  after: |
    const cp = require('child_process');
    exports.run = (name) => cp.execFile('du', [String(name)], () => {});
- file: a.py
  before: |
    import os
    def run(name):
        os.system("git add '%s'" % name.path)  # staged
        os.system(f"gzip {name}")
  after: |
    import subprocess
    def run(name):
        subprocess.call(["git", "add", str(name.path)])  # staged
        subprocess.call(["gzip", str(name)])
- file: a.py
  before: |
    import os
    os.system("gzip " + os.environ["LOG"])
  after: |
    import subprocess
    import os
    subprocess.call(["gzip", os.environ["LOG"]])
- file: a.mjs
  before: |
    import { exec } from "child_process";
    import { promisify } from "util";
    const execAsync = promisify(exec);
    const quiet = { timeout: 500 };
    export const size = (name) => execAsync(`du ${name}`, quiet);
    export const kind = async (name) => await execAsync(`file "${name}"`);
  after: |
    import { execFile } from "child_process";
    import { promisify } from "util";
    const execFileAsync = promisify(execFile);
    const quiet = { timeout: 500 };
    export const size = (name) => execFileAsync("du", [String(name)], quiet);
    export const kind = async (name) => await execFileAsync("file", [String(name)]);

# Where the shell is needed, Python escapes the value.
- file: a.py
  before: |
    import subprocess
    def run(name):
        subprocess.run(f"cat {name} | wc", shell=True)
  after: |
    import shlex
    import subprocess
    def run(name):
        subprocess.run(f"cat {shlex.quote(str(name))} | wc", shell=True)

# The shell does something, or the value may be more than one word.
- file: a.ts
  before: |
    import { execSync } from "node:child_process";
    export async function run(name: string) {
      execSync(`ls ${name}/*`);
    }
- file: a.ts
  before: |
    import { execSync } from "node:child_process";
    export async function run(name: string) {
      execSync(`cat ${name} > out`);
    }
- file: a.ts
  before: |
    import { execSync } from "node:child_process";
    export async function run(name: string) {
      execSync(`ls "$HOME/${name}"`);
    }
- file: a.ts
  before: |
    import { execSync } from "node:child_process";
    export async function run(name: string) {
      execSync(`cd ${name}`);
    }
- file: a.ts
  before: |
    import { execSync } from "node:child_process";
    export async function run(name: string) {
      execSync(`npm view ${name}`);
    }
- file: a.ts
  before: |
    import { execSync } from "node:child_process";
    export async function run(name: string) {
      execSync(`A=1 ls ${name}`);
    }
- file: a.ts
  before: |
    import { execSync } from "node:child_process";
    export async function run(name: string) {
      execSync(`ls ${name.flags}`);
    }
- file: a.ts
  before: |
    import { execSync } from "node:child_process";
    export async function run(name: string) {
      execSync(`ls ${JSON.stringify(name)}`);
    }
- file: a.ts
  before: |
    import { execSync } from "node:child_process";
    export async function run(name: string) {
      execSync(`ls ${await name}`);
    }
- file: a.ts
  before: |
    import { execSync } from "node:child_process";
    export async function run(name: string) {
      execSync(`ssh host ls ${name}`);
    }
- file: a.ts
  before: |
    import { execSync } from "node:child_process";
    export async function run(name: string) {
      const all = [name, "-l"].join(" ");
      execSync(`ls ${all}`);
    }
- file: a.ts
  before: |
    import { execSync } from "node:child_process";
    export async function run(name: string) {
      const long = name ? "-l" : "";
      execSync(`ls ${long} ${name}`);
    }
- file: a.ts
  before: |
    import { execSync } from "node:child_process";
    export async function run(name: string) {
      execSync(`ls ${name}`, { shell: "zsh" });
    }
- file: a.py
  before: |
    import subprocess
    def run(name):
        subprocess.run("ls %s" % name, shell=True, executable="zsh")
- file: a.py
  before: |
    import subprocess
    def run(name):
        subprocess.run(f"ls {name!r}", shell=True)
- file: a.py
  before: |
    import subprocess
    def run(name):
        line = "ls %s" % name
        subprocess.run(line, shell=True)
        print("ran " + line)
- file: a.py
  before: |
    import subprocess
    def run(name):
        subprocess.run(f"ls {name.flags}", shell=True)
- file: a.py
  before: |
    import subprocess
    def run(name):
        subprocess.run("ls " + " ".join(name), shell=True)

# Event text moves to a variable of the step.
- file: .github/workflows/a.yml
  before: |
    on: [issues, workflow_dispatch]
    jobs:
      a:
        runs-on: ubuntu-latest
        steps:
          - run: echo "Got ${{ github.event.issue.title }}"
  after: |
    on: [issues, workflow_dispatch]
    jobs:
      a:
        runs-on: ubuntu-latest
        steps:
          - env:
              ISSUE_TITLE: ${{ github.event.issue.title }}
            run: echo "Got ${ISSUE_TITLE}"
- file: .github/workflows/a.yml
  before: |
    on: [issues, workflow_dispatch]
    jobs:
      a:
        runs-on: ubuntu-latest
        steps:
          - name: Greet
            run: |
              # It's new.
              echo ${{ github.event.issue.title }} '${{ github.event.issue.body }}'
              echo 'a ${{ github.event.issue.title }} b' "$(echo ${{ github.event.issue.body }})"
            env:
              A: b
  after: |
    on: [issues, workflow_dispatch]
    jobs:
      a:
        runs-on: ubuntu-latest
        steps:
          - name: Greet
            run: |
              # It's new.
              echo "${ISSUE_TITLE}" "${ISSUE_BODY}"
              echo 'a '"${ISSUE_TITLE}"' b' "$(echo "${ISSUE_BODY}")"
            env:
              A: b
              ISSUE_TITLE: ${{ github.event.issue.title }}
              ISSUE_BODY: ${{ github.event.issue.body }}
- file: .github/workflows/a.yml
  before: |
    on: issues
    jobs:
      a:
        runs-on: ubuntu-latest
        steps:
          - run: echo "${{ github.event.issue.title }}" "${{ github.event.issue.body }}"
          - env:
              A: |
                one

                two

            run: echo "${{ github.event.issue.title }}"
  after: |
    on: issues
    jobs:
      a:
        runs-on: ubuntu-latest
        steps:
          - env:
              ISSUE_TITLE: ${{ github.event.issue.title }}
              ISSUE_BODY: ${{ github.event.issue.body }}
            run: echo "${ISSUE_TITLE}" "${ISSUE_BODY}"
          - env:
              A: |
                one

                two
              ISSUE_TITLE: ${{ github.event.issue.title }}

            run: echo "${ISSUE_TITLE}"
- file: .github/workflows/a.yml
  before: |
    on: [issues, workflow_dispatch]
    jobs:
      a:
        runs-on: ubuntu-latest
        steps:
          - env:
              T: ${{ github.event.issue.title }}
            run: echo "${{ github.event.issue.title }}"
  after: |
    on: [issues, workflow_dispatch]
    jobs:
      a:
        runs-on: ubuntu-latest
        steps:
          - env:
              T: ${{ github.event.issue.title }}
            run: echo "${T}"
- file: .github/workflows/a.yml
  before: |
    on: [issues, workflow_dispatch]
    jobs:
      a:
        runs-on: ubuntu-latest
        steps:
          - run: echo "${{ inputs.tag }}"
  after: |
    on: [issues, workflow_dispatch]
    jobs:
      a:
        runs-on: ubuntu-latest
        steps:
          - env:
              INPUTS_TAG: ${{ inputs.tag }}
            run: echo "${INPUTS_TAG}"

# The variable would be read differently, or run all the same.
- file: .github/workflows/a.yml
  before: |
    on: [issues, workflow_dispatch]
    jobs:
      a:
        runs-on: windows-latest
        steps:
          - run: echo "${{ github.event.issue.title }}"
- file: .github/workflows/a.yml
  before: |
    on: [issues, workflow_dispatch]
    jobs:
      a:
        runs-on: ${{ matrix.os }}
        steps:
          - run: echo "${{ github.event.issue.title }}"
- file: .github/workflows/a.yml
  before: |
    on: [issues, workflow_dispatch]
    jobs:
      a:
        runs-on: ubuntu-latest
        steps:
          - run: |
              cat <<'END'
              ${{ github.event.issue.title }}
              END
- file: .github/workflows/a.yml
  before: |
    on: [issues, workflow_dispatch]
    jobs:
      a:
        runs-on: ubuntu-latest
        steps:
          - run: sh -c "echo ${{ github.event.issue.title }}"
- file: .github/workflows/a.yml
  before: |
    on: [issues, workflow_dispatch]
    jobs:
      a:
        runs-on: ubuntu-latest
        steps:
          - run: "echo ${{ github.event.issue.title }}"
- file: .github/workflows/a.yml
  before: |
    on: [issues, workflow_dispatch]
    jobs:
      a:
        runs-on: ubuntu-latest
        steps:
          - run: ls ${{ inputs.files }}

# A value is bound, with the placeholder of the driver that the file imports.
- file: a.py
  before: |
    import sqlite3
    def find(conn, name, age):
        return conn.execute(f"SELECT * FROM pets WHERE name = '{name}' AND age > {age}")
  after: |
    import sqlite3
    def find(conn, name, age):
        return conn.execute("SELECT * FROM pets WHERE name = ? AND age > ?", (str(name), age))
- file: a.py
  before: |
    import psycopg2
    def find(conn, name, age):
        query = "SELECT * FROM pets WHERE name LIKE '%" + name + "%'"
        conn.cursor().execute(query)
  after: |
    import psycopg2
    def find(conn, name, age):
        query = "SELECT * FROM pets WHERE name LIKE %s"
        conn.cursor().execute(query, (f"%{name}%",))
- file: a.py
  before: |
    import sqlite3
    def find(conn, name, age):
        conn.execute("""
            INSERT INTO "pets" (name, kind)
            VALUES ('%s', 'cat')
        """ % name)
  after: |
    import sqlite3
    def find(conn, name, age):
        conn.execute("""
            INSERT INTO "pets" (name, kind)
            VALUES (?, 'cat')
        """, (str(name),))
- file: a.js
  before: |
    const db = new (require("pg").Pool)();
    exports.find = (name, age) => {
      return db.query(`DELETE FROM pets WHERE name = '${name}' OR age = ${age}`);
    };
  after: |
    const db = new (require("pg").Pool)();
    exports.find = (name, age) => {
      return db.query("DELETE FROM pets WHERE name = $1 OR age = $2", [String(name), age]);
    };
- file: a.js
  before: |
    const db = require("mysql2").createPool();
    exports.find = (name, age) => {
      db.query("SELECT * FROM pets WHERE name = '" + name + "'", () => {});
    };
  after: |
    const db = require("mysql2").createPool();
    exports.find = (name, age) => {
      db.query("SELECT * FROM pets WHERE name = ?", [String(name)], () => {});
    };
- file: a.py
  before: |
    import sqlite3
    def find(conn, name):
        conn.execute(f"SELECT * FROM pets WHERE name LIKE '{name[1:]}%'")
  after: |
    import sqlite3
    def find(conn, name):
        conn.execute("SELECT * FROM pets WHERE name LIKE ?", (f"{name[1:]}%",))

# The driver is not known, or not every hole is a value that it can bind.
- file: a.py
  before: |
    import vendor
    def find(conn, name, age):
        conn.execute(f"SELECT * FROM pets WHERE name = '{name}'")
- file: a.py
  before: |
    import sqlite3, psycopg2
    def find(conn, name, age):
        conn.execute(f"SELECT * FROM pets WHERE name = '{name}'")
- file: a.py
  before: |
    import sqlalchemy
    def find(conn, name, age):
        conn.execute(f"SELECT * FROM pets WHERE name = '{name}'")
- file: a.py
  before: |
    import sqlite3
    def find(conn, name, age):
        conn.execute(f"SELECT * FROM pets WHERE name = '{name}' ORDER BY {age}")
- file: a.py
  before: |
    import sqlite3
    def find(conn, name, age):
        conn.execute(f"SELECT * FROM pets WHERE name = '{name}' AND age = ?", (age,))
- file: a.py
  before: |
    import sqlite3
    def find(conn, name, age):
        conn.executescript(f"DELETE FROM pets WHERE name = '{name}'")
- file: a.py
  before: |
    import psycopg2
    def find(conn, name, age):
        conn.execute(f"SELECT * FROM pets WHERE name = '{name}' AND kind LIKE 'c%'")
- file: a.py
  before: |
    import psycopg2
    def find(conn, name, age):
        conn.execute(f"SELECT * FROM pets WHERE born > now() - INTERVAL '{age} days'")
- file: a.py
  before: |
    import sqlite3
    def find(conn, name, age):
        age = age or "NULL"
        conn.execute(f"UPDATE pets SET age = {age} WHERE name = '{name}'")
- file: a.py
  before: |
    import sqlite3
    def find(conn, name, age):
        conn.execute(f"SELECT kind FROM pets GROUP BY kind HAVING count(*) > {age}")

# A safer loader.
- file: a.py
  before: |
    import yaml
    yaml.load(open('a'))
    yaml.load(open('b'), yaml.Loader)
  after: |
    import yaml
    yaml.safe_load(open('a'))
    yaml.load(open('b'), yaml.SafeLoader)
- file: a.py
  before: |
    import torch
    torch.load('a.pt')
  after: |
    import torch
    torch.load('a.pt', weights_only=True)
