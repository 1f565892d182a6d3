#pragma once

#include "Components/DetentAuthoredComponent.h"
#include "CoreMinimal.h"

#include "DetentColliderComponents.generated.h"

class UDetentMaterialAsset;

namespace DetentBaking
{
class FShapeMaker;
struct FBakedShape;
struct FColliderPart;
} // namespace DetentBaking

/** A part of the body that it is attached to. With no body above it, it is static. */
UCLASS(Abstract)
class DETENT_API UDetentColliderComponent : public UDetentAuthoredComponent
{
	GENERATED_BODY()

public:
	/** It replaces Friction, Restitution and Density. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Collision")
	TObjectPtr<UDetentMaterialAsset> Material = nullptr;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Collision", meta = (EditCondition = "Material == nullptr"))
	FDetentFix128 Friction = DetentFixed(6, 10);

	/** The share of an impact's speed that comes back, from 0 to 1. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Collision", meta = (EditCondition = "Material == nullptr"))
	FDetentFix128 Restitution;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Collision",
		meta = (DetentUnit = "g/cm3", EditCondition = "Material == nullptr"))
	FDetentFix128 Density = DetentFixed(1);

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Collision")
	FDetentCollisionFilter Filter;

	/** A trigger has no mass and stops nothing. It reports what enters and leaves. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Collision")
	bool bIsTrigger = false;

	/** Whether it passes over static colliders, such as the floor that it stands on. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Collision", meta = (EditCondition = "bIsTrigger"))
	bool bIgnoreStatic = true;

	/** It holds only what comes from its +Z side. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Collision")
	bool bOneWay = false;

	/** Its contacts raise an event in every tick that they are awake. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Collision")
	bool bPersistEvents = false;

	/** Its handle in the current world. If it has several shapes, this is the first one's. */
	UFUNCTION(BlueprintPure, Category = "Detent|Collider")
	FDetentCollider GetColliderHandle() const;

	/** The body that it is part of, in the current world. */
	UFUNCTION(BlueprintPure, Category = "Detent|Collider")
	FDetentBody GetBodyHandle() const;

#if WITH_EDITOR
	void Describe(FDetentBakeContext& Context) override;

protected:
	/** Adds its shapes. That is one, from MakeShape, unless this is overridden. */
	virtual void AddShapes(FDetentBakeContext& Context, DetentBaking::FColliderPart& Part);
	virtual DetentBaking::FBakedShape MakeShape(const DetentBaking::FShapeMaker& Maker) const;
#endif
};

UCLASS(ClassGroup = Detent, meta = (BlueprintSpawnableComponent))
class DETENT_API UDetentBoxComponent : public UDetentColliderComponent
{
	GENERATED_BODY()

public:
	/** Half its size along each axis. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Shape", meta = (DetentUnit = "cm"))
	FDetentVec3 BoxExtent = DetentFixedVector(50, 50, 50);

#if WITH_EDITOR
protected:
	DetentBaking::FBakedShape MakeShape(const DetentBaking::FShapeMaker& Maker) const override;
#endif
};

/** It takes the least scale of the three axes. */
UCLASS(ClassGroup = Detent, meta = (BlueprintSpawnableComponent))
class DETENT_API UDetentSphereComponent : public UDetentColliderComponent
{
	GENERATED_BODY()

public:
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Shape", meta = (DetentUnit = "cm"))
	FDetentFix128 SphereRadius = DetentFixed(50);

#if WITH_EDITOR
protected:
	DetentBaking::FBakedShape MakeShape(const DetentBaking::FShapeMaker& Maker) const override;
#endif
};

/** It stands along Z. */
UCLASS(ClassGroup = Detent, meta = (BlueprintSpawnableComponent))
class DETENT_API UDetentCapsuleComponent : public UDetentColliderComponent
{
	GENERATED_BODY()

public:
	/** From its centre to the end of a cap. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Shape", meta = (DetentUnit = "cm"))
	FDetentFix128 CapsuleHalfHeight = DetentFixed(44);

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Shape", meta = (DetentUnit = "cm"))
	FDetentFix128 CapsuleRadius = DetentFixed(22);

	/** Capsule Radius is then that of its bottom. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Shape")
	bool bTapered = false;

	UPROPERTY(
		EditAnywhere, BlueprintReadOnly, Category = "Shape", meta = (DetentUnit = "cm", EditCondition = "bTapered"))
	FDetentFix128 TopRadius = DetentFixed(11);

#if WITH_EDITOR
protected:
	DetentBaking::FBakedShape MakeShape(const DetentBaking::FShapeMaker& Maker) const override;
#endif
};

/** It stands along Z. */
UCLASS(ClassGroup = Detent, meta = (BlueprintSpawnableComponent))
class DETENT_API UDetentCylinderComponent : public UDetentColliderComponent
{
	GENERATED_BODY()

public:
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Shape", meta = (DetentUnit = "cm"))
	FDetentFix128 HalfHeight = DetentFixed(50);

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Shape", meta = (DetentUnit = "cm"))
	FDetentFix128 Radius = DetentFixed(50);

