#pragma once

#include "CoreMinimal.h"

#include "GuideScore.generated.h"

USTRUCT()
struct FGuideScore
{
	GENERATED_BODY()

	UPROPERTY()
	int32 Goals = 0;
};
