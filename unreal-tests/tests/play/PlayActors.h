#pragma once

#include "Components/DetentBodyComponent.h"
#include "CoreMinimal.h"
#include "GameFramework/Actor.h"

#include "PlayActors.generated.h"

/** A prefab whose root is no body: a ball of 50 cm lies 200 cm along its X. */
UCLASS()
class AOffsetBallActor : public AActor
{
	GENERATED_BODY()

public:
	AOffsetBallActor();

	UPROPERTY()
	TObjectPtr<UDetentBodyComponent> Body;

	int64 KeyAtBeginPlay = 0;
	FVector LocationAtBeginPlay = FVector::ZeroVector;

protected:
	void BeginPlay() override;
};

/** A prefab whose root is scaled to twice its size. */
UCLASS()
class ABigBallActor : public AOffsetBallActor
{
	GENERATED_BODY()

public:
	ABigBallActor() { RootComponent->SetRelativeScale3D(FVector(2)); }
};

/** A prefab with nothing but a force field. */
UCLASS()
class AUpdraughtActor : public AActor
{
	GENERATED_BODY()

public:
	AUpdraughtActor();
};

USTRUCT()
struct FPlayTestInput
{
	GENERATED_BODY()

	UPROPERTY()
	int32 Throttle = 0;

	UPROPERTY()
	bool bFire = false;
};
