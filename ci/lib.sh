# shellcheck shell=bash
# What the scripts in `ci/` share. Sourcing it moves to the root of the repository, and puts the programs that
# `ci/install/*` installed on PATH, after the machine's own.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
script=${0#"$root/"}
caller_folder=$PWD

# Resolves a path that the caller gave, since the folder is about to change.
absolute() {
    if [[ $1 == /* || $1 == ?:* ]]; then echo "$1"; else echo "$caller_folder/$1"; fi
}

target=$(absolute "${CARGO_TARGET_DIR:-$root/target}")
export CARGO_TARGET_DIR=$target

tools=${DETENT_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/detent}
export PATH=$PATH:$tools/bin

cd "$root" || exit

fail() {
    echo "$script: $*" >&2
    exit 1
}

stage() {
    echo
    echo "== $* (at $SECONDS s)"
}

has() {
    command -v "$1" >/dev/null
}

# Reports a check that cannot run. Arguments: the check, and the reason. With DETENT_NO_SKIPS=1 it is a failure.
skip() {
    [[ ${DETENT_NO_SKIPS:-} != 1 ]] || fail "cannot skip $1: $2"
    echo "skipped $1: $2" | tee -a "${DETENT_SKIP_LIST:-/dev/null}"
}

# Succeeds if programs are installed, and otherwise skips. Arguments: the check, then the programs that it needs.
needs() {
    local check=$1 program
    shift
    for program; do
        has "$program" || { skip "$check" "$program is not installed" && return 1; }
    done
}

# Runs commands at once, to keep every core busy, and then prints each one's output whole. It fails if any does.
# With $most_at_once, the later ones wait for their turn.
side_by_side() {
    local logs command index=0 processes=() failed=()
    logs=$(mktemp -d)
    for command; do
        while (($(jobs -r | wc -l) >= ${most_at_once:-$#})); do sleep 0.5; done
        (
            TIMEFORMAT="$command took %0R s, and %0U s of CPU"
            time "$command"
        ) >"$logs/${#processes[@]}" 2>&1 &
        processes+=($!)
    done
    for command; do
        wait "${processes[index]}" || failed+=("$command")
        echo "-- $command"
        cat "$logs/$index"
        index=$((index + 1))
    done
    rm -r "$logs"
    ((${#failed[@]} == 0)) || fail "failed: ${failed[*]}"
}

# Formats and lints all of a folder's Python, and checks the types of its source. Arguments: the folder, then the source.
lint_python() {
    ruff format --quiet --no-cache --check "$1"
    ruff check --quiet --no-cache "$1"
    mypy --strict --cache-dir "$target/mypy/$1" "${@:2}"
}

# Prints the code samples of a page of the manual. Arguments: the page and the language; then, for only some of them, an
# awk condition on `number`, which counts from 1.
samples_of() {
    awk -v fence="\`\`\`$2" '/^```/ { inside = $0 == fence; number += inside; next } inside && '"${3:-1}" "$1"
}

version() {
    sed -n 's/^version = "\(.*\)"/\1/p' "$root/Cargo.toml"
}

# Builds the C libraries for this machine, in $target/release, and with them all else that the checks need optimised: the
# `detent` command, the C example's twin, the golden test and the programs of `ci/cross`. Each other selection would
# compile the core again, which takes minutes.
build_host_libraries() {
    cargo build --quiet --locked --release --package=detent-{capi,cli,core,cross} --lib --bins --example stack \
        --test golden --message-format "${cargo_messages:-human}"
}

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# Installs those of these Debian packages that are missing. Installers may run side by side, so they take turns.
apt_install() {
    local package missing=()
    for package; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    mkdir -p "$tools"
    as_root flock "$tools/apt.lock" apt-get update -qq
    as_root flock "$tools/apt.lock" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

# Installs packages from conda-forge in $tools/NAME, unless they are there. Arguments: NAME, then the packages.
conda_install() {
    local prefix=$tools/$1
    shift
    [[ $(cat "$prefix/requested" 2>/dev/null) != "$*" ]] || return 0
    has micromamba || fail "install micromamba, which fetches $* from conda-forge"
    mkdir -p "$tools"
    rm -rf "$prefix"
    # Installers that run side by side take turns, since one can rewrite the cached index while another reads it.
    flock "$tools/conda.lock" \
        micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@" >/dev/null
    echo "$*" >"$prefix/requested"
}

# Installs packages from npm in $tools/NAME, unless they are there. Run `ci/install/javascript` first, for Node.
# Arguments: NAME, then the packages.
npm_install() {
    local prefix=$tools/$1
    shift
    [[ $(cat "$prefix/requested" 2>/dev/null) != "$*" ]] || return 0
    rm -rf "$prefix"
    PATH=$tools/node/bin:$PATH npm install --prefix "$prefix" --save-exact --ignore-scripts --no-audit --no-fund \
        --no-update-notifier --loglevel=error "$@" >/dev/null
    echo "$*" >"$prefix/requested"
}

# Puts a program on the scripts' PATH. Arguments: its name, then the command that it stands for.
add_launcher() {
    local launcher=$tools/bin/$1
    shift
    mkdir -p "$tools/bin"
    printf '#!/usr/bin/env bash\nexec %s"$@"\n' "$(printf '%q ' "$@")" >"$launcher"
    chmod +x "$launcher"
}
