id: exec/privileged-container
level: warning
cwe: [250]
message: A container is privileged, or is given the container engine's socket.
reason: Either one makes the code inside it root on the host.
fix: Grant only the capability or device that it needs, with `--cap-add` or `--device`.
match:
  - {effect: container.run, privileged: true}
  - {effect: container.run, mounts: {regex: '\b(docker|podman|containerd|crio)\.sock\b'}}
examples:
  flag:
    - bash: docker run --privileged gadget
    - bash: docker run -v /var/run/docker.sock:/var/run/docker.sock gadget
  pass:
    - bash: docker run --cap-add NET_ADMIN -v ./data:/data gadget
