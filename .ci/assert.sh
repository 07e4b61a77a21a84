# shellcheck shell=bash
# Gives a temporary folder, $scratch, and assertions.

export GRIDKIT_LANG=en
scratch=$(mktemp -d)
export GRIDKIT_DATA_DIR=$scratch/data
trap 'cd / && rm -rf "$scratch"' EXIT

# expect WHAT TEST...
expect() {
    test "${@:2}" || {
        printf 'failed: %s\n%s\n' "$1" "${*:2}"
        exit 1
    }
}

# says CODE PATTERN COMMAND...: the command exits with CODE, and prints a line that matches PATTERN.
says() {
    local code=0
    "${@:3}" >"$scratch/said" 2>&1 || code=$?
    if [ "$code" != "$1" ] || ! grep -q -e "$2" "$scratch/said"; then
        cat "$scratch/said"
        printf 'failed: expected exit %s and "%s", got exit %s, from: %s\n' "$1" "$2" "$code" "${*:3}"
        exit 1
    fi
}
