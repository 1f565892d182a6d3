#pragma once

#include "CoreMinimal.h"

class IFileManager
{
public:
	static IFileManager& Get()
	{
		static IFileManager Manager;
		return Manager;
	}

	bool MakeDirectory(const TCHAR* Path, bool Tree = false);
	FString ConvertToAbsolutePathForExternalAppForWrite(const TCHAR* Filename) { return Filename; }
};
