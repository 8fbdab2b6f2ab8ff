id: exec/argument-in-script
level: warning
cwe: [78, 94]
message: An argument or input is pasted into text that is then run as code.
reason: The text is parsed after the value is pasted in, so the value can end the command and start another.
fix: Keep the text constant and pass the value beside it, as in `sh -c '… "$1"' sh "$value"`.
fix_in:
  powershell: Run the command with the call operator, as in `& $program $argument`, and not with `Invoke-Expression`.
  workflow: Set a variable to it under the step's `env`, or your CI's equivalent, and read that in the script, as `"$NAME"` in a shell.
match:
  - {effect: shell.run, language: bash, script: {from: caller}, only_assigns: {not: true}}
  - {effect: code.run, language: bash, code: {from: caller}}
edits: {language: bash, recipe: step_variable}
examples:
  flag:
    - bash: eval "ls -l $1"
    - bash: sh -c "wc -l $1"
    - bash: |
        read -r name
        python3 -c "print('$name'.upper())"
    - .github/workflows/deploy.yml: |
        on:
          workflow_dispatch:
            inputs:
              target: {type: string}
        jobs:
          deploy:
            runs-on: ubuntu-latest
            steps:
              - run: ./deploy ${{ inputs.target }}
  pass:
    - bash: sh -c 'wc -l "$1"' sh "$1"
    - bash: python3 -c 'import sys; print(sys.argv[1].upper())' "$1"
    - bash: eval "value=\${$1}"
    - bash: eval "$(direnv export bash)"
    - bash: exec "$@"
