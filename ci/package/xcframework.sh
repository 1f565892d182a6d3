# shellcheck shell=bash
# Puts static libraries for Apple's systems in an XCFramework, without Xcode.

# Copies a library, and prints its entry for Info.plist. Arguments: the XCFramework, the library, what writes headers or
# nothing, Apple's platform, the platform's variant or nothing, then the architectures.
add_slice() {
    local xcframework=$1 library=$2 write_headers=$3 platform=$4 variant=$5 identifier
    shift 5
    identifier=$platform-$(IFS=_ && echo "$*")${variant:+-$variant}
    mkdir -p "$xcframework/$identifier"
    cp "$library" "$xcframework/$identifier"
    cat <<END
        <dict>
            <key>BinaryPath</key><string>libdetent.a</string>
            <key>LibraryIdentifier</key><string>$identifier</string>
            <key>LibraryPath</key><string>libdetent.a</string>
            <key>SupportedArchitectures</key><array>$(printf '<string>%s</string>' "$@")</array>
            <key>SupportedPlatform</key><string>$platform</string>
END
    [[ -z $variant ]] || echo "            <key>SupportedPlatformVariant</key><string>$variant</string>"
    if [[ -n $write_headers ]]; then
        "$write_headers" "$xcframework/$identifier/Headers"
        echo "            <key>HeadersPath</key><string>Headers</string>"
    fi
    echo "        </dict>"
}

# It writes nothing if none of the platforms has a library. Arguments: the XCFramework, a natives folder, a function that
# writes headers in the folder that it is given or nothing, then the platforms.
write_xcframework() {
    local platform slices='' library
    for platform in "${@:4}"; do
        library=$2/$platform/libdetent.a
        [[ -f $library ]] || continue
        slices+=$'\n'$(
            set -e
            case $platform in
            macos-universal) add_slice "$1" "$library" "$3" macos "" arm64 x86_64 ;;
            ios-device) add_slice "$1" "$library" "$3" ios "" arm64 ;;
            ios-simulator) add_slice "$1" "$library" "$3" ios simulator arm64 x86_64 ;;
            esac
        )
    done
    [[ -n $slices ]] || return 0
    cat >"$1/Info.plist" <<END
<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<plist version="1.0">
<dict>
    <key>AvailableLibraries</key>
    <array>$slices
    </array>
    <key>CFBundlePackageType</key><string>XFWK</string>
    <key>XCFrameworkFormatVersion</key><string>1.0</string>
</dict>
</plist>
END
}
