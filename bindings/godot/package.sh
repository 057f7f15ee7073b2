#!/usr/bin/env bash
# Makes OUT/hitstop-VERSION-godot.zip, which unpacks into a Godot project as addons/hitstop. Run it on x86-64 Debian.
set -euo pipefail

usage() {
    echo 'usage: bindings/godot/package.sh [--profile NAME] OUT [linux] [windows]' >&2
    exit 2
}

profile=release
if [ "${1-}" = --profile ]; then
    profile=${2-}
    shift 2 || usage
fi
[[ $# -gt 0 && $1 != -* ]] || usage
mkdir -p "$1"
out=$(cd "$1" && pwd)
shift
[ $# -gt 0 ] || set -- linux windows
for system; do
    [[ $system =~ ^(linux|windows)$ ]] || usage
done

cd "$(dirname "$0")/../.."
# shellcheck source=.ci/install.sh
source .ci/install.sh
need_packages jq zip
version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
manifest=(--locked --manifest-path bindings/godot/Cargo.toml)
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
addon=$work/addons/hitstop

# Builds the library with these options, and puts it in the add-on.
add_library() {
    cargo build "${manifest[@]}" --profile "$profile" --message-format json-render-diagnostics "$@" |
        jq -r 'select(.target.name == "hitstop_godot") | .filenames[] | select(test("[.](so|dll)$"))' >"$work/built"
    cp "$(cat "$work/built")" "$addon/bin"
}

# The source and the licences of all that the library may hold, as most of those ask of whoever ships it.
add_notices() {
    local folder notice
    cargo metadata "${manifest[@]}" --format-version 1 |
        jq -r '.packages[] | select(.source) | [(.manifest_path | rtrimstr("/Cargo.toml")),
            "\(.name) \(.version), under \(.license). Its source is at \(.repository // .homepage)"] | @tsv' |
        while IFS=$'\t' read -r folder notice; do
            printf '\n==== %s\n\n' "$notice"
            find "$folder" -maxdepth 1 -type f \( -iname 'licen[cs]e*' -o -iname 'copying*' \) -print0 | sort -z | xargs -0r cat
        done >"$addon/THIRD-PARTY.txt"
}

mkdir -p "$addon"/{bin,icons}
cp bindings/godot/project/addons/hitstop/{*.gd,*.gdextension,README.md} LICENSE-{MIT,APACHE} "$addon"
cp bindings/godot/project/addons/hitstop/icons/*.svg "$addon/icons"
add_notices
for system; do
    case $system in
    linux) add_library ;;
    windows) (
        need_windows_rust
        add_library --target x86_64-pc-windows-gnu
    ) ;;
    esac
done

archive=$out/hitstop-$version-godot.zip
rm -f "$archive"
(cd "$work" && zip -qrX "$archive" addons)
echo "$archive"
