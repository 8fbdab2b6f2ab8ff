name: Release

on:
  push:
    tags: ["v*"]

permissions: {}

defaults:
  run:
    shell: bash

env:
  GH_REPO: ${{ github.repository }}

jobs:
  draft:
    name: Draft the release
    runs-on: ubuntu-latest
    permissions:
      contents: write # to create the release
    steps:
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

  build:
    name: Build for ${{ matrix.target }}
    needs: draft
    runs-on: ${{ matrix.runner }}
    permissions:
      contents: write # to add files to the release
    strategy:
      matrix:
        include:
          - {runner: ubuntu-24.04, target: x86_64-unknown-linux-gnu, zig: true}
          - {runner: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu, zig: true}
          - {runner: macos-latest, target: aarch64-apple-darwin}
          - {runner: macos-latest, target: x86_64-apple-darwin}
          - {runner: windows-latest, target: x86_64-pc-windows-msvc}
    env:
      TARGET: ${{ matrix.target }}
      # zig links against glibc 2.17, so that the binary also runs on systems older than the runner.
      ZIG: ${{ matrix.zig }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - name: Build the wheel and the binary
        run: |
          rustup update stable
          rustup target add "$TARGET"
          pipx run --spec "maturin${ZIG:+[zig]}" maturin build --release ${ZIG:+--zig} --target "$TARGET" --out dist
      - name: Pack the binary
        run: |
          mkdir lychgate
          find "target/$TARGET/release" -maxdepth 1 \( -name lychgate -o -name lychgate.exe \) -exec cp {} lychgate/ \;
          cp LICENSE README.md lychgate/
          tar -czf "dist/lychgate-$TARGET.tar.gz" lychgate
      - run: gh release upload "$GITHUB_REF_NAME" dist/*
        env:
          GH_TOKEN: ${{ github.token }}

  publish:
    name: Add checksums and publish
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write # to publish the release
    steps:
      - run: |
          gh release download "$GITHUB_REF_NAME"
          sha256sum lychgate-* > SHA256SUMS
          gh release upload "$GITHUB_REF_NAME" SHA256SUMS
          gh release edit "$GITHUB_REF_NAME" --draft=false
        env:
          GH_TOKEN: ${{ github.token }}
