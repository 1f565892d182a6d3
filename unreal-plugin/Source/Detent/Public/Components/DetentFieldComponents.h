#pragma once

#include "Components/DetentAuthoredComponent.h"
#include "CoreMinimal.h"

#include "DetentFieldComponents.generated.h"

/**
 * A force field, which stays where it was baked. Its vectors and its region are on the component's axes. A strength is
 * in cm/s2, or in kg cm/s2 if its mode is Force.
 */
UCLASS(Abstract)
class DETENT_API UDetentFieldComponent : public UDetentAuthoredComponent
{
	GENERATED_BODY()

public:
	/** It is scaled with the component. A cylinder stands along Z. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Region")
	EDetentFieldRegion Region = EDetentFieldRegion::Everywhere;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Region",
		meta = (DetentUnit = "cm", EditCondition = "Region == EDetentFieldRegion::Box"))
	FDetentVec3 RegionExtent = DetentFixedVector(200, 200, 200);

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Region",
		meta = (DetentUnit = "cm",
			EditCondition = "Region == EDetentFieldRegion::Sphere || Region == EDetentFieldRegion::Cylinder"))
	FDetentFix128 RegionRadius = DetentFixed(200);

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Region",
		meta = (DetentUnit = "cm", EditCondition = "Region == EDetentFieldRegion::Cylinder"))
	FDetentFix128 RegionHalfHeight = DetentFixed(200);

	/** The layers that it acts on. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Region", meta = (Bitmask))
	int32 Mask = -1;

	/** If there are any, it acts on no others. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Region")
	TArray<FDetentBodyReference> OnlyBodies;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Field")
	bool bStartEnabled = true;

	/** Its handle in the current world, for the nodes that work in metres and radians. Do not keep it beyond this tick.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Field")
	FDetentField GetFieldHandle() const;

	/** Turns it on or off. An explosion goes off once, and is then gone. */
	UFUNCTION(BlueprintCallable, Category = "Detent|Field")
	bool SetFieldEnabled(bool bEnabled);

	/** Moves it to a point of the world, in cm. */
	UFUNCTION(BlueprintCallable, Category = "Detent|Field")
	bool SetFieldLocation(const FDetentVec3& Location);

#if WITH_EDITOR
	void Describe(FDetentBakeContext& Context) override;

protected:
	/** Sets its type and what belongs to that. */
	virtual void DescribeField(DetentBaking::FJsonFields& /*Fields*/) const {}
#endif
};

/** The same push everywhere. */
UCLASS(ClassGroup = Detent, meta = (BlueprintSpawnableComponent))
class DETENT_API UDetentDirectionalFieldComponent : public UDetentFieldComponent
{
	GENERATED_BODY()

public:
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Field")
	FDetentVec3 Vector = DetentFixedVector(0, 0, 980);

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Field")
	EDetentFieldMode Mode = EDetentFieldMode::Acceleration;

#if WITH_EDITOR
protected:
	void DescribeField(DetentBaking::FJsonFields& Fields) const override;
#endif
};

/** A field that weakens away from its centre or its axis. */
UCLASS(Abstract)
class DETENT_API UDetentRadialFieldComponent : public UDetentFieldComponent
{
	GENERATED_BODY()

public:
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Field")
	FDetentFix128 Strength = DetentFixed(1000);

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Field")
	EDetentFieldMode Mode = EDetentFieldMode::Acceleration;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Field")
	EDetentFalloff Falloff = EDetentFalloff::Constant;

