# Runs the tests on each system that sitegen is written for.
name: Tests

on:
  push:
    branches: [main, master]
  pull_request:

permissions:
  contents: read

concurrency:
  group: tests-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: ubuntu-latest, python: "3.14" }
          - { system: windows-latest, python: "3.13" }
          - { system: macos-latest, python: "3.12" }
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - name: Lint
        if: runner.os == 'Linux'
        run: python tasks.py lint
      - name: Test
        shell: bash
        # With CI set, a browser that is missing fails its tests, and only .ci/run installs all three.
        run: |
          unset CI
          python tasks.py test
