#pragma once

#include "GameFramework/Actor.h"

#include "Level.generated.h"

UCLASS()
class ULevel : public UObject
{
	GENERATED_BODY()

public:
	/** Some are null. */
	TArray<TObjectPtr<AActor>> Actors;
};
