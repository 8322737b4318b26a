# Publishes the static site once it has passed the checks.
# In the repository's Settings > Pages, set the source to GitHub Actions.
# For live rooms, set the repository variable ROOM_SERVER to a server's address.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency: pages

jobs:
  check:
    uses: ./.github/workflows/checks.yml
    with:
      room-server: ${{ vars.ROOM_SERVER }}

  publish:
    needs: check
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
