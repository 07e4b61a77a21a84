# shellcheck shell=bash
# Enters a temporary, committed copy of the checkout, in the folder $scratch.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit
# The scripts of one run share it, so that dependencies are built once.
built=${CARGO_TARGET_DIR:-$PWD/target}
export CARGO_TARGET_DIR=$built/copy
if [ ! -d "$CARGO_TARGET_DIR" ]; then
    # What the checkout has built serves here too.
    for profile in debug verify; do
        mkdir -p "$CARGO_TARGET_DIR/$profile"
        cp -Rp "$built/$profile"/{.fingerprint,build,deps} "$CARGO_TARGET_DIR/$profile" 2>/dev/null || true
    done
fi
# shellcheck source=.ci/assert.sh
. .ci/assert.sh
# shellcheck source=.ci/tools.sh
. .ci/tools.sh

# edit SCRIPT FILE, with any system's sed.
edit() {
    sed -i.old "$1" "$2" && rm "$2.old"
}

mkdir "$scratch/checkout"
# The files keep their times, so cargo builds only what is changed here.
git ls-files -z --cached --others --exclude-standard | tar -cf - --null -T - | tar -xf - -C "$scratch/checkout"
cd "$scratch/checkout" || exit
# Each way to build the program would compile every problem again, and a few show as much.
for problem in $(problems | grep -vxE 'rolling-die|shark-school|adult-shark|puzzle-fill'); do
    rm -r "crates/$problem" "fixtures/$problem"
    edit "/^$problem\.path/d" crates/gridkit-cli/Cargo.toml
    edit "/^    ${problem//-/_},/d" crates/gridkit-cli/src/problems.rs
done
cargo update --quiet --workspace
# Nothing here needs the optimiser, which would take minutes. The group `size` has the real build.
# shellcheck disable=SC2016
edit '/^\[profile\.release/,$d' Cargo.toml
printf '[profile.release]\nopt-level = 0\npanic = "abort"\nstrip = true\n' >>Cargo.toml
git init --quiet
git add --all
git -c user.name=ci -c user.email=ci@example.invalid -c commit.gpgsign=false commit --quiet --message copy
