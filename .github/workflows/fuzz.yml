# Fuzzes each reader for ten minutes twice a week, going on from the last run's inputs.
name: Fuzz

on:
  schedule:
    - cron: "17 3 * * 1,4"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  fuzz:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        target: [moves, sgf, psq, playok, renlib, rif, ccgc, sav, pos, portal, note, post]
    steps:
      - uses: actions/checkout@v6
      - run: rustup update stable
      - run: cargo install cargo-fuzz --locked
      - uses: actions/cache@v4
        with:
          path: fuzz/corpus
          key: corpus-${{ matrix.target }}-${{ github.run_id }}
          restore-keys: corpus-${{ matrix.target }}-
      - run: cargo fuzz run --sanitizer none ${{ matrix.target }} -- -max_total_time=600 -max_len=2048
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: failing-input-${{ matrix.target }}
          path: fuzz/artifacts
