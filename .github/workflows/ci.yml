name: Test and publish

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      # A fixed compiler, so that new clippy lints arrive with a commit and not overnight.
      - run: rustup toolchain install 1.96.0 --profile default && rustup default 1.96.0
      - uses: actions/cache@v4
        with:
          path: ~/.cache/gearsim
          key: tools-${{ hashFiles('Cargo.lock', 'scripts/toolchain.js') }}
      - run: npm test
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist

  pages:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
