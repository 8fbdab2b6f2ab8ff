# Container engines and clusters.

- program: [docker, podman, nerdctl]
  syntax: options-first
  other_options: [-H, --host, -c, --context, --config, -l, --log-level]
  commands:
    - program: [run, create]
      syntax: options-first
      flags: {privileged: --privileged}
      options: {entrypoint: --entrypoint}
      lists: {volumes: [-v, --volume], mounts: --mount, capabilities: --cap-add}
      other_options: [-e, --env, --env-file, -p, --publish, --expose, -w, --workdir, -u, --user, --name, --network, --net, --network-alias, -h, --hostname, -l, --label, -m, --memory, --memory-swap, --cpus, --cpuset-cpus, -c, -a, --attach, --platform, --pull, --restart, --add-host, --dns, --device, --gpus, --cap-drop, --security-opt, --pid, --ipc, --uts, --userns, --cgroupns, --shm-size, --tmpfs, --ulimit, --sysctl, --volumes-from, --link, --log-driver, --log-opt, --group-add, --runtime, --cidfile, --stop-signal, --stop-timeout, --pids-limit, --ip, --health-cmd, --health-interval, --health-retries, --health-timeout, --pod]
      let: {command: "operands[1:] if entrypoint is None else [entrypoint] + operands[1:]"}
      effects:
        - {effect: container.run, image: "operands[0]", privileged: "privileged or matches(' '.join(capabilities), '(?i)(^| )all( |$)')", mounts: volumes + mounts}
        - {when: command, effect: process.run, argv: command, stdin: stdin, remote: true}
    - program: exec
      syntax: options-first
      flags: {privileged: --privileged}
      other_options: [-e, --env, --env-file, -u, --user, -w, --workdir, --index]
      effects:
        - {when: privileged, effect: container.run, privileged: true}
        - &inside {effect: process.run, argv: "operands[1:]", stdin: stdin, remote: true}
    - program: container
      syntax: options-first
      effects: [{effect: process.run, argv: "['docker'] + operands", stdin: stdin}]
    - program: compose
      syntax: options-first
      other_options: &compose_options [-f, --file, -p, --project-name, --profile, --env-file, --project-directory]
      effects: &compose [{when: "matches(operands[0], '^(run|exec)$')", effect: process.run, argv: "['docker'] + operands", stdin: stdin}]
    - program: [login, pull, push]
      options: {verifies: --tls-verify}
      effects: [{when: "matches(verifies or '', '^false$')", effect: net.tls_off}]
      stdout: local('the output of docker')
  probes: ["docker run -v {path}:/x alpine sh /x", "docker exec app sh {path}"]
- program: [docker-compose, podman-compose]
  syntax: options-first
  other_options: *compose_options
  effects: *compose
- program: [kubectl, oc]
  flags: {insecure: --insecure-skip-tls-verify, privileged: --privileged, raw: --raw}
  options: {shape: [-o, --output]}
  other_options: [-n, --namespace, -c, --container, --context, --kubeconfig, --cluster, --user, -s, --server, --token, -f, --filename, -l, --selector, --image, --restart, --env]
  let: {command: "' '.join(operands[:2])"}
  effects:
    - {when: "matches(command, '^(exec|run|debug|rsh) ') and len(operands) > 2", effect: process.run, argv: "operands[2:]", stdin: stdin, remote: true}
    - {when: "matches(command, '^run ')", effect: container.run, privileged: privileged}
    - {when: insecure, effect: net.tls_off}
  stdout: >-
    credential('a cluster secret') if matches(command, '^create token') or (raw and matches(command, '^config view')) or
    (matches(command, '^get secrets?( |/|$)') and matches(shape or '', '^(yaml|json)$|[.]data')) else
    output() if matches(command, '^exec ') else local('the output of kubectl')
  probes: ["kubectl exec app -- sh {path}"]
- program: helm
  flags: {insecure: [--insecure-skip-tls-verify, --kube-insecure-skip-tls-verify]}
  effects: [{when: insecure, effect: net.tls_off}]
