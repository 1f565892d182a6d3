#pragma once

#include "GameFramework/Actor.h"

#include "LandscapeProxy.generated.h"

class ULandscapeInfo;
class ULandscapeLayerInfoObject;

UCLASS()
class ALandscapeProxy : public AActor
{
	GENERATED_BODY()

public:
	ULandscapeInfo* GetLandscapeInfo() const { return StandInInfo; }
	FTransform LandscapeActorToWorld() const { return GetActorTransform(); }

#if WITH_EDITORONLY_DATA
	static inline ULandscapeLayerInfoObject* VisibilityLayer = nullptr;
#endif

	ULandscapeInfo* StandInInfo = nullptr;
};
