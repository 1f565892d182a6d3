#pragma once

#include "Components/DetentColliderComponents.h"
#include "CoreMinimal.h"

#include "DetentLandscapeColliderComponent.generated.h"

class ALandscapeProxy;

/** A landscape's heights, as they were when all of it was last loaded. */
USTRUCT()
struct DETENT_API FDetentLandscapeSamples
{
	GENERATED_BODY()

	/** The vertex of the first sample. */
	UPROPERTY()
	int32 MinX = 0;

	UPROPERTY()
	int32 MinY = 0;

	UPROPERTY()
	int32 Stride = 1;

	UPROPERTY()
	int32 SizeX = 0;

	UPROPERTY()
	int32 SizeY = 0;

	/** As the landscape stores them, with X running fastest. */
	UPROPERTY()
	TArray<uint16> Heights;

	/** For each cell between four heights, 1 if it is a hole. */
	UPROPERTY()
	TArray<uint8> Holes;
};

/** Takes a height field, with its holes, from a landscape. It is always static. */
UCLASS(ClassGroup = Detent, meta = (BlueprintSpawnableComponent))
class DETENT_API UDetentLandscapeColliderComponent : public UDetentColliderComponent
{
	GENERATED_BODY()

public:
	/** Without one, it takes the landscape that it is a component of. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Shape")
	TObjectPtr<ALandscapeProxy> Landscape = nullptr;

	/** It takes every so many vertices along X and Y. Up to Stride - 1 quads at the far edges are left out. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Shape", meta = (ClampMin = 1))
	int32 Stride = 1;

protected:
#if WITH_EDITOR
	void AddShapes(FDetentBakeContext& Context, DetentBaking::FColliderPart& Part) override;
#endif

private:
#if WITH_EDITOR
	/** Whether Samples can be used. */
	bool UpdateSamples(FDetentBakeContext& Context, const ALandscapeProxy& Source);
#endif

#if WITH_EDITORONLY_DATA
	/** World Partition may have only a part of the landscape loaded, as it does in a cook. */
	UPROPERTY()
	FDetentLandscapeSamples Samples;
#endif
};
