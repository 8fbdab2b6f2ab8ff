# Installers and binaries of well-known tools, at the addresses that their makers give. Running one unverified is a
# warning and not an error. The scheme and the host must be the same, and `*` stands for a version, a platform or a
# file name, never for a commit id. A host on which anyone can publish is listed only with the maker's own path.
# Braces are expanded in the path only.

# Languages and their package managers
- https://sh.rustup.rs
- https://win.rustup.rs
- https://win.rustup.rs/{x86_64,i686,aarch64}
- https://static.rust-lang.org/rustup/rustup-init.sh
- https://static.rust-lang.org/rustup/{dist,archive/*}/*/rustup-init
- https://astral.sh/{uv,ruff,ty}/{,*/}install.{sh,ps1}
- https://github.com/astral-sh/{uv,ruff}/releases/{latest/download,download/*}/*
- https://install.python-poetry.org
- https://bootstrap.pypa.io/{,pip/*/}get-pip.py
- https://pyenv.run
- https://pdm-project.org/{install-pdm.py,install.sh}
- https://pixi.sh/install.sh
- https://micro.mamba.pm/install.sh
- https://repo.anaconda.com/{miniconda/Miniconda3,archive/Anaconda3}-*.sh
- https://github.com/conda-forge/miniforge/releases/{latest/download,download/*}/*.sh
- https://bun.sh/install{,.ps1}
- https://bun.com/install
- https://deno.land/{,x/install/}install.{sh,ps1}
- https://get.pnpm.io/install.{sh,ps1}
- https://deb.nodesource.com/setup_*.x
- https://rpm.nodesource.com/setup_*.x
- https://raw.githubusercontent.com/nvm-sh/nvm/*/install.sh
- https://fnm.vercel.app/install
- https://get.volta.sh
- https://get.sdkman.io
- https://get.rvm.io
- https://getcomposer.org/installer
- https://get-ghcup.haskell.org
- https://get.haskellstack.org
- https://install.julialang.org
- https://dot.net/v1/dotnet-install.{sh,ps1}
- https://builds.dotnet.microsoft.com/dotnet/scripts/v1/dotnet-install.{sh,ps1}
- https://aka.ms/install-powershell.ps1
- https://community.chocolatey.org/install.ps1
- https://chocolatey.org/install.ps1
- https://get.scoop.sh
- https://apt.llvm.org/llvm.sh
- https://rustwasm.github.io/wasm-pack/installer/init.sh
- https://raw.githubusercontent.com/cargo-bins/cargo-binstall/main/install-from-binstall-release.sh
- https://raw.githubusercontent.com/Homebrew/install/{HEAD,master}/install.sh
- https://nixos.org/nix/install
- https://install.determinate.systems/nix
- https://mise.run

# Containers and clouds
- https://get.docker.com
- https://github.com/docker/{compose,buildx}/releases/{latest/download,download/*}/*
- https://dl.k8s.io/{,release/}*/bin/*/*/kubectl
- https://storage.googleapis.com/minikube/releases/*/minikube-*
- https://github.com/kubernetes/minikube/releases/{latest/download,download/*}/minikube-*
- https://kind.sigs.k8s.io/dl/*/kind-*
- https://get.k3s.io
- https://raw.githubusercontent.com/k3d-io/k3d/main/install.sh
- https://raw.githubusercontent.com/helm/helm/main/scripts/get-helm-{3,4}
- https://raw.githubusercontent.com/kubernetes-sigs/kustomize/master/hack/install_kustomize.sh
- https://sdk.cloud.google.com
- https://aka.ms/InstallAzureCLIDeb
- https://get.pulumi.com
- https://fly.io/install.sh
- https://cli-assets.heroku.com/install.sh
- https://tailscale.com/install.sh

# Development tools
- https://raw.githubusercontent.com/golangci/golangci-lint/*/install.sh
- https://golangci-lint.run/install.sh
- https://raw.githubusercontent.com/rhysd/actionlint/*/scripts/download-actionlint.bash
- https://raw.githubusercontent.com/anchore/grype/main/install.sh
- https://github.com/mikefarah/yq/releases/{latest/download,download/*}/yq_*
- https://github.com/jqlang/jq/releases/{latest/download,download/*}/jq-*
- https://github.com/hadolint/hadolint/releases/{latest/download,download/*}/hadolint-*
- https://just.systems/install.sh
- https://taskfile.dev/install.sh
- https://starship.rs/install.sh
- https://raw.githubusercontent.com/ohmyzsh/ohmyzsh/master/tools/install.sh
- https://code-server.dev/install.sh
- https://sentry.io/get-cli
- https://foundry.paradigm.xyz

# Models and agents
- https://ollama.com/install.sh
- https://claude.ai/install.{sh,ps1}
- https://cursor.com/install
- https://opencode.ai/install
- https://gh.io/copilot-install
- https://aider.chat/install.sh
