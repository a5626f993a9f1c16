name: Tools
description: Installs what builds GearSim, and the languages that its tests check.

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v5
      with:
        node-version: 22
    - uses: actions/setup-python@v6
      with:
        python-version: "3.12"
    - uses: actions/setup-java@v5
      with:
        distribution: temurin
        java-version: 17
    - run: rustup toolchain install 1.96.0 --profile default --no-self-update && rustup default 1.96.0
      shell: bash
    # scripts/toolchain.js compiles wasm-pack and wasm-bindgen into this folder.
    - uses: actions/cache@v5
      with:
        path: ${{ runner.os == 'Windows' && '~/AppData/Local/gearsim' || '~/.cache/gearsim' }}
        key: tools-${{ runner.os }}-${{ hashFiles('Cargo.lock', 'scripts/toolchain.js') }}
