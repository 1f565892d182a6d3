# shellcheck shell=bash disable=SC2034
# What the steps of a release share: the platforms, and where the toolchains are. Building also runs on macOS's bash 3.2
# and on Git Bash.

# shellcheck source=ci/lib.sh
source "$(dirname "${BASH_SOURCE[0]}")/../lib.sh"

steps=$root/ci/release.d

platforms=(
    linux-x86_64 linux-aarch64 windows-x86_64 macos-universal ios-device ios-simulator
    android-arm64-v8a android-armeabi-v7a android-x86_64
)

# The oldest systems that the binaries run on. check/platforms.py holds them to the same figures.
glibc_version=2.17
macos_version=11.0
ios_version=13.0
android_api_level=21

case $(uname) in
Darwin) host_system=macos ;;
MINGW* | MSYS*) host_system=windows ;;
*) host_system=linux ;;
esac

# Prints the Rust targets of a platform.
targets_of() {
    case $1 in
    linux-x86_64) echo x86_64-unknown-linux-gnu ;;
    linux-aarch64) echo aarch64-unknown-linux-gnu ;;
    windows-x86_64) if [[ $host_system == windows ]]; then echo x86_64-pc-windows-msvc; else echo x86_64-pc-windows-gnu; fi ;;
    macos-universal) echo aarch64-apple-darwin x86_64-apple-darwin ;;
    ios-device) echo aarch64-apple-ios ;;
    ios-simulator) echo aarch64-apple-ios-sim x86_64-apple-ios ;;
    android-arm64-v8a) echo aarch64-linux-android ;;
    android-armeabi-v7a) echo armv7-linux-androideabi ;;
    android-x86_64) echo x86_64-linux-android ;;
    *) fail "there is no platform '$1'; choose from ${platforms[*]}" ;;
    esac
}

# Prints the name of a platform's command, or nothing if it has none.
command_of() {
    case $1 in
    linux-* | macos-*) echo detent ;;
    windows-*) echo detent.exe ;;
    esac
}

header_functions() {
    sed -nE 's/^[A-Za-z].*[ *](detent_[a-z0-9_]+)\(.*/\1/p' "$root/include/detent.h"
}

# Sets $scratch to a new folder, which lasts as long as the script.
make_scratch() {
    scratch=$(mktemp -d)
    trap 'rm -rf "$scratch"' EXIT
}

# Writes a .zip or a .tar.gz. The same files give the same bytes. Arguments: the name of a folder in $scratch, and the archive.
compress() (
    # The last commit's time or, outside a repository, the earliest that a zip file can hold.
    timestamp=${SOURCE_DATE_EPOCH:-$(git log -1 --format=%ct 2>/dev/null || echo 315532800)}
    mkdir -p "${2%/*}"
    cd "$scratch" || exit
    chmod -R u=rwX,go=rX "$1"
    find "$1" -exec touch --no-dereference --date "@$timestamp" {} +
    if [[ $2 == *.zip ]]; then
        rm -f "$2"
        find "$1" | LC_ALL=C sort | TZ=UTC zip -q -X -9 -@ "$2"
    else
        tar --create --format=ustar --sort=name --owner=0 --group=0 --numeric-owner "$1" | gzip -9 -n >"$2"
    fi
    echo "${2##*/}"
)

# Prefers the Rust of ci/install/release, which has the other targets, to the machine's own.
use_release_rust() {
    PATH=$tools/rust-release/bin:$PATH
}

rust_sysroot() {
    if [[ $host_system == windows ]]; then cygpath -u "$(rustc --print sysroot)"; else rustc --print sysroot; fi
}

# Runs Apple's `ld` or `lipo`: Xcode's, or else the port that ci/install/release installs, which serves both architectures.
apple_tool() {
    if [[ $host_system == macos ]]; then xcrun "$@"; else "$tools/cctools/bin/arm64-apple-darwin20.0.0-$1" "${@:2}"; fi
}

# Rust's own LLVM tools read every format, and are the same on every system.
llvm_tools=$(use_release_rust && echo "$(rust_sysroot)/lib/rustlib/$(rustc --print host-tuple)/bin")
PATH=$llvm_tools:$tools/release-python/bin:$PATH

# Like `needs`, for Rust's LLVM tools. Argument: the check.
needs_llvm_tools() {
    [[ -x $llvm_tools/llvm-nm ]] || { skip "$1" "Rust's llvm-tools are not installed" && return 1; }
}

zig_folder() {
    python3 -c 'import ziglang; print(ziglang.__path__[0])'
}

# Arguments: a platform, and the folder of its binaries.
check_binaries() {
    # shellcheck disable=SC2046
    python3 -B "$steps/check" "$1" "$2" $(header_functions)
}

# Takes the arguments of notices.py, which describes the standard library of the Rust that it finds.
write_notices() (
    use_release_rust
    "$steps/notices.py" "$@"
)
