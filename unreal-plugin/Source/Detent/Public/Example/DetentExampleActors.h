#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Actor.h"

#include "DetentExampleActors.generated.h"

class UDetentCharacterComponent;
class UDetentBodyComponent;

/** A player of the example pawn's game. Make a Detent Prefab Asset of it. */
UCLASS()
class DETENT_API ADetentExampleWalkerActor : public AActor
{
	GENERATED_BODY()

public:
	ADetentExampleWalkerActor();

	UPROPERTY(VisibleAnywhere, BlueprintReadOnly, Category = "Detent")
	TObjectPtr<UDetentCharacterComponent> Character;
};

/** What those players throw. Make a Detent Prefab Asset of it. */
UCLASS()
class DETENT_API ADetentExampleBallActor : public AActor
{
	GENERATED_BODY()

public:
	ADetentExampleBallActor();

	UPROPERTY(VisibleAnywhere, BlueprintReadOnly, Category = "Detent")
	TObjectPtr<UDetentBodyComponent> Body;
};
