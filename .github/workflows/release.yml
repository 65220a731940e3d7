# A tag such as v1.2.3 publishes. A run started by hand does everything but publish.
name: Release

on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: 1.100.1

defaults:
  run:
    shell: bash

jobs:
  build:
    name: Build ${{ matrix.target }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - { target: x86_64-unknown-linux-gnu, runner: ubuntu-24.04, glibc: '2.28' }
          - { target: aarch64-unknown-linux-gnu, runner: ubuntu-24.04, glibc: '2.28' }
          - { target: x86_64-unknown-linux-musl, runner: ubuntu-24.04 }
          - { target: aarch64-unknown-linux-musl, runner: ubuntu-24.04 }
          - { target: aarch64-apple-darwin, runner: macos-15 }
          - { target: x86_64-apple-darwin, runner: macos-15 }
          - { target: x86_64-pc-windows-msvc, runner: windows-2025 }
    runs-on: ${{ matrix.runner }}
    env:
      TARGET: ${{ matrix.target }}
      GLIBC: ${{ matrix.glibc }}
      MACOSX_DEPLOYMENT_TARGET: '13.5'
      # Spares Windows users the Visual C++ runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 26
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target "$TARGET"
      - run: npm ci --ignore-scripts
      - name: Build with zig, which links against an old glibc or musl
        if: runner.os == 'Linux'
        run: |
          python3 -m venv "$RUNNER_TEMP/zig"
          source "$RUNNER_TEMP/zig/bin/activate"
          pip install ziglang cargo-zigbuild
          npm run build:native -- --release --cross-compile --target "$TARGET${GLIBC:+.$GLIBC}" -- --locked
      - name: Build
        if: runner.os != 'Linux'
        run: npm run build:native -- --release --target "$TARGET" -- --locked
      - name: Check that the binary needs no newer glibc
        if: matrix.glibc
        run: |
          newest=$(readelf --version-info ./*.node | grep -oP 'GLIBC_\K[0-9.]+' | sort -V | tail -1)
          echo "Needs glibc $newest"
          printf '%s\n' "$newest" "$GLIBC" | sort -V --check
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.target }}
          path: '*.node'
          if-no-files-found: error

  dist:
    name: Build the JavaScript and the WebAssembly
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 26
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown
      - run: npm ci --ignore-scripts && npm run build:wasm -- --release && npm run build:js
      - uses: actions/upload-artifact@v6
        with:
          name: dist
          path: dist
          if-no-files-found: error

  test:
    name: Test ${{ matrix.platform.target }}
    needs: [build, dist]
    strategy:
      fail-fast: false
      matrix:
        platform:
          - { target: x86_64-unknown-linux-gnu, runner: ubuntu-24.04 }
          - { target: aarch64-unknown-linux-gnu, runner: ubuntu-24.04-arm }
          - { target: x86_64-unknown-linux-musl, runner: ubuntu-24.04 }
          - { target: aarch64-unknown-linux-musl, runner: ubuntu-24.04-arm }
          - { target: aarch64-apple-darwin, runner: macos-15 }
          - { target: x86_64-apple-darwin, runner: macos-15-intel }
          - { target: x86_64-pc-windows-msvc, runner: windows-2025 }
    runs-on: ${{ matrix.platform.runner }}
    env:
      TEST: npm ci --ignore-scripts && npm run test:node
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 26
      - uses: actions/download-artifact@v7
        with:
          name: ${{ matrix.platform.target }}
      - uses: actions/download-artifact@v7
        with: { name: dist, path: dist }
      - name: Test
        if: ${{ !endsWith(matrix.platform.target, 'musl') }}
        run: sh -c "$TEST"
      - name: Test in Alpine
        if: endsWith(matrix.platform.target, 'musl')
        run: |
          docker run --rm --volume "$PWD:/checkout" --workdir /checkout node:26-alpine \
            sh -c "apk add openssl && $TEST"

  publish:
    needs: test
    runs-on: ubuntu-24.04
    environment: npm
    permissions:
      contents: read
      id-token: write # proves to npm which workflow this is
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 26
      - name: Check that the tag names the version
        if: github.event_name == 'push'
        run: test "$GITHUB_REF_NAME" = "v$(node -p 'require("./package.json").version')"
      - uses: actions/download-artifact@v7
        with:
          pattern: '*-*-*' # the targets, and not the packages of an earlier attempt
          merge-multiple: true
      - uses: actions/download-artifact@v7
        with: { name: dist, path: dist }
      - run: npm ci --ignore-scripts
      - name: Name the repository, which npm compares with the provenance
        run: npm pkg set repository.type=git "repository.url=git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git"
      - run: npm run pack:release
      - name: Keep the packages, for a first publish by hand
        uses: actions/upload-artifact@v6
        with:
          name: npm
          path: target/npm/*.tgz
          overwrite: true
          if-no-files-found: error
      # With no token: npm trusts this workflow, and adds the provenance itself.
      - if: github.event_name == 'push'
        run: npm run publish:release
