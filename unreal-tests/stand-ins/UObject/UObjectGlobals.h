#pragma once

#include "UObject/Object.h"

struct FCoreUObjectDelegates
{
#if WITH_EDITOR
	static inline TMulticastDelegate<void(UObject*, FPropertyChangedEvent&)> OnObjectPropertyChanged;
#endif
};
