# shellcheck shell=bash
# Copies the SDKs and the native libraries into the engines' plugins. Source it after ci/lib.sh.

# shellcheck source=../package/xcframework.sh
source ci/package/xcframework.sh

# Copies a file if it exists, and makes its folder. Arguments: the file, and the folder.
copy_if_built() {
    [[ -f $1 ]] || return 0
    mkdir -p "$2"
    cp "$1" "$2"
}

empty_unity_package() {
    rm -rf "$1"/Runtime/{Plugins,Sdk/Source,Sdk/csc.rsp}{,.meta}
}

# `Libraries~` has the importer settings of each library, at the path that the library gets in `Runtime/Plugins`.
# Arguments: the package's folder, and a natives folder.
fill_unity_package() {
    local plugins=$1/Runtime/Plugins meta library
    empty_unity_package "$1"
    mkdir "$1/Runtime/Sdk/Source"
    cp -R sdk-csharp/src/{*.cs,Generated,Interop,Maths} "$1/Runtime/Sdk/Source"
    write_xcframework "$plugins/Detent.xcframework" "$2" "" ios-device ios-simulator
    while read -r meta; do
        library=${meta%.meta}
        copy_if_built "$2/$library" "$plugins/${library%/*}"
        [[ ! -e $plugins/$library ]] || cp "unity-package/Libraries~/$meta" "$plugins/$meta"
    done < <(cd "unity-package/Libraries~" && find . -name '*.meta')
}

# DetentLibrary.Build.cs names the same paths. Arguments: the plugin's folder, and a natives folder.
fill_unreal_plugin() {
    local module=$1/Source/ThirdParty/DetentLibrary abi
    rm -rf "${module:?}"/{include,lib}
    mkdir "$module/include"
    cp -R include/detent.h sdk-cpp/include/detent "$module/include"
    copy_if_built "$2/windows-x86_64/detent.dll" "$module/lib/Win64"
    copy_if_built "$2/windows-x86_64/detent.dll.lib" "$module/lib/Win64"
    copy_if_built "$2/macos-universal/libdetent.dylib" "$module/lib/Mac"
    copy_if_built "$2/linux-x86_64/libdetent.so" "$module/lib/Linux"
    copy_if_built "$2/linux-aarch64/libdetent.so" "$module/lib/LinuxArm64"
    # Unreal 5 has no 32-bit Android.
    for abi in arm64-v8a x86_64; do
        copy_if_built "$2/android-$abi/libdetent.so" "$module/lib/Android/$abi"
    done
    write_xcframework "$module/lib/IOS/Detent.xcframework" "$2" "" ios-device ios-simulator
}
