# Builds the folder that runs without Python. Only its Linux steps have been tried, and those by hand.
name: Folders

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - run: pip install ".[folder]"
      - run: python -m tools.build_folder
      # An uploaded folder would lose its links and its right to run, so it goes as an archive.
      - run: tar -C dist -czf Compendium.tar.gz .
      - uses: actions/upload-artifact@v4
        with:
          name: Compendium-${{ runner.os }}
          path: Compendium.tar.gz
