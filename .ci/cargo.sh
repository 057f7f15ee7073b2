# shellcheck shell=bash
# How every job runs Cargo. This is read from the root of the repository.
root=$PWD

# Nothing is edited between builds, so incremental compilation would only cost time.
export CARGO_INCREMENTAL=0

# Huge pages spare the compiler most of its page faults. These ask for them from jemalloc and from glibc.
export MALLOC_CONF=thp:always,metadata_thp:always GLIBC_TUNABLES=glibc.malloc.hugetlb=1

# Other workspaces build in one of two folders, to share the dependencies that they have in common with their lane.
share_main_target() {
    export CARGO_TARGET_DIR=$root/target
}
share_graphics_target() {
    export CARGO_TARGET_DIR=$root/target/graphics
}

# From here on Clippy compiles the workspace's own crates, and denies warnings. `cargo build --all-targets` then lints
# all that `cargo clippy --all-targets` does, without a second pass over the dependencies.
lint_while_building() {
    export RUSTC_WORKSPACE_WRAPPER=$root/.ci/clippy
}

# From here on the workspace's own crates are built with their small functions inlined, and otherwise as in any debug
# build. The step then runs three times as fast, for a quarter of the time that `opt-level = 1` takes to compile.
inline_while_building() {
    export RUSTC_WORKSPACE_WRAPPER=$root/.ci/inline
}

# Builds the C library, and the program that plays the common fight. With the whole workspace and its examples, each
# crate has the features that it has in the job `test`, so that job's builds serve again.
build_c_library() (
    inline_while_building
    cargo build --locked --workspace --lib --examples
)
