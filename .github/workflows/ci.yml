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
  check:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install 1.95 --profile default && rustup default 1.95
      - uses: actions/setup-python@v6
        with:
          # The last is the default.
          python-version: |
            pypy3.10
            3.12
      - run: command -v kotlinc || brew install kotlin
      - run: bash .ci/run
        env:
          # The Linux runner has Chrome, and Ubuntu's Chromium is a snap.
          CHROMIUM: /usr/bin/google-chrome
      - run: python -m pip install maturin && cargo xtask dist
        if: github.ref_type == 'tag'
      - uses: actions/upload-artifact@v6
        if: github.ref_type == 'tag'
        with:
          name: dist-${{ matrix.os }}
          path: target/dist/*

  release:
    if: github.ref_type == 'tag'
    needs: check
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
