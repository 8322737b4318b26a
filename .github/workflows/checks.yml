# Runs .ci/run, and keeps the site that passed it for the Pages workflow.
name: Checks

on:
  pull_request:
  workflow_call:
    inputs:
      room-server:
        description: The address of a room server for the site to name
        type: string
        default: ""

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    # As root on Debian, the script installs what it needs.
    container:
      image: rust:trixie
      options: --shm-size 2g
    steps:
      - uses: actions/checkout@v6
      # Firefox does not start as root in another user's home.
      - run: HOME=/root .ci/run
      - if: inputs.room-server
        env:
          ROOM_SERVER: ${{ inputs.room-server }}
        run: HOME=/root cargo xtask dist page --server "$ROOM_SERVER"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site
