name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  # Every lint, every test with none skipped, every problem, and each way of installing.
  linux:
    runs-on: ubuntu-latest
    container: rust:1-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$PWD"
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: .ci/run

  test:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: cargo test --locked

  packages:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu, so that the binary asks for an old glibc.
        os: [ubuntu-22.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: pip install maturin==1.16.0
      - run: maturin build --release --out target/dist
      - run: pip install --no-index target/dist/*.whl
      - name: Judge a solution from outside the checkout
        working-directory: ${{ runner.temp }}
        run: |
          floodmark init --lang python
          floodmark show 1 --reference >right.py
          floodmark test 1 right.py
      - run: python scripts/archive.py "target/release/floodmark$SUFFIX" target/dist
        env:
          SUFFIX: ${{ runner.os == 'Windows' && '.exe' || '' }}
      - uses: actions/upload-artifact@v4
        with:
          name: floodmark-${{ matrix.os }}
          path: target/dist
