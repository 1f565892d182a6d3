#include "Misc/FileHelper.h"

#include "Misc/Paths.h"

#include <cstdio>
#include <sys/stat.h>

namespace
{
void MakeFolders(const FString& Folder)
{
	if (!Folder.IsEmpty())
	{
		MakeFolders(FPaths::GetPath(Folder));
		mkdir(TCHAR_TO_UTF8(*Folder), S_IRWXU);
	}
}
} // namespace

FString FPaths::ProjectSavedDir()
{
	return FString(UTF8_TO_TCHAR(STAND_IN_BUILD_FOLDER)) / TEXT("Saved/");
}

FString FPaths::GetPath(const FString& InPath)
{
	int32 End = InPath.Len() - 1;
	while (End > 0 && InPath[End] != '/')
	{
		--End;
	}
	return InPath.Left(End);
}

bool FPaths::FileExists(const FString& InPath)
{
	struct stat Status = {};
	return stat(TCHAR_TO_UTF8(*InPath), &Status) == 0 && S_ISREG(Status.st_mode);
}

bool FFileHelper::LoadFileToArray(TArray<uint8>& Result, const TCHAR* Filename)
{
	std::FILE* File = FPaths::FileExists(Filename) ? std::fopen(TCHAR_TO_UTF8(Filename), "rb") : nullptr;
	if (File == nullptr)
	{
		return false;
	}
	Result.Reset();
	uint8 Block[4096];
	while (const SIZE_T Count = std::fread(Block, 1, sizeof(Block), File))
	{
		Result.Append(Block, static_cast<int32>(Count));
	}
	return std::fclose(File) == 0;
}

bool FFileHelper::SaveArrayToFile(const TArray<uint8>& Array, const TCHAR* Filename)
{
	MakeFolders(FPaths::GetPath(Filename));
	std::FILE* File = std::fopen(TCHAR_TO_UTF8(Filename), "wb");
	if (File == nullptr)
	{
		return false;
	}
	const auto Size = static_cast<SIZE_T>(Array.Num());
	const bool bIsWritten = std::fwrite(Array.GetData(), 1, Size, File) == Size;
	return std::fclose(File) == 0 && bIsWritten;
}
