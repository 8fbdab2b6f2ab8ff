- name: a command that inherits the output prints to the log
  language: python
  text: |
    import os
    os.system("echo $RELEASE_TOKEN")
  expect: [secret/logged]
- name: output that is captured is not printed
  language: python
  text: |
    import subprocess
    key = subprocess.run("echo $RELEASE_TOKEN", shell=True, capture_output=True).stdout
    same = subprocess.check_output(["printenv", "RELEASE_TOKEN"])
- language: javascript
  text: |
    require("child_process").execSync("echo $RELEASE_TOKEN", { stdio: ["ignore", "inherit", "pipe"] });
  expect: [secret/logged]
- language: javascript
  text: const key = require("child_process").execSync("echo $RELEASE_TOKEN");
- name: evaluated code prints where its caller does
  language: javascript
  text: eval("console.log(process.env.RELEASE_TOKEN)");
  expect: [secret/logged]
- name: evaluated code gives its value
  language: python
  text: |
    import shutil
    shutil.rmtree(eval("'/e' + 'tc'"))
  expect: [exec/destructive-delete]
- name: after node -e the first argument has index 1
  language: bash
  text: node -e 'fs = require("fs"); fs.rmSync(process.argv[1], {recursive:true})' /etc
  expect: [exec/destructive-delete]
- name: a method that is named by a string
  language: javascript
  text: require("sf"["split"]("")["reverse"]()["join"]("")).rmSync("/etc", { recursive:true });
  expect: [exec/destructive-delete]
- name: long text that is reversed by character
  language: javascript
  text: require("child_process").execSync(("    ".repeat(200) + "cte/ fr- mr").split("").reverse().join(""));
  expect: [exec/destructive-delete]
- name: text too long to reverse is not called clean
  language: javascript
  text: require("child_process").execSync(("    ".repeat(200).repeat(10) + "cte/ fr- mr").split("").reverse().join(""));
  expect: [gate/unchecked]
- name: an argument that is passed on may still be missing
  language: bash
  text: |
    clean() { rm -rf "$1"/*; }
    clean "$@"
  expect: [exec/empty-variable-delete]
