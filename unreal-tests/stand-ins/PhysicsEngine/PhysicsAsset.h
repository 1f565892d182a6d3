#pragma once

#include "PhysicsEngine/BodySetup.h"

#include "PhysicsAsset.generated.h"

class UPhysicsConstraintTemplate;

UCLASS()
class USkeletalBodySetup : public UBodySetup
{
	GENERATED_BODY()
};

UCLASS()
class UPhysicsAsset : public UObject
{
	GENERATED_BODY()

public:
	int32 FindBodyIndex(FName BodyName) const
	{
		return SkeletalBodySetups.IndexOfByPredicate(
			[&BodyName](const UBodySetup* Body) { return Body->BoneName == BodyName; });
	}

	TArray<TObjectPtr<USkeletalBodySetup>> SkeletalBodySetups;
	TArray<TObjectPtr<UPhysicsConstraintTemplate>> ConstraintSetup;
};
