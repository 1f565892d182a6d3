#pragma once

#include "Components/SceneComponent.h"

#include "ChildActorComponent.generated.h"

UCLASS()
class UChildActorComponent : public USceneComponent
{
	GENERATED_BODY()
};
