#!/usr/bin/env bash
# Makes the tarball for Unity's package manager, with each library that release/package.sh has built into OUT.
set -euo pipefail
shopt -s nullglob
out=${1:?usage: bindings/unity/package.sh OUT VERSION}
version=${2:?usage: bindings/unity/package.sh OUT VERSION}
out=$(cd "$out" && pwd)
cd "$(dirname "$0")"

work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
package=$work/package
mkdir -p "$package/Plugins"
cp -R Runtime Samples~ ../../LICENSE-{MIT,APACHE} "$package"
cp -R ../csharp/Hitstop "$package/Wrapper"
jq --arg version "$version" '.version = $version' package.json >"$package/package.json"

# Starts the `.meta` of a path in the package. Unity ignores a file that has none. Scenes refer to a script by its GUID,
# so that follows from the path, and is the same in every release.
meta() {
    printf 'fileFormatVersion: 2\nguid: %s\n' "$(printf 'hitstop/%s' "$1" | git hash-object --stdin | cut -c -32)"
}

# Adds a library, for Unity's name of its platform, the editor's name of that, and its processor.
add_plugin() {
    local path=Plugins/$2-$4/${1##*/}
    mkdir -p "$package/${path%/*}"
    cp "$1" "$package/$path"
    meta "$path" | cat - /dev/fd/3 >"$package/$path.meta" 3<<END
PluginImporter:
  serializedVersion: 2
  platformData:
  - first:
      Any:
    second:
      enabled: 0
      settings: {}
  - first:
      Editor: Editor
    second:
      enabled: 1
      settings:
        CPU: $4
        DefaultValueInitialized: true
        OS: $3
  - first:
      Standalone: $2
    second:
      enabled: 1
      settings:
        CPU: $4
END
}

for library in "$out/hitstop-$version"-*/lua/hitstop/*hitstop_c.*; do
    case ${library#"$out/hitstop-$version-"} in
    x86_64-*-linux-*) add_plugin "$library" Linux64 Linux x86_64 ;;
    x86_64-*-windows-*) add_plugin "$library" Win64 Windows x86_64 ;;
    x86_64-apple-darwin/*) add_plugin "$library" OSXUniversal OSX x86_64 ;;
    aarch64-apple-darwin/*) add_plugin "$library" OSXUniversal OSX ARM64 ;;
    *) continue ;;
    esac
    cp "${library%/lua/*}/THIRD-PARTY.txt" "$package"
done
if [ ! -f "$package/THIRD-PARTY.txt" ]; then
    echo "$out has no library of $version for a platform of Unity's: build the part \`library\` first" >&2
    exit 1
fi

cd "$package"
# Unity does not look inside a folder whose name ends with `~`.
find . -mindepth 1 -name '*~' -prune -o ! -name '*.meta' -print | cut -c 3- | while read -r path; do
    if [ -d "$path" ]; then
        { meta "$path" && echo 'folderAsset: yes'; } >"$path.meta"
    elif [ ! -f "$path.meta" ]; then
        meta "$path" >"$path.meta"
    fi
done
tar -czf "$out/hitstop-unity-$version.tgz" -C "$work" package
