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

# From here on `cargo build --target x86_64-pc-windows-gnu` works. Call it in a subshell, since it may change the Rust.
need_windows_rust() {
    local target=x86_64-pc-windows-gnu prefix=$HITSTOP_TOOLS/windows-rust-1.96.0
    need_packages gcc-mingw-w64-x86-64-win32
    if [ ! -f "$prefix/installed" ]; then
        timeout 300 rustup target add "$target" && return
        echo "rustup cannot fetch $target, so its standard library is built from conda-forge's source"
        install_from_conda "$prefix" rust=1.96.0 rust-src=1.96.0
        touch "$prefix/installed"
    fi
    export PATH=$prefix/bin:$PATH RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std
}

# From here on `wine PROGRAM.exe` runs what was built for Windows.
need_wine() {
    need_packages wine wine64 gcc-mingw-w64-x86-64-win32
    export WINEPREFIX=$HITSTOP_TOOLS/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml='
    local random=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
    [ -f "$random" ] && return
    wine wineboot --init
    # Rust's standard library needs this one function of Windows 10, which Wine 8 lacks.
    x86_64-w64-mingw32-gcc -shared -o "$random" -x c - -ladvapi32 <<'END'
unsigned char SystemFunction036(void *bytes, unsigned long count);
__declspec(dllexport) int ProcessPrng(void *bytes, unsigned long long count) { return SystemFunction036(bytes, count); }
END
}
