#include "Play/DetentFiles.h"

#include "HAL/FileManager.h"
#include "Misc/Paths.h"

#include <detent.h>

FString DetentFiles::Resolve(const FString& Path, const TCHAR* Folder)
{
	// The engine may give its own folders relative to the program, and users build paths from them.
	const FString Saved = FPaths::ProjectSavedDir();
	return FPaths::IsRelative(Path) && !Path.StartsWith(*Saved) ? FPaths::Combine(Saved, Folder, Path) : Path;
}

static FString MakeDetentFileWritable(const FString& ResolvedPath)
{
	IFileManager::Get().MakeDirectory(*FPaths::GetPath(ResolvedPath), true);
	return IFileManager::Get().ConvertToAbsolutePathForExternalAppForWrite(*ResolvedPath);
}

FString DetentFiles::PrepareForWriting(const FString& Path)
{
	return MakeDetentFileWritable(Resolve(Path));
}

bool DetentFiles::Save(const TArray<uint8>& Bytes, const FString& ResolvedPath)
{
	const FString Path = MakeDetentFileWritable(ResolvedPath);
	const auto Size = static_cast<size_t>(Bytes.Num());
	return detent_save_file(TCHAR_TO_UTF8(*Path), Bytes.GetData(), Size) == DETENT_STATUS_OK;
}
