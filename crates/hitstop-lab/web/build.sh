#!/usr/bin/env bash
# Builds the web lab as static files in `dist`. With `--debug` that is several times quicker, and the page larger and slower.
set -euo pipefail
cd "$(dirname "$0")"
profile=web folder=web
[ "${1:-}" = --debug ] && profile=dev folder=debug
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/../target}

cargo rustc --locked -p hitstop-lab --lib --crate-type cdylib --target wasm32-unknown-unknown --profile "$profile"
cargo run --locked -p hitstop-lab-bindgen -- "$CARGO_TARGET_DIR/wasm32-unknown-unknown/$folder/hitstop_lab.wasm" generated
vite build
