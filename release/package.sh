#!/usr/bin/env bash
# Makes the archives of a release. docs/install.md says what is in them, and what this needs.
set -euo pipefail

usage() {
    cat >&2 <<'END'
usage: release/package.sh [--profile NAME] [--target TRIPLE] OUT [PART...]

  library, program, lab  go into one archive for the target, which is by default this machine's
  unity                  is one package, with the library of each target that has been built into OUT
  godot                  is the add-on, which is made on x86-64 Debian or Ubuntu

With no PART it makes them all. The profile is Cargo's, and by default `release`.
END
    exit 2
}

profile=release
host=$(rustc --print host-tuple)
target=$host
while [[ ${1-} == --* ]]; do
    case $1 in
    --profile) profile=${2-} ;;
    --target) target=${2-} ;;
    *) usage ;;
    esac
    shift 2 || usage
done
[ $# -gt 0 ] || usage
mkdir -p "$1"
out=$(cd "$1" && pwd)
shift
[ $# -gt 0 ] || set -- library program lab unity godot
for part; do
    [[ $part =~ ^(library|program|lab|unity|godot)$ ]] || usage
done

cd "$(dirname "$0")/.."
version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
name=hitstop-$version-$target
folder=$out/$name
build=(--locked --profile "$profile")
[ "$target" = "$host" ] || build+=(--target "$target")

# Writes the licences of all that a workspace depends on, as most of them ask of whoever ships a binary.
add_notices() {
    local manifest file
    cargo metadata --locked --format-version 1 --manifest-path "$1" --filter-platform "$target" |
        jq -r '.packages[] | select(.source) | .manifest_path' | tr -d '\r' | tr '\134' / |
        while read -r manifest; do
            find "${manifest%/*}" -maxdepth 1 -type f \( -iname 'licen[cs]e*' -o -iname 'copying*' \) | sort |
                while read -r file; do
                    printf '\n==== %s/%s\n\n' "$(basename "${manifest%/*}")" "${file##*/}"
                    cat "$file"
                done
        done >"$folder/$2"
}

make_library() {
    # cargo-c has a Cargo of its own. In one folder, each would build again what the other has built.
    cargo cinstall "${build[@]}" -p hitstop-c --target-dir "${CARGO_TARGET_DIR:-target}/cargo-c" --prefix "$folder" --libdir lib
    # So that the folder can be unpacked anywhere.
    local description=$folder/lib/pkgconfig/hitstop.pc shared
    # shellcheck disable=SC2016 # The dollar is pkg-config's.
    sed -i.old 's|^prefix=.*|prefix=${pcfiledir}/../..|' "$description"
    rm "$description.old"
    case $target in
    *-windows-*) shared=$folder/bin/hitstop_c.dll ;;
    *-apple-*)
        shared=$folder/lib/libhitstop_c.dylib
        install_name_tool -id "@rpath/libhitstop_c.${version%.*}.dylib" "$folder/lib/libhitstop_c.$version.dylib"
        codesign --force --sign - "$folder/lib/libhitstop_c.$version.dylib"
        ;;
    *) shared=$folder/lib/libhitstop_c.so ;;
    esac

    mkdir -p "$folder"/{lib/cmake/Hitstop,examples,lua,csharp}
    cp crates/hitstop-c/cmake/* "$folder/lib/cmake/Hitstop"
    cp crates/hitstop-c/examples/{CMakeLists.txt,fight.c} bindings/fight.toml "$folder/examples"
    cp -R bindings/csharp/Hitstop "$folder/csharp"
    cp -R bindings/lua/{hitstop,examples,"hitstop-$version-1.rockspec"} "$folder/lua"
    cp -L "$shared" "$folder/lua/hitstop"
}

make_program() {
    cargo install "${build[@]}" --path crates/hitstop-cli --root "$folder" --no-track --force
}

make_lab() {
    cargo install "${build[@]}" --path crates/hitstop-lab --root "$folder" --no-track --force
    add_notices crates/hitstop-lab/Cargo.toml THIRD-PARTY-LAB.txt
}

make_archive() {
    cp LICENSE-MIT LICENSE-APACHE CHANGELOG.md "$folder"
    add_notices Cargo.toml THIRD-PARTY.txt
    case $target in
    *-windows-*) cmake -E chdir "$out" cmake -E tar cf "$name.zip" --format=zip "$name" ;;
    *) tar -czf "$out/$name.tar.gz" -C "$out" "$name" ;;
    esac
}

if [[ " $* " =~ \ (library|program|lab)\  ]]; then
    rm -rf "$folder"
    mkdir "$folder"
    for part; do
        case $part in library | program | lab) "make_$part" ;; esac
    done
    make_archive
fi
[[ " $* " != *" unity "* ]] || bindings/unity/package.sh "$out" "$version"
[[ " $* " != *" godot "* ]] || bindings/godot/package.sh --profile "$profile" "$out"
