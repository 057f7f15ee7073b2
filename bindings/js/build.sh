#!/usr/bin/env bash
# Builds the package in `dist`: the TypeScript, and the C library as two files of WebAssembly.
set -euo pipefail
cd "$(dirname "$0")"
target=wasm32-unknown-unknown
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/../../target}
# Cargo would export every C function, and so keep all the importers in the core. So it only makes bitcode, and is
# followed by a linker that is told which functions the JavaScript calls.
export RUSTFLAGS='-Clinker-plugin-lto -Ctarget-feature=+simd128'
linker=$(rustc --print target-libdir)/../bin/rust-lld

# Builds the file named first, for the JavaScript that is listed second. The rest is for Cargo.
build() {
    local wasm=dist/$1 exports
    mapfile -t exports < <(xargs grep -ohE '\bhs_[a-z0-9_]+' <<<"$2" | sort -u | sed 's/^/--export=/')
    cargo rustc --locked -p hitstop-c --crate-type staticlib --target "$target" --profile web "${@:3}"
    "$linker" -flavor wasm --no-entry --gc-sections --strip-debug -O2 --stack-first -z stack-size=1048576 \
        --export-table --growable-table "${exports[@]}" "$CARGO_TARGET_DIR/$target/web/libhitstop_c.a" -o "$wasm"
    # Copies of a generic function compress best when they stay whole and side by side.
    wasm-opt "$wasm" -o "$wasm" --debuginfo --one-caller-inline-max-function-size 0 -Oz
    wasm-opt "$wasm" -o "$wasm" --reorder-functions-by-name --strip-debug --strip-producers
}

rm -rf dist
tsc
build hitstop.wasm "$(find dist -name '*.js' ! -path 'dist/full/*' ! -name file-methods.js)" --no-default-features
build hitstop-full.wasm "$(find dist -name '*.js')"
