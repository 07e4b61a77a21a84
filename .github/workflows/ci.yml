name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  # Format, `verify` and snapshots, with nothing but Rust.
  quick:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install 1.95 --profile default && rustup default 1.95
      - uses: Swatinem/rust-cache@v2
      - run: bash .ci/run quick snapshots

  check:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        group: [tests, outside]
        include:
          - { os: ubuntu-latest, group: lint }
          - { os: ubuntu-latest, group: page }
          - { os: ubuntu-latest, group: generators }
          - { os: ubuntu-latest, group: mutants }
          - { os: ubuntu-latest, group: runtimes }
          - { os: ubuntu-latest, group: size }
          # Intel Macs and Arm Linux get a release, and the check that it installs and judges.
          - { os: macos-15-intel, group: outside }
          - { os: ubuntu-24.04-arm, group: outside }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install 1.95 --profile default && rustup default 1.95
      - uses: Swatinem/rust-cache@v2
        with:
          key: ${{ matrix.group }}
      - uses: actions/setup-python@v6
        with:
          # The last is the default.
          python-version: |
            pypy3.10
            3.12
      - run: command -v kotlinc || brew install kotlin
        if: matrix.group == 'tests'
      - uses: mamba-org/setup-micromamba@v2
        if: matrix.group == 'runtimes'
      - run: bash .ci/run ${{ matrix.group }}
        env:
          # The Linux runner has Chrome, and Ubuntu's Chromium is a snap.
          CHROMIUM: /usr/bin/google-chrome
      - run: python -m pip install maturin && cargo xtask dist
        if: github.ref_type == 'tag' && matrix.group == 'outside'
      - uses: actions/upload-artifact@v6
        if: github.ref_type == 'tag' && matrix.group == 'outside'
        with:
          name: dist-${{ matrix.os }}
          path: target/dist/*

  release:
    if: github.ref_type == 'tag'
    needs: [quick, check]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" ./*.tar.gz ./*.whl --clobber
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
