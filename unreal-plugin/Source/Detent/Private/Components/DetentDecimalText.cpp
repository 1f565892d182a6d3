#include "Components/DetentDecimalText.h"

#if WITH_EDITOR

#include "Blueprint/DetentLog.h"
#include "Logic/Baking/DetentBakeMaths.h"
#include "Play/DetentLibraryLoader.h"

FString DetentDecimalText::Write(FDetentFix128 Value)
{
	return DetentLibrary::Load() ? FString(UTF8_TO_TCHAR(DetentBaking::ToDecimal(Value.ToNative()).c_str()))
								 : FString(TEXT("No library"));
}

TOptional<FDetentFix128> DetentDecimalText::Read(const FString& Text, const FString& FieldName)
{
	DetentFix128 Value = {};
	const FString Action = TEXT("Setting ") + FieldName;
	if (DetentLibrary::Load() &&
		DetentLog::Succeeded(detent_fix128_parse(TCHAR_TO_UTF8(*Text.TrimStartAndEnd()), &Value), *Action))
	{
		return FDetentFix128(Value);
	}
	return {};
}

#endif
