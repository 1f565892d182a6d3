name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  # One version for all jobs, because the notices describe the standard library of the job that packages.
  RUSTUP_TOOLCHAIN: 1.93.1
  DETENT_NO_SKIPS: 1

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - system: linux
            runner: ubuntu-24.04
            platforms: linux-x86_64 linux-aarch64
          - system: android
            runner: ubuntu-24.04
            platforms: android-arm64-v8a android-armeabi-v7a android-x86_64
          - system: apple
            runner: macos-15
            platforms: macos-universal ios-device ios-simulator
          - system: windows
            runner: windows-2025
            platforms: windows-x86_64
    name: build for ${{ matrix.system }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: ci/install/release --rustup ${{ matrix.platforms }}
      - run: ci/release build target/natives ${{ matrix.platforms }}
      - uses: actions/upload-artifact@v4
        with:
          name: natives-${{ matrix.system }}
          path: target/natives
          if-no-files-found: error

  package:
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: ci/install/release --rustup
      - run: ci/install/csharp
      - run: ci/install/kotlin
      - uses: actions/download-artifact@v5
        with:
          pattern: natives-*
          merge-multiple: true
          path: target/natives
      - run: ci/release package target/natives
      - uses: actions/upload-artifact@v4
        with:
          name: dist
          path: dist
          if-no-files-found: error
