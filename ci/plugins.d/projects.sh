# shellcheck shell=bash disable=SC2154
# Builds the C# projects of this folder on a plugin. Source it after ci/release.d/common.sh.

# shellcheck source=../../sdk-csharp/dotnet.sh
source sdk-csharp/dotnet.sh

# Builds in $scratch/PROJECT. Arguments: the project's folder, and the plugin's.
build_on_plugin() {
    run_dotnet build "$root/ci/plugins.d/$1" --verbosity quiet --configfile nuget.config "-p:Plugin=$2" \
        --artifacts-path "$scratch/artifacts" -consoleLoggerParameters:NoSummary "-p:OutDir=$scratch/$1/"
}

# Prints what the Build.cs files ask for. Arguments: the plugin's folder, a platform, and its architectures.
ask_build_rules() {
    "$dotnet" "$scratch/build-rules/BuildRules.dll" "$@"
}
