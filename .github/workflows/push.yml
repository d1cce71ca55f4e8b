name: push
on: [push, pull_request]
permissions:
  contents: read
jobs:
  ci:
    runs-on: ubuntu-latest
    timeout-minutes: 40
    env:
      # Warnings are denied, and each release of clippy adds some.
      RUSTUP_TOOLCHAIN: 1.95.0
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile default
      - run: .ci/run
      - if: failure()
        uses: actions/upload-artifact@v6
        with:
          name: failures
          path: |
            failures/
            fuzz/artifacts/
  test:
    name: test on ${{ matrix.system }}
    runs-on: ${{ matrix.system }}
    timeout-minutes: 40
    strategy:
      fail-fast: false
      matrix:
        system: [macos-latest, windows-latest]
    steps:
      - uses: actions/checkout@v6
      - run: rustup update stable --no-self-update
      - run: cargo test --locked
      - if: failure()
        uses: actions/upload-artifact@v6
        with:
          name: failures-${{ matrix.system }}
          path: failures/
