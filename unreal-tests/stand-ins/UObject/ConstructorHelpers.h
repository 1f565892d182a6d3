#pragma once

#include "UObject/Object.h"

struct ConstructorHelpers
{
	/** There are no assets here, so it finds nothing. */
	template <typename T>
	struct FObjectFinder
	{
		FObjectFinder(const TCHAR* /*ObjectToFind*/) {}

		TObjectPtr<T> Object;
	};
};
