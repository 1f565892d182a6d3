#pragma once

#include "Engine/Level.h"

#include "LevelStreaming.generated.h"

UCLASS()
class ULevelStreaming : public UObject
{
	GENERATED_BODY()

public:
	ULevel* GetLoadedLevel() const { return StandInLoadedLevel; }
	FString GetWorldAssetPackageName() const { return GetName(); }

	ULevel* StandInLoadedLevel = nullptr;
};
