#pragma once

#include "CoreMinimal.h"

class UScriptStruct;

/**
 * A reflected struct as bytes that are the same on every peer, for game data, inputs and events.
 *
 * Its properties follow each other without padding. An integer or an enum takes its own size, low byte first, and a
 * bool one byte. An array, or a string in UTF-8, starts with its length in four bytes. A member that is not a
 * UPROPERTY is left out. Any other kind of property is refused, with an error that names it.
 */
namespace DetentStructBytes
{
/** On failure, OutBytes is empty. */
DETENT_API bool Write(const UScriptStruct* Struct, const void* Value, TArray<uint8>& OutBytes, FString& OutError);

/** The bytes must be exactly one struct. On failure, OutValue is left alone. */
DETENT_API bool Read(const UScriptStruct* Struct, void* OutValue, const TArray<uint8>& Bytes, FString& OutError);

/** How many bytes each value takes, as an input needs. It is INDEX_NONE if that varies, or the struct is refused. */
DETENT_API int32 GetFixedSize(const UScriptStruct* Struct, FString& OutError);
} // namespace DetentStructBytes
