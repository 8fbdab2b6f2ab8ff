name: Gate

on:
  pull_request:
    types: [opened, synchronize, reopened, labeled]
  merge_group:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  lychgate:
    name: lychgate
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          fetch-depth: 0
          persist-credentials: false
      # The default branch's lychgate is the judge, so that a change cannot rewrite its own.
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          ref: ${{ github.event.repository.default_branch }}
          path: .lychgate
          persist-credentials: false
      - uses: ./.lychgate # zizmor: ignore[self-repository] that syntax would pick the change's own copy
        with:
          approved: >-
            ${{ github.event.label.name == 'lychgate-approved'
            && github.event.sender.login != github.event.pull_request.user.login
            && github.event.pull_request.head.sha || '' }}
