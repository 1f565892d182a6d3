#pragma once

#include "CoreMinimal.h"

namespace DetentFiles
{
/** A relative path starts at the project's Saved/Detent. */
FString Resolve(const FString& Path);

/** Makes the file's folder, and gives a path that the native library can write to. */
FString PrepareForWriting(const FString& Path);
} // namespace DetentFiles
