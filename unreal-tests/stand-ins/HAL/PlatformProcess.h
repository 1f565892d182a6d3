#pragma once

#include "CoreMinimal.h"

#include <dlfcn.h>

struct FPlatformProcess
{
	static void* GetDllHandle(const TCHAR* Filename) { return dlopen(TCHAR_TO_UTF8(Filename), RTLD_NOW); }
};
