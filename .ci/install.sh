# shellcheck shell=bash
# What jobs call to install their tools.

# Where tools that are no Debian package are kept between runs. Its locks make jobs take turns to install.
export HITSTOP_TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/hitstop
mkdir -p "$HITSTOP_TOOLS"

# Installs those of the named Debian packages that are missing.
need_packages() {
    local package missing=() as_root=()
    for package in "$@"; do
        dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
    done
    [ ${#missing[@]} -eq 0 ] && return
    [ "$(id -u)" -eq 0 ] || as_root=(sudo)
    # A job in a lane has no terminal at which to ask for a password.
    [ "$(id -u)" -eq 0 ] || [ -t 0 ] || as_root+=(--non-interactive)
    flock -o "$HITSTOP_TOOLS/apt.lock" "${as_root[@]}" apt-get update -qq
    flock -o "$HITSTOP_TOOLS/apt.lock" "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq --no-install-recommends -o DPkg::Lock::Timeout=300 "${missing[@]}" >/dev/null
}

# Replaces the folder given first with one that holds the named conda-forge packages.
install_from_conda() {
    rm -rf "$1"
    flock -o "$HITSTOP_TOOLS/conda.lock" micromamba create -q -y -p "$1" -c conda-forge "${@:2}"
}

# Installs the oldest Rust supported, with the targets that `targets` uses. OLDEST_RUST is then its programs' folder.
need_oldest_rust() {
    local rust prefix arm=aarch64-unknown-linux-gnu wasm=wasm32-unknown-unknown
    rust=$(sed -n 's/^rust-version = "\(.*\)"/\1.0/p' Cargo.toml)
    prefix=$HITSTOP_TOOLS/rust-$rust
    export OLDEST_RUST=$prefix/bin
    [ -f "$prefix/installed" ] && return
    rm -rf "$prefix"
    if RUSTUP_HOME=$prefix timeout 300 \
        rustup toolchain install "$rust" --no-self-update --profile minimal --target "$arm,$wasm"; then
        ln -s "$prefix"/toolchains/*/bin "$prefix/bin"
    else
        echo "rustup cannot fetch Rust $rust, so it comes from conda-forge"
        install_from_conda "$prefix" "rust=$rust" rust-std-{"$arm","$wasm"}"=$rust"
    fi
    touch "$prefix/installed"
}
