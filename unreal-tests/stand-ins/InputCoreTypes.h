#pragma once

#include "CoreMinimal.h"

struct FKey
{
	FKey(const ANSICHAR* InName) : KeyName(InName) {}

	bool operator==(const FKey& Other) const = default;

private:
	FName KeyName;
};

struct EKeys
{
	static inline const FKey A{"A"}, D{"D"}, S{"S"}, W{"W"}, SpaceBar{"SpaceBar"}, LeftMouseButton{"LeftMouseButton"};
};
