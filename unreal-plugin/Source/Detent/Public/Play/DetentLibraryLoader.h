#pragma once

#include "CoreMinimal.h"

namespace DetentLibrary
{
/**
 * Makes the native library ready, and tells whether it is. The first call logs why not. It may come before the module
 * has started, as it does from the constructors of class default objects.
 */
DETENT_API bool Load();

/** Why the plugin cannot use a library with this ABI version, or nothing if it can. */
DETENT_API FString DescribeAbiClash(uint32 LibraryVersion);

/** Opens a library's file. It gives nothing, or else what went wrong and how to get the file. */
DETENT_API FString Open(const FString& Path);
} // namespace DetentLibrary