	/** It does nothing beyond this. The component's scale does not count. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Field", meta = (DetentUnit = "cm"))
	FDetentFix128 Radius = DetentFixed(1000);

	/** Within this, it fades towards the centre. An inverse square needs one. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Field", meta = (DetentUnit = "cm"))
	FDetentFix128 CoreRadius;

#if WITH_EDITOR
protected:
	void DescribeField(DetentBaking::FJsonFields& Fields) const override;
#endif
};

/** Pulls towards its location. A negative strength repels. */
UCLASS(ClassGroup = Detent, meta = (BlueprintSpawnableComponent))
class DETENT_API UDetentPointFieldComponent : public UDetentRadialFieldComponent
{
	GENERATED_BODY()

public:
#if WITH_EDITOR
protected:
	void DescribeField(DetentBaking::FJsonFields& Fields) const override;
#endif
};

/** One impulse away from its location, in cm/s or kg cm/s, in the first tick in which it is enabled. */
UCLASS(ClassGroup = Detent, meta = (BlueprintSpawnableComponent))
class DETENT_API UDetentExplosionFieldComponent : public UDetentRadialFieldComponent
{
	GENERATED_BODY()

public:
#if WITH_EDITOR
protected:
	void DescribeField(DetentBaking::FJsonFields& Fields) const override;
#endif
};

/** Swirls about its Z. A positive strength goes the way that yaw does. */
UCLASS(ClassGroup = Detent, meta = (BlueprintSpawnableComponent))
class DETENT_API UDetentVortexFieldComponent : public UDetentRadialFieldComponent
{
	GENERATED_BODY()

public:
	/** Towards its axis. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Field")
	FDetentFix128 Pull;

	/** Along its Z. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Field")
	FDetentFix128 Lift;

#if WITH_EDITOR
protected:
	void DescribeField(DetentBaking::FJsonFields& Fields) const override;
#endif
};

/** Slows what moves through it. */
UCLASS(ClassGroup = Detent, meta = (BlueprintSpawnableComponent))
class DETENT_API UDetentDragFieldComponent : public UDetentFieldComponent
{
	GENERATED_BODY()

public:
	/** Times the speed: in 1/s, or kg/s if the mode is Force. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Field")
	FDetentFix128 LinearDrag = DetentFixed(1);

	/** Times the square of the speed: in 1/cm, or kg/cm if the mode is Force. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Field")
	FDetentFix128 QuadraticDrag;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Field", meta = (DetentUnit = "1/s"))
	FDetentFix128 AngularDrag;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Field")
	EDetentFieldMode Mode = EDetentFieldMode::Acceleration;

#if WITH_EDITOR
protected:
	void DescribeField(DetentBaking::FJsonFields& Fields) const override;
#endif
};

/** Pushes on the area that each collider shows to it. */
UCLASS(ClassGroup = Detent, meta = (BlueprintSpawnableComponent))
class DETENT_API UDetentWindFieldComponent : public UDetentFieldComponent
{
	GENERATED_BODY()

public:
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Field", meta = (DetentUnit = "cm/s"))
	FDetentVec3 Velocity = DetentFixedVector(1000, 0, 0);

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Field", meta = (DetentUnit = "g/cm3"))
	FDetentFix128 Density = DetentFixed(1225, 1000000);

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Field")
	FDetentFix128 DragCoefficient = DetentFixed(1);

	/** The share by which its speed varies. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Field")
	FDetentFix128 Gust;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Field", meta = (DetentUnit = "Hz"))
	FDetentFix128 GustFrequency = DetentFixed(1);

#if WITH_EDITOR
protected:
	void DescribeField(DetentBaking::FJsonFields& Fields) const override;
#endif
};

/** Water, or another fluid. */
UCLASS(ClassGroup = Detent, meta = (BlueprintSpawnableComponent))
class DETENT_API UDetentBuoyancyFieldComponent : public UDetentFieldComponent
{
	GENERATED_BODY()

public:
	/** Above the component, along its Z. It is scaled with the component. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Field", meta = (DetentUnit = "cm"))
	FDetentFix128 SurfaceHeight;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Field", meta = (DetentUnit = "g/cm3"))
	FDetentFix128 Density = DetentFixed(1);

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Field", meta = (DetentUnit = "1/s"))
	FDetentFix128 LinearDrag = DetentFixed(2);

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Field", meta = (DetentUnit = "1/s"))
	FDetentFix128 AngularDrag = DetentFixed(2);

	/** Of its current. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Field", meta = (DetentUnit = "cm/s"))
	FDetentVec3 Velocity;

#if WITH_EDITOR
protected:
	void DescribeField(DetentBaking::FJsonFields& Fields) const override;
#endif
};

/** A magnet. Unreal has no unit of current, so its moments are in SI. */
UCLASS(ClassGroup = Detent, meta = (BlueprintSpawnableComponent))
class DETENT_API UDetentMagnetFieldComponent : public UDetentFieldComponent
{
	GENERATED_BODY()

public:
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Field", meta = (DetentUnit = "A m2"))
	FDetentVec3 Moment = DetentFixedVector(0, 0, 1000);

	/** Within this, it fades. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Field", meta = (DetentUnit = "cm"))
	FDetentFix128 CoreRadius = DetentFixed(10);

	/** That of each body that it acts on, on the body's axes. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Field", meta = (DetentUnit = "A m2"))
	FDetentVec3 BodyMoment;

	/** How strongly it magnetises a body. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Field", meta = (DetentUnit = "m3/kg"))
	FDetentFix128 Susceptibility;

#if WITH_EDITOR
protected:
	void DescribeField(DetentBaking::FJsonFields& Fields) const override;
#endif
};
