name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  # Each is built on its own kind of machine, so that it can be tried there.
  build:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu, so that the binary asks for an old glibc.
        os: [ubuntu-22.04, ubuntu-22.04-arm, macos-15-intel, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 21
      - uses: PyO3/maturin-action@v1
        with:
          container: "off"
          args: --release --out target/dist
      - run: pip install --no-index target/dist/*.whl
      - run: python scripts/learners_day.py floodmark
      - run: python scripts/archive.py "$(python -c 'import shutil; print(shutil.which("floodmark"))')" target/dist
      - uses: actions/upload-artifact@v4
        with:
          name: floodmark-${{ matrix.os }}
          path: target/dist

  attach:
    if: startsWith(github.ref, 'refs/tags/')
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - uses: softprops/action-gh-release@v2
        with:
          files: dist/*
          fail_on_unmatched_files: true
