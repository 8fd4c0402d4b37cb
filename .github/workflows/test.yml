name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm

      # code-server comes through micromamba. Windows has none, and tests in desktop VS Code.
      - if: runner.os != 'Windows'
        uses: mamba-org/setup-micromamba@v2
      - name: Allow the private network of the tests
        if: runner.os == 'Linux'
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0

      - run: npm ci
      - run: npm run lint
      - run: npm run typecheck
      - run: npm run format:check
      - run: npm test
      - run: npm run package
      - uses: actions/upload-artifact@v4
        with:
          name: gomoku-${{ runner.os }}
          path: gomoku.vsix
          if-no-files-found: error
