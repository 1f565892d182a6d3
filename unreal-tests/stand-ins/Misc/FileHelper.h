#pragma once

#include "CoreMinimal.h"

struct FFileHelper
{
	static bool LoadFileToArray(TArray<uint8>& Result, const TCHAR* Filename);
	/** It makes the folders that are missing. */
	static bool SaveArrayToFile(const TArray<uint8>& Array, const TCHAR* Filename);
};
