#pragma once

#include "CoreMinimal.h"

enum ELevelTick
{
	LEVELTICK_TimeOnly,
	LEVELTICK_ViewportsOnly,
	LEVELTICK_All,
	LEVELTICK_PauseTick
};

struct FURL
{
};

struct FTickFunction
{
	bool bCanEverTick = false;
	bool bTickEvenWhenPaused = false;
};

struct FActorTickFunction : FTickFunction
{
};

struct FActorComponentTickFunction : FTickFunction
{
};
