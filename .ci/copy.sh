# shellcheck shell=bash
# Enters a temporary, committed copy of the checkout, in the folder $scratch, and gives assertions.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit
# Kept between runs, so that dependencies are built once.
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/target}/copy
scratch=$(mktemp -d)
trap 'cd / && rm -rf "$scratch"' EXIT

mkdir "$scratch/checkout"
git ls-files -z --cached --others --exclude-standard | tar -cf - --null -T - | tar -xmf - -C "$scratch/checkout"
cd "$scratch/checkout" || exit
git init --quiet
git add --all
git -c user.name=ci -c user.email=ci@example.invalid -c commit.gpgsign=false commit --quiet --message copy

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
