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
      - uses: actions/cache@v5
        with:
          path: ~/.cache/gearsim
          key: tools-${{ hashFiles('Cargo.lock', 'scripts/toolchain.js') }}
      # The tests install these themselves only when they run as root.
      - run: sudo apt-get update -qq && sudo apt-get install -qq webkit2gtk-driver xvfb xauth fonts-noto-cjk
      - run: npm test
        env:
          # Set the repository variable SITE_URL if the site has an address of its own.
          SITE_URL: ${{ vars.SITE_URL || format('https://{0}.github.io/{1}/', github.repository_owner, github.event.repository.name) }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - uses: actions/upload-artifact@v6
        with:
          name: release-page
          path: dist/gearsim.html

  other-systems:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: rustup toolchain install 1.96.0 --profile default
      - run: rustup default 1.96.0
      - run: npm test rust command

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
        uses: actions/deploy-pages@v5

  command:
    if: startsWith(github.ref, 'refs/tags/')
    strategy:
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      # .cargo/config.toml links it statically on Windows.
      - run: cargo install --locked --no-track --path crate --root built
      - run: node scripts/licences.js > built/bin/licenses.txt
      # An archive keeps the file's permission to run.
      - run: tar -czf "gearsim-$RUNNER_OS-$RUNNER_ARCH.tar.gz" -C built/bin .
      - uses: actions/upload-artifact@v6
        with:
          name: release-${{ matrix.os }}
          path: gearsim-*.tar.gz

  release:
    needs: [test, other-systems, command]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: release-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" ./* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
