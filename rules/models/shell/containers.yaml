# Container engines and clusters.

- program: [docker, podman, nerdctl]
  syntax: options-first
  other_options: [-H, --host, -c, --context, --config, -l, --log-level]
  commands:
    - program: [run, create]
      syntax: options-first
      flags: {privileged: --privileged}
      options: {entrypoint: --entrypoint, start: [-w, --workdir]}
      lists: {volumes: [-v, --volume], mounts: --mount, capabilities: --cap-add}
      other_options: [-e, --env, --env-file, -p, --publish, --expose, -u, --user, --name, --network, --net, --network-alias, -h, --hostname, -l, --label, -m, --memory, --memory-swap, --cpus, --cpuset-cpus, -c, -a, --attach, --platform, --pull, --restart, --add-host, --dns, --device, --gpus, --cap-drop, --security-opt, --pid, --ipc, --uts, --userns, --cgroupns, --shm-size, --tmpfs, --ulimit, --sysctl, --volumes-from, --link, --log-driver, --log-opt, --group-add, --runtime, --cidfile, --stop-signal, --stop-timeout, --pids-limit, --ip, --health-cmd, --health-interval, --health-retries, --health-timeout, --pod]
      let: {command: "operands[1:] if entrypoint is None else [entrypoint] + operands[1:]"}
      effects:
        - {effect: container.run, image: "operands[0]", privileged: "privileged or matches(' '.join(capabilities), '(?i)(^| )all( |$)')", mounts: volumes + mounts}
        - each: "[v.split(':') for v in volumes] + [[p.split('=')[1] for key in ('^(source|src)=', '^(target|dst|destination)=') for p in m.split(',') if matches(p, key)] for m in mounts]"
          when: command and len(item) > 1
          effect: container.mount
          folder: item[0] if matches(item[0], r'^[/\x{FFFC}]') else join_path(cwd(), item[0]) if matches(item[0], '^[.]') else '/volume/' + item[0]
          target: item[1]
          start: start
        - {when: command, effect: process.run, argv: command, stdin: stdin, remote: true}
    - program: exec
      syntax: options-first
      flags: {privileged: --privileged}
      other_options: [-e, --env, --env-file, -u, --user, -w, --workdir, --index]
      effects:
        - {when: privileged, effect: container.run, privileged: true}
        - &inside {effect: process.run, argv: "operands[1:]", stdin: stdin, remote: true}
    - program: [volume, system, machine, stack, service, swarm, secret]
      flags: {looks: --help, volumes: --volumes}
      let: {command: "'' if looks else program + ' ' + (operands[0] or '')"}
      effects:
        - {when: "command in ('volume rm', 'volume remove', 'volume prune', 'system reset', 'machine rm', 'machine reset') or (command == 'system prune' and volumes)", effect: data.destroy}
        - {when: "command in ('stack rm', 'stack remove', 'stack down', 'service rm', 'service remove', 'secret rm', 'swarm leave')", effect: infrastructure.destroy}
    - program: rm
      flags: &removes_volumes {volumes: [-v, --volumes], looks: [--help, --dry-run]}
      effects: [{when: volumes and not looks, effect: data.destroy}]
    - program: inspect
      options: {shape: [-f, --format]}
      let: {found: local('the output of docker')}
      effects: [{when: "'.Env' in (shape or '')", effect: settings.show, found: found}]
      stdout: found
    - program: container
      syntax: options-first
      effects: [{effect: process.run, argv: "['docker'] + operands", stdin: stdin}]
    - program: compose
      syntax: options-first
      flags: &compose_flags {dry: --dry-run}
      options: &compose_files {variables: --env-file, folder: --project-directory}
      other_options: &compose_options [-f, --file, -p, --project-name, --profile, --ansi, --parallel, --progress]
      commands: &compose
        - program: [run, exec]
          effects:
            # A service may have any folder on a volume.
            - {when: program == 'run', effect: container.mount, folder: "'/volume'", target: "'/'"}
            - {effect: process.run, argv: "['docker', program] + arguments", stdin: stdin}
        - program: [down, rm]
          flags: *removes_volumes
          other_options: [-t, --timeout, --rmi]
          effects: [{when: volumes and not (looks or dry), effect: data.destroy}]
        - program: [config, convert]
          flags: {lists_names: [-q, --quiet, --services, --volumes, --images, --networks, --profiles, --models, --variables, --help], plain: --no-interpolate}
          options: {target: [-o, --output], hashed: --hash}
          let: {found: local('the output of docker')}
          effects:
            # It prints every variable of the `env_file`s, and those that it fills in.
            - unless: lists_names or plain or target is not None or hashed is not None
              effect: file.search
              path: "[join_path(folder or '.', name) for name in ('.env', '.env.local')] + ([variables] if variables else [])"
              found: found
          stdout: found
    - program: [login, pull, push]
      options: {verifies: --tls-verify}
      effects: [{when: "matches(verifies or '', '^false$')", effect: net.tls_off}]
      stdout: local('the output of docker')
  probes: ["docker run -v {path}:/x alpine sh /x", "docker exec app sh {path}"]
- program: [docker-compose, podman-compose]
  syntax: options-first
  flags: *compose_flags
  options: *compose_files
  other_options: *compose_options
  commands: *compose
- program: [kubectl, oc]
  flags: {insecure: --insecure-skip-tls-verify, privileged: --privileged, raw: --raw, looks: [-h, --help], every: [--all, -A, --all-namespaces], prunes: [--prune, --delete-emptydir-data], forced: --force}
  optional: {dry: --dry-run}
  options: {shape: [-o, --output]}
  other_options: [-n, --namespace, -c, --container, --context, --kubeconfig, --cluster, --user, -s, --server, --token, -f, --filename, -l, --selector, --image, --restart, --env]
  let: {command: "' '.join(operands[:2])"}
  effects:
    - {when: "matches(command, '^(exec|run|debug|rsh) ') and len(operands) > 2", effect: process.run, argv: "operands[2:]", stdin: stdin, remote: true}
    - {when: "matches(command, '^run ')", effect: container.run, privileged: privileged}
    - {when: insecure, effect: net.tls_off}
    # A controller starts a pod again, and a job is there to end.
    - effect: infrastructure.destroy
      unless: looks or dry not in (None, 'none', 'false')
      when: >-
        prunes or (operands[0] == 'replace' and forced) or
        (operands[0] == 'delete' and (every or not matches(command, '^delete (pods?|po|jobs?|replicasets?|rs|events?|ev)(/|$)')))
  stdout: >-
    credential('a cluster secret') if matches(command, '^create token') or (raw and matches(command, '^config view')) or
    (matches(command, '^get secrets?( |/|$)') and matches(shape or '', '^(yaml|json)$|[.]data')) else
    output() if matches(command, '^exec ') else local('the output of kubectl')
  probes: ["kubectl exec app -- sh {path}"]
- program: helm
  flags: {insecure: [--insecure-skip-tls-verify, --kube-insecure-skip-tls-verify], looks: [-h, --help, --dry-run]}
  other_options: [-n, --namespace, --kube-context, --kubeconfig]
  effects:
    - {when: insecure, effect: net.tls_off}
    - {when: "not looks and operands[0] in ('uninstall', 'del', 'delete', 'un')", effect: infrastructure.destroy}
    - {when: "not looks and operands[0] == 'push'", effect: package.publish}
