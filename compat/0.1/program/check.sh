#!/usr/bin/env bash
# Uses of the `hitstop` on the PATH, written for release 0.1. It is run from that release's folder.
set -euo pipefail
out=$(mktemp -d)
trap 'rm -r "$out"' EXIT
trap 'echo "check.sh:$LINENO failed" >&2' ERR

# Runs the program, which must exit with the status given first. What it prints is then in $out/printed.
exits() {
    local status=0
    hitstop "${@:2}" >"$out/printed" 2>"$out/errors" || status=$?
    [ "$status" -eq "$1" ] && return
    echo "hitstop ${*:2} exited with $status, not $1" | cat - "$out/printed" "$out/errors" >&2
    exit 1
}

# What was printed has the stored lines in order. It may have more fields, and lines of other kinds.
printed() {
    jq -n --slurpfile stored "program/$1.jsonl" --slurpfile found "$out/printed" '
        def agrees($old):
            if type != ($old | type) then false
            elif type == "number" then (. - $old | fabs) <= 0.001
            elif type == "array" then length == ($old | length) and all(keys[] as $at | .[$at] | agrees($old[$at]); .)
            elif type == "object" then all(($old | keys[]) as $key | has($key) and (.[$key] | agrees($old[$key])); .)
            else . == $old end;
        def kind: .event // .code;
        [$found[] | select(kind | IN($stored[] | kind))] as $found
        | [$stored, $found] | transpose[] | select(.[0] as $old | .[1] | agrees($old) | not)
        | "stored \(.[0])\nfound  \(.[1])\n" | halt_error(1)'
}

exits 0 --version
exits 0 run files/poke.toml --json --explain --state --checksums
printed poke
grep -Eq '"checksum": ?"[0-9a-f]{16}"' "$out/printed"
exits 0 run files/arena-2d.toml --json --rollback 3
printed arena-2d
exits 2 run files/missing.toml

exits 0 test files/arena-2d.toml files/arena-3d.toml
exits 1 test files/poke.toml

exits 0 check files/moves.toml --json
printed check
exits 1 check files/moves.toml --strict
exits 0 check files/moves.toml --json --allow no-rehit,unused-tag
jq -es 'all(.code != "no-rehit")' "$out/printed" >/dev/null

exits 0 frames files/moves.toml --json
printed frames
exits 0 frames files/moves.toml --csv
grep -q '^jab,12,4,3,6,' "$out/printed"
exits 0 frames files/moves.toml --markdown
grep -Eq '^\| *jab *\| *12 *\|' "$out/printed"

exits 0 import files/kick.air -o "$out/kick.toml" --scale 2
exits 2 import files/kick.air -o "$out/kick.toml"
exits 0 import files/kick.air --output "$out/kick.toml" --force
exits 0 frames "$out/kick.toml" --json
printed kick

exits 0 render files/moves.toml --move jab --sheet --width 400 -o "$out/jab.png"
[ "$(head -c 4 "$out/jab.png" | tail -c 3)" = PNG ]
exits 0 render files/arena-2d.toml --animate --ticks 3-5 --rate 10 --region -20,-5,60,40 -o "$out/arena.svg"
grep -q '<svg' "$out/arena.svg"
exits 0 render files/arena-3d.toml --move swing --actor fencer --width 400 -o "$out/swing.gif"
[ "$(head -c 3 "$out/swing.gif")" = GIF ]

exits 0 schema
jq -e .properties.moves "$out/printed" >/dev/null
exits 0 new "$out/dojo"
exits 0 test "$out/dojo/fight.toml"
