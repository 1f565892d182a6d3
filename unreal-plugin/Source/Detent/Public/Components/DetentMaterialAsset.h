#pragma once

#include "Components/DetentFixedValues.h"
#include "CoreMinimal.h"
#include "Engine/DataAsset.h"

#include "DetentMaterialAsset.generated.h"

class UDetentMaterialAsset;

/** How a surface rubs and bounces. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentSurfaceValues
{
	GENERATED_BODY()

	/** While it slides. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Detent")
	FDetentFix128 Friction = DetentFixed(6, 10);

	/** While it sticks, if that is larger. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Detent")
	FDetentFix128 StaticFriction;

	/** The share of an impact's speed that comes back, from 0 to 1. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Detent")
	FDetentFix128 Restitution;

	/** The largest moment against rolling, over the load and the radius. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Detent")
	FDetentFix128 RollingResistance;
};

/** Replaces the combined values where two materials meet. It counts if one level or prefab uses both. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentSurfacePair
{
	GENERATED_BODY()

	/** Without one, the pair is with colliders that have no material. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Detent")
	TObjectPtr<UDetentMaterialAsset> Other = nullptr;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Detent")
	FDetentSurfaceValues Values;
};

/** A physical material for Detent's colliders. */
UCLASS(BlueprintType)
class DETENT_API UDetentMaterialAsset : public UDataAsset
{
	GENERATED_BODY()

public:
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Surface", meta = (ShowOnlyInnerProperties))
	FDetentSurfaceValues Surface;

	/** The default is the mean. Of two rules, the later in the list wins. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Surface")
	EDetentCombineRule FrictionCombineMode = EDetentCombineRule::Default;

	/** The default is the larger. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Surface")
	EDetentCombineRule RestitutionCombineMode = EDetentCombineRule::Default;

	/** On the collider's axes. Along it, Directional Friction replaces Friction. Zero turns that off. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Surface")
	FDetentVec3 FrictionDirection;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Surface")
	FDetentFix128 DirectionalFriction;

	/** A conveyor's, on the collider's axes. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Surface", meta = (DetentUnit = "cm/s"))
	FDetentVec3 SurfaceVelocity;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Surface")
	TArray<FDetentSurfacePair> Pairs;

	/** It replaces the density of a collider that has this material. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Mass", meta = (DetentUnit = "g/cm3"))
	FDetentFix128 Density = DetentFixed(1);
};
