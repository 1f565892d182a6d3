#include "Play/DetentLibraryLoader.h"

#include "Blueprint/DetentLog.h"
#include "HAL/PlatformProcess.h"
#include "Interfaces/IPluginManager.h"
#include "Misc/Paths.h"

#include <detent.h>

namespace DetentLibrary
{
static FString OpenFromPlugin()
{
	const TSharedPtr<IPlugin> Plugin = IPluginManager::Get().FindPlugin(TEXT("Detent"));
	if (!Plugin.IsValid())
	{
		return TEXT("the plugin's folder is unknown, since its descriptor is not named Detent.uplugin");
	}
	return Open(FPaths::Combine(Plugin->GetBaseDir(), TEXT("Binaries/ThirdParty/DetentLibrary/Win64/detent.dll")));
}

static bool LoadOnce()
{
	// Only Windows delays the loading. Elsewhere the system has loaded the library along with this module.
	constexpr bool bIsDelayed = PLATFORM_WINDOWS != 0;
	FString Problem = bIsDelayed ? OpenFromPlugin() : FString();
	if (Problem.IsEmpty())
	{
		uint32_t Version = 0;
		detent_get_abi_version(&Version);
		Problem = DescribeAbiClash(Version);
	}
	if (!Problem.IsEmpty())
	{
		DetentLog::Error(TEXT("Loading Detent"), nullptr, Problem);
	}
	return Problem.IsEmpty();
}

bool Load()
{
	// The library belongs to the process, and stays loaded: objects that hold its handles outlive the module's
	// shutdown.
	static const bool bIsLoaded = LoadOnce();
	return bIsLoaded;
}

FString DescribeAbiClash(uint32 LibraryVersion)
{
	if (LibraryVersion == DETENT_ABI_VERSION)
	{
		return {};
	}
	return FString::Printf(TEXT("the native library has ABI version %u, but the plugin was compiled for version %d. "
								"Take both from the same release."),
		LibraryVersion, DETENT_ABI_VERSION);
}

FString Open(const FString& Path)
{
	if (!FPaths::FileExists(Path))
	{
		return FString::Printf(TEXT("%s is missing. Use the plugin from a release's detent-VERSION-unreal.zip, or run "
									"ci/plugins in a checkout; then build the project again."),
			*Path);
	}
	if (FPlatformProcess::GetDllHandle(*Path) == nullptr)
	{
		return FString::Printf(TEXT("the system cannot load %s. It may be damaged, or for another CPU."), *Path);
	}
	return {};
}
} // namespace DetentLibrary
