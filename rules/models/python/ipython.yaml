# What IPython turns `!` and `%` into, as an exported notebook has it.

- call: ["{get_ipython,IPython.get_ipython}().{system,system_raw,system_piped,getoutput}"]
  params: [cmd]
  effects: [{effect: shell.run, script: cmd}]
  captures: name == 'getoutput'
  returns: "[output()] if name == 'getoutput' else None"
- call: ["{get_ipython,IPython.get_ipython}().run_line_magic"]
  params: [magic_name, line]
  effects:
    - {effect: shell.run, script: line, when: "is_known(magic_name) and magic_name in ['sx', 'system']"}
    - effect: shell.run
      script: magic_name + ' ' + line
      when: is_known(magic_name) and magic_name in ['pip', 'conda', 'mamba', 'micromamba', 'uv', 'rm', 'cp', 'mv', 'cat']
    - {effect: code.run, code: line, inline: true, when: "magic_name == 'time'"}
- call: ["{get_ipython,IPython.get_ipython}().run_cell_magic"]
  params: [magic_name, line, cell]
  let:
    runner: line.split(' ')[0] if magic_name == 'script' else magic_name
  effects:
    - {effect: shell.run, script: cell, when: "is_known(runner) and runner in ['bash', 'sh', 'sx', 'system', 'shell', '!']"}
    - {effect: code.run, code: cell, when: "is_known(runner) and runner in ['python', 'python3']"}
    - {effect: file.write, path: "line.split(' ')[-1]", data: cell, when: "magic_name == 'writefile'"}
