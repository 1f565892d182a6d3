#include "Play/DetentFiles.h"

#include "HAL/FileManager.h"
#include "Misc/Paths.h"

FString DetentFiles::Resolve(const FString& Path)
{
	return FPaths::IsRelative(Path) ? FPaths::Combine(FPaths::ProjectSavedDir(), TEXT("Detent"), Path) : Path;
}

FString DetentFiles::PrepareForWriting(const FString& Path)
{
	const FString Resolved = Resolve(Path);
	IFileManager::Get().MakeDirectory(*FPaths::GetPath(Resolved), true);
	return IFileManager::Get().ConvertToAbsolutePathForExternalAppForWrite(*Resolved);
}
