# Every image and tool is pinned, so that a change in one arrives with a commit and not overnight.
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
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/tools
      # The tests install these themselves only when they run as root.
      - run: sudo apt-get update -qq && sudo apt-get install -qq webkit2gtk-driver xvfb xauth fonts-noto-cjk
      - run: npm test
        env:
          # Set the repository variable SITE_URL if the site has an address of its own.
          SITE_URL: ${{ vars.SITE_URL || format('https://{0}.github.io/{1}/', github.repository_owner, github.event.repository.name) }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - run: mkdir release && cp dist/gearsim.html release && npm pack --ignore-scripts --pack-destination release
      - uses: actions/upload-artifact@v6
        with:
          name: release-page
          path: release

  pages:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-24.04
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

  # Each system tests the very file that it releases. Linux's is static, so it needs no library of
  # the system's, and .cargo/config.toml does as much for Windows.
  command:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-musl }
          - { os: macos-15, target: aarch64-apple-darwin }
          - { os: windows-2025, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/tools
      - run: rustup target add "$TARGET"
      - run: cargo install --locked --no-track --path crate --target "$TARGET" --root built
      - run: npm test rust command
        env:
          GEARSIM_COMMAND: built/bin/gearsim
      - run: node scripts/licences.js "$TARGET" > built/bin/licenses.txt
      # An archive keeps the file's permission to run.
      - run: tar -czf "gearsim-$TARGET.tar.gz" -C built/bin .
      - uses: actions/upload-artifact@v6
        with:
          name: release-${{ matrix.target }}
          path: gearsim-*.tar.gz

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [test, command]
    runs-on: ubuntu-24.04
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
