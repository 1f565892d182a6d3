#pragma once

#include "GameFramework/Pawn.h"
#include "InputCoreTypes.h"

#include "PlayerController.generated.h"

UCLASS(Abstract)
class AController : public AActor
{
	GENERATED_BODY()

public:
	void Possess(APawn* InPawn) { InPawn->Controller = this; }
};

UCLASS()
class APlayerController : public AController
{
	GENERATED_BODY()

public:
	bool IsInputKeyDown(const FKey& Key) const { return StandInKeysDown.Contains(Key); }
	bool WasInputKeyJustPressed(const FKey& Key) const { return StandInKeysJustPressed.Contains(Key); }

	void GetInputMouseDelta(float& DeltaX, float& DeltaY) const
	{
		DeltaX = static_cast<float>(StandInMouseDelta.X);
		DeltaY = static_cast<float>(StandInMouseDelta.Y);
	}

	TArray<FKey> StandInKeysDown;
	TArray<FKey> StandInKeysJustPressed;
	FVector2D StandInMouseDelta{0, 0};
};
