#pragma once

#include "UObject/Stack.h"

#define STAND_IN_ARGUMENT(Type, Name) \
	Type Name{}; \
	Stack.StepCompiledIn<FProperty>(&Name);
#define P_GET_OBJECT(Type, Name) STAND_IN_ARGUMENT(Type*, Name)
#define P_GET_STRUCT(Type, Name) STAND_IN_ARGUMENT(Type, Name)
#define P_GET_PROPERTY(PropertyType, Name) STAND_IN_ARGUMENT(PropertyType::TCppType, Name)
#define P_GET_TARRAY_REF(ElementType, Name) STAND_IN_ARGUMENT(TArray<ElementType>, Name)
#define P_THIS static_cast<ThisClass*>(Context)
#define P_FINISH check(Stack.StandInArguments.IsEmpty())
#define P_NATIVE_BEGIN {
#define P_NATIVE_END }
