# shellcheck shell=bash
# What the jobs that call the C library share. HITSTOP must be the root of the repository.

# Installs .NET and Lua's tools, and puts them on the PATH.
need_dotnet_and_lua() {
    need_packages jq luajit lua-check
    local tools=$HITSTOP_TOOLS/dotnet-10-and-lua
    if [ ! -f "$tools/installed" ]; then
        install_from_conda "$tools" dotnet-sdk=10.0 lua-language-server
        touch "$tools/installed"
    fi
    export DOTNET_ROOT=$tools/lib/dotnet DOTNET_NOLOGO=1 DOTNET_CLI_TELEMETRY_OPTOUT=1
    export DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1 DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=true
    export UseSharedCompilation=false MSBUILDDISABLENODEREUSE=1 PATH=$DOTNET_ROOT:$PATH:$tools/bin
}

# Lints and type-checks the Lua in a folder, with the wrapper's settings. The second folder takes the logs.
lint_lua() (
    cd "$1" || exit
    luacheck -q --config "$HITSTOP/bindings/lua/.luacheckrc" .
    jq --arg wrapper "$HITSTOP/bindings/lua" '."workspace.library" = [$wrapper]' \
        "$HITSTOP/bindings/lua/.luarc.json" >"$2/luarc.json"
    lua-language-server --check . --checklevel Warning --configpath "$2/luarc.json" --logpath "$2/log" --metapath "$2/meta"
)

# Compiles the C# wrapper, and with it the sources given after a folder, into that folder's Program.dll.
build_csharp() {
    local out=$1 wrapper=$HITSTOP/bindings/csharp
    local sdk=("$DOTNET_ROOT"/sdk/10.*) runtime=("$DOTNET_ROOT"/packs/Microsoft.NETCore.App.Ref/*/ref/*/*.dll)
    local csc=(dotnet "${sdk[0]}/Roslyn/bincore/csc.dll" -nologo -langversion:9 -optimize -warn:9999 -warnaserror)
    # The wrapper sees only what Unity has: C# 9 and .NET Standard.
    "${csc[@]}" -unsafe -target:library -r:"${sdk[0]}/ref/netstandard.dll" -out:"$out/Hitstop.dll" \
        "$wrapper"/Hitstop/*.cs "$wrapper"/Hitstop/Generated/*.cs
    "${csc[@]}" "${runtime[@]/#/-r:}" -r:"$out/Hitstop.dll" -out:"$out/Program.dll" "${@:2}"
    cp "$wrapper/Tests/Tests.runtimeconfig.json" "$out/Program.runtimeconfig.json"
}

# Prints a guide's blocks of code in a language, one after another. Of `sh` and `text` it prints only the last.
code() {
    awk -v fence="\`\`\`$2" '/^```/ { inside = $0 == fence; if (inside && /^```(sh|text)$/) text = ""; next }
        inside { text = text $0 "\n" } END { printf "%s", text }' "$HITSTOP/docs/$1.md"
}

# In a directory of its own under `$out`, saves a guide's program, runs its commands, and compares what it says they print.
follow_guide() (
    local guide=$1 language=$2 file=$3
    shift 3
    mkdir -p "${out:?}/$guide"
    cd "$out/$guide" || exit
    code "$guide" "$language" >"$file"
    env -u LD_LIBRARY_PATH "$@" bash -euc "$(code "$guide" sh)" | diff <(code "$guide" text) -
)
