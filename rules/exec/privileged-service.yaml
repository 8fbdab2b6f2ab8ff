id: exec/privileged-service
level: warning
cwe: [250]
message: A service is privileged, or is given the container engine's socket.
reason: Either one makes the code inside it root on the host.
fix: Grant only the capability or device that it needs, with `cap_add` or `devices`.
match:
  - {files: "@compose", setting: services.*.privileged, value: ["true", "yes", "on"]}
  - {files: "@compose", setting: services.*.use_api_socket, value: true}
  - {files: "@compose", setting: services.*.cap_add.*, value: [ALL, all]}
  - files: "@compose"
    setting: [services.*.volumes.*, services.*.volumes.*.source]
    value: &socket {regex: '\b(docker|podman|containerd|crio)\.sock\b'}
  - {files: &devcontainers [devcontainer.json, .devcontainer.json], setting: privileged, value: true}
  - {files: *devcontainers, setting: runArgs.*, value: --privileged}
  - {files: *devcontainers, setting: [runArgs.*, mounts.*, mounts.*.source], value: *socket}
examples:
  flag:
    - compose.yaml: "services: {builder: {image: builder, privileged: true}}"
    - docker-compose.ci.yml: "services: {builder: {volumes: [{type: bind, source: /run/docker.sock, target: /s}]}}"
    - .devcontainer/devcontainer.json: '{"runArgs": ["--privileged"]}'
  pass:
    - compose.yaml: "services: {vpn: {image: vpn, privileged: false, cap_add: [NET_ADMIN]}}"
