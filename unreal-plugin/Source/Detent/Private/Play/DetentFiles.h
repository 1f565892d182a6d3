#pragma once

#include "CoreMinimal.h"

namespace DetentFiles
{
/** A relative path starts at this folder in the project's Saved, unless it leads into Saved already. */
FString Resolve(const FString& Path, const TCHAR* Folder = TEXT("Detent"));

/** Makes the file's folder, and gives a path that the native library can write to. */
FString PrepareForWriting(const FString& Path);

/** Makes the file's folder too. A failure leaves an earlier file whole. */
bool Save(const TArray<uint8>& Bytes, const FString& ResolvedPath);
} // namespace DetentFiles
