# shellcheck shell=bash
# Enters a temporary, committed copy of the checkout, in the folder $scratch.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit
# Kept between runs, so that dependencies are built once.
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/target}/copy
# shellcheck source=.ci/assert.sh
. .ci/assert.sh

mkdir "$scratch/checkout"
git ls-files -z --cached --others --exclude-standard | tar -cf - --null -T - | tar -xmf - -C "$scratch/checkout"
cd "$scratch/checkout" || exit
git init --quiet
git add --all
git -c user.name=ci -c user.email=ci@example.invalid -c commit.gpgsign=false commit --quiet --message copy