	/** Radius is then that of its bottom. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Shape")
	bool bTapered = false;

	UPROPERTY(
		EditAnywhere, BlueprintReadOnly, Category = "Shape", meta = (DetentUnit = "cm", EditCondition = "bTapered"))
	FDetentFix128 TopRadius = DetentFixed(25);

#if WITH_EDITOR
protected:
	DetentBaking::FBakedShape MakeShape(const DetentBaking::FShapeMaker& Maker) const override;
#endif
};

/** Its tip is up, and its origin at half its height. */
UCLASS(ClassGroup = Detent, meta = (BlueprintSpawnableComponent))
class DETENT_API UDetentConeComponent : public UDetentColliderComponent
{
	GENERATED_BODY()

public:
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Shape", meta = (DetentUnit = "cm"))
	FDetentFix128 HalfHeight = DetentFixed(50);

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Shape", meta = (DetentUnit = "cm"))
	FDetentFix128 Radius = DetentFixed(50);

#if WITH_EDITOR
protected:
	DetentBaking::FBakedShape MakeShape(const DetentBaking::FShapeMaker& Maker) const override;
#endif
};

UCLASS(ClassGroup = Detent, meta = (BlueprintSpawnableComponent))
class DETENT_API UDetentEllipsoidComponent : public UDetentColliderComponent
{
	GENERATED_BODY()

public:
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Shape", meta = (DetentUnit = "cm"))
	FDetentVec3 Radii = DetentFixedVector(50, 30, 30);

#if WITH_EDITOR
protected:
	DetentBaking::FBakedShape MakeShape(const DetentBaking::FShapeMaker& Maker) const override;
#endif
};

/** Half of a box: a ramp that rises towards +X. */
UCLASS(ClassGroup = Detent, meta = (BlueprintSpawnableComponent))
class DETENT_API UDetentWedgeComponent : public UDetentColliderComponent
{
	GENERATED_BODY()

public:
	/** Half the size of that box along each axis. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Shape", meta = (DetentUnit = "cm"))
	FDetentVec3 BoxExtent = DetentFixedVector(50, 50, 50);

#if WITH_EDITOR
protected:
	DetentBaking::FBakedShape MakeShape(const DetentBaking::FShapeMaker& Maker) const override;
#endif
};

/** A ring that lies flat, around Z. */
UCLASS(ClassGroup = Detent, meta = (BlueprintSpawnableComponent))
class DETENT_API UDetentTorusComponent : public UDetentColliderComponent
{
	GENERATED_BODY()

public:
	/** From its centre to the middle of its tube. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Shape", meta = (DetentUnit = "cm"))
	FDetentFix128 MajorRadius = DetentFixed(40);

	/** Of its tube. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Shape", meta = (DetentUnit = "cm"))
	FDetentFix128 MinorRadius = DetentFixed(10);

#if WITH_EDITOR
protected:
	DetentBaking::FBakedShape MakeShape(const DetentBaking::FShapeMaker& Maker) const override;
#endif
};

/** Endless ground that is solid below its origin. It must be static. */
UCLASS(ClassGroup = Detent, meta = (BlueprintSpawnableComponent))
class DETENT_API UDetentPlaneComponent : public UDetentColliderComponent
{
	GENERATED_BODY()

public:
#if WITH_EDITOR
protected:
	DetentBaking::FBakedShape MakeShape(const DetentBaking::FShapeMaker& Maker) const override;
#endif
};

/** The convex hull of some points. */
UCLASS(ClassGroup = Detent, meta = (BlueprintSpawnableComponent))
class DETENT_API UDetentConvexComponent : public UDetentColliderComponent
{
	GENERATED_BODY()

public:
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Shape", meta = (DetentUnit = "cm"))
	TArray<FDetentVec3> Points = {DetentFixedVector(50, 0, 0), DetentFixedVector(-50, 50, 0),
		DetentFixedVector(-50, -50, 0), DetentFixedVector(0, 0, 100)};

#if WITH_EDITOR
protected:
	DetentBaking::FBakedShape MakeShape(const DetentBaking::FShapeMaker& Maker) const override;
#endif
};
