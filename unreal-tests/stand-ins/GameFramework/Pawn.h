#pragma once

#include "GameFramework/Actor.h"

#include "Pawn.generated.h"

UCLASS()
class APawn : public AActor
{
	GENERATED_BODY()

public:
	APawn() { PrimaryActorTick.bCanEverTick = true; }

	UPROPERTY()
	TEnumAsByte<EAutoReceiveInput::Type> AutoPossessPlayer = EAutoReceiveInput::Disabled;
};
