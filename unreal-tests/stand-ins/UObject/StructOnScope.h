#pragma once

#include "UObject/Class.h"

/** A value of a reflected struct, with its defaults. */
class FStructOnScope
{
public:
	explicit FStructOnScope(const UStruct* InScriptStruct)
		: Struct(static_cast<const UScriptStruct*>(InScriptStruct)), Memory(Struct->StandInCreate())
	{
	}

	FStructOnScope(const FStructOnScope&) = delete;
	FStructOnScope& operator=(const FStructOnScope&) = delete;
	~FStructOnScope() { Struct->StandInDelete(Memory); }

	uint8* GetStructMemory() { return static_cast<uint8*>(Memory); }

private:
	const UScriptStruct* Struct;
	void* Memory;
};
