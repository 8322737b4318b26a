# For a tag such as v1.2.3: runs the checks, builds the downloads, and attaches them to a release.
name: Release

on:
  push:
    tags: ["v[0-9]*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  check:
    uses: ./.github/workflows/checks.yml

  page:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - run: rustup update stable
      - name: The tag is the version
        run: |
          version=$(cargo pkgid --package gomoku | sed 's/.*[#@]//')
          [ "v$version" = "$GITHUB_REF_NAME" ] || { echo "Cargo.toml has $version" && exit 1; }
      - run: cargo package --locked --package gomoku --all-features
      - run: cargo xtask dist page
      - name: Pack
        run: |
          mkdir downloads
          cp dist/index.html downloads/gomoku.html
          (cd dist/site && zip -r ../../downloads/gomoku-site.zip .)
      - uses: actions/upload-artifact@v4
        with:
          name: download-page
          path: downloads
      # Every server gets this same build of the page.
      - uses: actions/upload-artifact@v4
        with:
          name: built-page
          path: www/pkg

  programs:
    needs: page
    strategy:
      matrix:
        include:
          - { name: linux-x64, os: ubuntu-latest, target: x86_64-unknown-linux-musl }
          - { name: macos-arm64, os: macos-latest, target: aarch64-apple-darwin }
          - { name: macos-x64, os: macos-latest, target: x86_64-apple-darwin }
          - { name: windows-x64, os: ubuntu-latest, target: x86_64-pc-windows-gnu }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    env:
      TARGET: ${{ matrix.target }}
      NAME: gomoku-${{ matrix.name }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v4
        with:
          name: built-page
          path: www/pkg
      - run: rustup update stable && rustup target add "$TARGET"
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install --yes musl-tools gcc-mingw-w64-x86-64-win32
      - run: cargo build --locked --release --target "$TARGET" --package gomoku-cli --package gomoku-server
      - run: .ci/pack "target/$TARGET/release" "downloads/$NAME"
      - uses: actions/upload-artifact@v4
        with:
          name: download-${{ matrix.name }}
          path: downloads

  windows:
    needs: programs
    runs-on: windows-latest
    timeout-minutes: 10
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: download-windows-x64
      - name: The programs run
        run: |
          unzip -j gomoku-windows-x64.zip
          printf 'START 15\nINFO timeout_turn 200\nBEGIN\n' | ./pbrain-gomoku.exe | grep -E '^[0-9]+,[0-9]+'
          ./gomoku.exe analyze h8i9 --ms 200 --json
          ./gomoku-server.exe --version

  publish:
    needs: [check, windows]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: download-*
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum gomoku* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" gomoku* SHA256SUMS --verify-tag \
            --notes "[What has changed]($GITHUB_SERVER_URL/$GH_REPO/blob/$GITHUB_REF_NAME/CHANGELOG.md)"
