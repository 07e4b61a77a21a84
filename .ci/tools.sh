# shellcheck shell=bash
# Installs what the checks need, and puts it on the PATH. Elsewhere than on Debian and Ubuntu, the
# system's packages have to be there already.

tools=$PWD/target/ci-tools

# The crates that have the facts of a problem.
problems() {
    grep -l '^\[package.metadata.gridkit\]' crates/*/Cargo.toml | cut -d/ -f2
}

# with_packages COMMAND:PACKAGE...: installs each package whose command or file is missing.
with_packages() {
    local packages=() pair sudo=()
    for pair in "$@"; do
        command -v "${pair%%:*}" >/dev/null || [ -e "${pair%%:*}" ] || packages+=("${pair##*:}")
    done
    if [ "${#packages[@]}" -gt 0 ] && command -v apt-get >/dev/null; then
        [ "$(id -u)" = 0 ] || sudo=(sudo)
        "${sudo[@]}" apt-get update -qq
        "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${packages[@]}"
    fi
}

# The folder of a Python environment's programs.
venv_programs() {
    if [ -d "$1/Scripts" ]; then echo "$1/Scripts"; else echo "$1/bin"; fi
}

with_python_tools() {
    [ -d "$tools/python" ] || python3 -m venv "$tools/python"
    local programs
    programs=$(venv_programs "$tools/python")
    [ -n "$(find "$programs" -name 'mypy*')" ] || "$programs/python" -m pip install --quiet --disable-pip-version-check maturin ruff mypy
    PATH=$PATH:$programs
}

# Debian's is too old to run on its own JDK.
with_kotlin() {
    if ! command -v kotlinc >/dev/null; then
        [ -d "$tools/kotlin" ] || micromamba create --yes --quiet --prefix "$tools/kotlin" --channel conda-forge kotlin
        PATH=$PATH:$tools/kotlin/libexec/kotlin/bin
    fi
}

# runtime PACKAGE=VERSION: installs it apart from the system's, and prints the folder of its programs.
runtime() {
    local home=$tools/${1/=/-}
    [ -d "$home" ] || micromamba create --yes --quiet --prefix "$home" --channel conda-forge "$1" >&2
    echo "$home/bin"
}
