# shellcheck shell=bash
# What the `compat` job compares.

# Prints the hash of each file in a release's folder, as `sha256sum` does.
hashes() (
    cd "$1" || exit
    find . -type f | LC_ALL=C sort | xargs sha256sum
)

# Prints what a C header promises, one sorted line each: prototypes, constants, and the place of each field. A
# struct that does not start with its size also promises to have no more fields.
promises() {
    sed 's|//.*||' "$1" | awk '
        /^#define/ { print }
        /^#|^extern|^enum|^};?[ ]*$|^[ ]*$/ { next }
        /^  HS_/ { $1 = $1; print; next }
        /^typedef struct .*[{]/ { name = $3; fields = 0; grows = 0; next }
        /^[}] / { if (!grows) print name, "has", fields, "fields"; name = ""; next }
        name { if ($2 == "struct_size;") grows = 1; print name, ++fields, $0; next }
        { text = text " " $0 }
        /;/ { $0 = text; $1 = $1; print; text = "" }' | LC_ALL=C sort
}
