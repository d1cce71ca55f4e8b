name: nightly
on:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:
permissions:
  contents: read
jobs:
  long:
    name: ${{ matrix.run }}
    runs-on: ubuntu-latest
    timeout-minutes: 120
    strategy:
      fail-fast: false
      matrix:
        include:
          - run: cargo run --release -- hunt --seed "$SEED" --cases 2000000 --shard 1/4
          - run: cargo run --release -- hunt --seed "$SEED" --cases 2000000 --shard 2/4
          - run: cargo run --release -- hunt --seed "$SEED" --cases 2000000 --shard 3/4
          - run: cargo run --release -- hunt --seed "$SEED" --cases 2000000 --shard 4/4
          - { tool: cargo-fuzz, run: ci/fuzz 900 }
          - { tool: cargo-mutants, run: ci/mutants rules 1/2 }
          - { tool: cargo-mutants, run: ci/mutants rules 2/2 }
          - { tool: cargo-mutants, run: ci/mutants sample }
          - run: ci/largest
          - run: ci/engines
          - run: ci/install
    env:
      # All shards of a night share one seed.
      SEED: ${{ github.run_id }}
      # A fixed sample would only show that the tests were fitted to it.
      MUTANTS_SEED: ${{ github.run_id }}
    steps:
      - uses: actions/checkout@v6
      - run: rustup update stable
      - if: matrix.tool
        run: cargo install --locked ${{ matrix.tool }}
      - run: ${{ matrix.run }}
      - if: failure()
        uses: actions/upload-artifact@v6
        with:
          name: failures-${{ strategy.job-index }}
          path: |
            failures/
            fuzz/artifacts/
            mutants.out/
