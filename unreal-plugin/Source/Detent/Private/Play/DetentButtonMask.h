#pragma once

#include "CoreMinimal.h"

class UScriptStruct;

namespace DetentButtonMask
{
/** A 1 wherever the bytes of a struct of fixed size hold a boolean. It is empty without a struct. */
TArray<uint8> Make(const UScriptStruct* Struct);
} // namespace DetentButtonMask
