#pragma once

#include "Math/IntPoint.h"
#include "UObject/Object.h"

#include "LandscapeInfo.generated.h"

class ULandscapeComponent;

UCLASS()
class ULandscapeInfo : public UObject
{
	GENERATED_BODY()

public:
#if WITH_EDITOR
	/** The vertices of the loaded components, with both ends. */
	bool GetLandscapeExtent(int32& MinX, int32& MinY, int32& MaxX, int32& MaxY) const
	{
		MinX = MinY = MAX_int32;
		MaxX = MaxY = -MAX_int32;
		for (const auto& Component : XYtoComponentMap)
		{
			MinX = FMath::Min(MinX, Component.Key.X * ComponentSizeQuads);
			MinY = FMath::Min(MinY, Component.Key.Y * ComponentSizeQuads);
			MaxX = FMath::Max(MaxX, (Component.Key.X + 1) * ComponentSizeQuads);
			MaxY = FMath::Max(MaxY, (Component.Key.Y + 1) * ComponentSizeQuads);
		}
		return MinX != MAX_int32;
	}

	FBox GetLoadedBounds() const
	{
		return {FVector::ZeroVector, FVector::OneVector};
	}
	FBox GetCompleteBounds() const
	{
		return {FVector::ZeroVector, FVector::OneVector + StandInUnloadedReach};
	}
#endif

	int32 ComponentSizeQuads = 7;
	TMap<FIntPoint, ULandscapeComponent*> XYtoComponentMap;

	/** How far the proxies that are not loaded reach beyond the others. */
	FVector StandInUnloadedReach = FVector::ZeroVector;
	TFunction<uint16(int32 X, int32 Y)> StandInHeight;
	TArray<FIntPoint> StandInHiddenVertices;
	bool bStandInIsDirty = false;
};
