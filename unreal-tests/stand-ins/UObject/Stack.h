#pragma once

#include "UObject/UnrealType.h"

/** A call from a Blueprint. It has a list of arguments where the engine's has bytecode. */
struct FFrame
{
	/** Evaluates the next argument. */
	template <typename TProperty>
	void StepCompiledIn(void* Result)
	{
		MostRecentProperty = StandInArguments[0].Key;
		MostRecentPropertyAddress = static_cast<uint8*>(StandInArguments[0].Value);
		StandInArguments.RemoveAt(0);
		if (Result != nullptr)
		{
			MostRecentProperty->CopySingleValue(Result, MostRecentPropertyAddress);
		}
	}

	FProperty* MostRecentProperty = nullptr;
	uint8* MostRecentPropertyAddress = nullptr;
	TArray<TPair<FProperty*, void*>> StandInArguments;
};
