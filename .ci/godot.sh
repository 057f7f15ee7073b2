# shellcheck shell=bash
# The tools of the job `godot`. This is read after install.sh.

# Sets GODOT to the editor, and GODOT_TEMPLATE to the release template. Debian's stable release has no Godot 4, so
# unstable's is unpacked in a folder, with its own libraries. The machine's sources and packages stay as they are.
need_godot() {
    local prefix=$HITSTOP_TOOLS/godot
    export GODOT=$prefix/root/usr/bin/godot GODOT_TEMPLATE=$prefix/root/usr/bin/godot-template-release
    [ -f "$prefix/installed" ] && return
    need_packages patchelf debian-archive-keyring
    rm -rf "$prefix"
    mkdir -p "$prefix"/{lists/partial,cache/archives/partial,root}
    touch "$prefix/status"

    local own=(-qq -o "Dir::State::Lists=$prefix/lists" -o "Dir::Cache=$prefix/cache" -o "Dir::State::status=$prefix/status")
    local mirror keyring package program libraries=$prefix/root/usr/lib/x86_64-linux-gnu
    # shellcheck disable=SC2016 # The dollar is apt's.
    mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' | grep -v security | sed -n 1p)
    keyring=$(dpkg -L debian-archive-keyring | grep 'keyrings/debian-archive-keyring.gpg$')
    echo "deb [signed-by=$keyring] $mirror sid main" >"$prefix/sid.list"
    own+=(-o "Dir::Etc::SourceList=$prefix/sid.list" -o Dir::Etc::SourceParts=-)
    apt-get "${own[@]}" update
    apt-get "${own[@]}" install --download-only --no-install-recommends godot godot-template-release
    for package in "$prefix"/cache/archives/*.deb; do
        dpkg-deb -x "$package" "$prefix/root"
    done
    rm -r "$prefix"/{lists,cache}

    patchelf --remove-rpath "$libraries/libpulse.so.0"
    for program in "$prefix"/root/usr/bin/godot*; do
        patchelf --set-interpreter "$libraries/ld-linux-x86-64.so.2" \
            --force-rpath --set-rpath "$libraries:$libraries/pulseaudio" "$program"
    done
    touch "$prefix/installed"
}

# Puts GDScript's linter and formatter on the PATH.
need_gdtoolkit() {
    local prefix=$HITSTOP_TOOLS/gdtoolkit-4.5.0
    export PATH=$PATH:$prefix/bin
    [ -x "$prefix/bin/gdlint" ] && return
    need_packages python3-venv
    python3 -m venv --clear "$prefix"
    "$prefix/bin/pip" install -q gdtoolkit==4.5.0
}
