id: exec/privileged-service
level: warning
cwe: [250]
message: A service is privileged, or is given the container engine's socket.
reason: Either one makes the code inside it root on the host.
fix: Grant only the capability or device that it needs, with `cap_add` or `devices`.
match:
  - {file_kind: compose, setting: services.*.privileged, value: ["true", "yes", "on"]}
  - {file_kind: compose, setting: services.*.use_api_socket, value: true}
  - {file_kind: compose, setting: services.*.cap_add.*, value: [ALL, all]}
  - file_kind: compose
    setting: [services.*.volumes.*, services.*.volumes.*.source]
    value: &socket {regex: '\b(docker|podman|containerd|crio)\.sock\b'}
  - {file_kind: devcontainer, setting: privileged, value: true}
  - {file_kind: devcontainer, setting: runArgs.*, value: --privileged}
  - {file_kind: devcontainer, setting: [runArgs.*, mounts.*, mounts.*.source], value: *socket}
examples:
  flag:
    - compose.yaml: "services: {builder: {image: builder, privileged: true}}"
    - docker-compose.ci.yml: "services: {builder: {volumes: [{type: bind, source: /run/docker.sock, target: /s}]}}"
    - .devcontainer/devcontainer.json: '{"runArgs": ["--privileged"]}'
  pass:
    - compose.yaml: "services: {vpn: {image: vpn, privileged: false, cap_add: [NET_ADMIN]}}"
