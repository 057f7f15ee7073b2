# Builds the archives of each platform on that platform, and has each play the common fight. For a tag, it then makes a
# draft of a release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    name: ${{ matrix.system }}
    runs-on: ${{ matrix.system }}
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        # The oldest Linux, since a library needs the glibc that it was built with, or a later one.
        system: [ubuntu-22.04, ubuntu-22.04-arm, windows-latest, macos-latest, macos-15-intel]
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal --no-self-update && rustup default 1.95
      - run: cargo install cargo-c --locked --version 0.10.19
      - run: release/package.sh out library program lab
      - name: Play the fight from the archive
        run: |
          archive=$(echo "$PWD"/out/*/)
          cmake -S "$archive/examples" -B build -DCMAKE_PREFIX_PATH="$archive" -DCMAKE_BUILD_TYPE=Release \
            -DCMAKE_RUNTIME_OUTPUT_DIRECTORY_RELEASE="$PWD/build"
          cmake --build build --config Release
          build/fight bindings/fight.toml | tr -d '\r' >"out/fight-$SYSTEM.txt"
          build/fight_static bindings/fight.toml | tr -d '\r' | diff "out/fight-$SYSTEM.txt" -
          "$archive/bin/hitstop" test examples/scenarios/duel.toml
        env:
          SYSTEM: ${{ matrix.system }}
      - uses: actions/upload-artifact@v4
        with:
          name: archive-${{ matrix.system }}
          path: |
            out/*.tar.gz
            out/*.zip
            out/fight-*.txt

  release:
    needs: build
    runs-on: ubuntu-22.04
    timeout-minutes: 90
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          pattern: archive-*
          path: out
          merge-multiple: true
      - name: Every platform has the same hits and checksum
        run: |
          grep checksum out/fight-ubuntu-22.04.txt
          diff --from-file out/fight-*.txt
          rm out/fight-*.txt
      - run: rustup toolchain install 1.95 --profile minimal --no-self-update && rustup default 1.95
      - name: Make the engines' packages
        run: |
          for archive in out/*.tar.gz out/*.zip; do
            cmake -E chdir out cmake -E tar xf "${archive##*/}"
          done
          release/package.sh out unity godot
          rm -r out/*/
      - uses: actions/upload-artifact@v4
        with:
          name: release
          path: out
      - if: github.ref_type == 'tag'
        run: gh release create "$GITHUB_REF_NAME" out/* --draft --verify-tag --notes-file CHANGELOG.md
        env:
          GH_TOKEN: ${{ github.token }}
