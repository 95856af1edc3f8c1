# Tests on Windows, macOS and Linux, and builds what a family installs there.
name: Systems

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test-and-build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: windows-latest, download: Compendium-setup.exe }
          - { os: macos-latest, download: Compendium.dmg }
          # The archive runs only where the C library is as new as it is here.
          - { os: ubuntu-22.04, download: Compendium-linux.tar.gz }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - run: pip install -e ".[dev,package]"
      - run: pytest -n auto
      - if: runner.os == 'Windows'
        run: |
          choco install nsis --no-progress
          printf '%s\n' 'C:\Program Files (x86)\NSIS' >> "$GITHUB_PATH"
      - run: python -m tools.package
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.download }}
          path: dist/${{ matrix.download }}
          if-no-files-found: error

  lowest-versions:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: pip install uv
      - run: uv pip install --system --resolution lowest-direct -e ".[dev]"
      - run: pytest -n auto
