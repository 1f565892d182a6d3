// Fixed-point numbers as the text of an editor's field. No float comes between, and no locale.
#pragma once

#include "CoreMinimal.h"
#include "Generated/DetentTypes.h"

#if WITH_EDITOR
namespace DetentDecimalText
{
/** The shortest decimal that reads back as the same bits. */
DETENT_API FString Write(FDetentFix128 Value);

/** The number nearest to a decimal. If the text is none, it logs why for the field of that name. */
DETENT_API TOptional<FDetentFix128> Read(const FString& Text, const FString& FieldName);
} // namespace DetentDecimalText
#endif
