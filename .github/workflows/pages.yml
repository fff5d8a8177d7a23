# Publishes the offline app, which opens straight into play. In the repository's settings, set Pages to deploy from GitHub Actions.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages
  cancel-in-progress: false

env:
  ULOV_RELEASES: ${{ github.server_url }}/${{ github.repository }}/releases/latest

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.14"
          check-latest: true
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - id: pages
        uses: actions/configure-pages@v5
      - run: make .venv/.play page
      - run: .venv/bin/ulov site "$RUNNER_TEMP/site" --table "$TABLE" --address "$ADDRESS"
        env:
          TABLE: ${{ vars.ULOV_TABLE }}
          ADDRESS: ${{ vars.ULOV_ADDRESS || steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: ${{ runner.temp }}/site
      - id: deploy
        uses: actions/deploy-pages@v5
