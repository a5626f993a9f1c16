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
      - uses: actions/upload-artifact@v4
        with:
          name: release-page
          path: dist/gearsim.html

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

  command:
    if: startsWith(github.ref, 'refs/tags/')
    strategy:
      matrix:
        os: [ubuntu-22.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - run: cargo install --locked --no-track --path crate --root built
      # An archive keeps the file's permission to run.
      - run: tar -czf "gearsim-$RUNNER_OS-$RUNNER_ARCH.tar.gz" -C built/bin .
      - uses: actions/upload-artifact@v4
        with:
          name: release-${{ matrix.os }}
          path: gearsim-*.tar.gz

  release:
    needs: [test, command]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: release-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" ./* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
