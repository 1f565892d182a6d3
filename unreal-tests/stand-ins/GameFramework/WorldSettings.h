#pragma once

#include "GameFramework/Info.h"

#include "WorldSettings.generated.h"

UCLASS()
class AWorldSettings : public AInfo
{
	GENERATED_BODY()

public:
	/** The game mode calls it. It makes every actor begin play. */
	virtual void NotifyBeginPlay();
	virtual float SetTimeDilation(float NewTimeDilation) { return TimeDilation = NewTimeDilation; }

	float TimeDilation = 1;
	float MaxUndilatedFrameTime = 0.4F;
};
