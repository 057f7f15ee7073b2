# shellcheck shell=bash
# What jobs call to install their tools.

# Installs those of the named Debian packages that are missing.
need_packages() {
    local package missing=() as_root=()
    for package in "$@"; do
        dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
    done
    [ ${#missing[@]} -eq 0 ] && return
    [ "$(id -u)" -eq 0 ] || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq --no-install-recommends -o DPkg::Lock::Timeout=300 "${missing[@]}" >/dev/null
}

# Where tools that are no Debian package are kept between runs.
export HITSTOP_TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/hitstop

# Replaces the folder given first with one that holds the named conda-forge packages.
install_from_conda() {
    rm -rf "$1"
    micromamba create -q -y -p "$1" -c conda-forge "${@:2}"
}
