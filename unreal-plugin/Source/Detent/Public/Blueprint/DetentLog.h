#pragma once

#include "CoreMinimal.h"

#include <detent.h>

class UObject;

DETENT_API DECLARE_LOG_CATEGORY_EXTERN(LogDetent, Log, All);

namespace DetentLog
{
/** Logs "What in Object: Cause" as an error. Object may be null. */
DETENT_API void Error(const FString& What, const UObject* Object, const FString& Cause);

/** Why this thread's last call of the C API failed, without the C function's name. */
DETENT_API FString GetLastCause();

/** Whether a call of the C API succeeded. If not, it logs the cause as Error does. */
DETENT_API bool Succeeded(DetentStatus Status, const TCHAR* What, const UObject* Object = nullptr);
} // namespace DetentLog
