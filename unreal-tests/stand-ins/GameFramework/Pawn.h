#pragma once

#include "GameFramework/Actor.h"

#include "Pawn.generated.h"

class AController;

UCLASS()
class APawn : public AActor
{
	GENERATED_BODY()

public:
	APawn() { PrimaryActorTick.bCanEverTick = true; }
	AController* GetController() const { return Controller; }

	TObjectPtr<AController> Controller;

	UPROPERTY()
	TEnumAsByte<EAutoReceiveInput::Type> AutoPossessPlayer = EAutoReceiveInput::Disabled;
};
