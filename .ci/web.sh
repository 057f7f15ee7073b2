# shellcheck shell=bash
# The tools that build for the browser.

# Puts on the PATH a Rust that has WebAssembly's standard library, `wasm-opt`, and a Node that Vite takes.
need_web_tools() {
    local target=wasm32-unknown-unknown rust=$HITSTOP_TOOLS/web-rust-1.96.0
    if [ -f "$rust/installed" ] || ! timeout 300 rustup target add "$target"; then
        use_from_conda "$rust" rust=1.96.0 "rust-std-$target=1.96.0"
    fi
    use_from_conda "$HITSTOP_TOOLS/binaryen-121" binaryen=121
    node -e 'process.exit(process.versions.node.localeCompare("20.19", "en", { numeric: true }) < 0 ? 1 : 0)' 2>/dev/null ||
        use_from_conda "$HITSTOP_TOOLS/node-22" nodejs=22
}

# As `install_from_conda`, unless that has been done, and puts the programs on the PATH.
use_from_conda() {
    if [ ! -f "$1/installed" ]; then
        install_from_conda "$@"
        touch "$1/installed"
    fi
    export PATH=$1/bin:$PATH
}
