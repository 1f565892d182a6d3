#pragma once

#include "Components/DetentAuthoredComponent.h"
#include "CoreMinimal.h"

#include "DetentVehicleComponent.generated.h"

class UDetentWheelComponent;

/** What joins the two wheels that have its index. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentAxleSettings
{
	GENERATED_BODY()

	/** Its part of the engine's torque, against the other axles'. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Detent")
	FDetentFix128 Drive = DetentFixed(1);

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Detent", meta = (DetentUnit = "kg/s2"))
	FDetentFix128 AntiRoll;

	/** From 0 to 1: how much of the faster wheel's torque goes to the slower. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Detent")
	FDetentFix128 LimitedSlip;
};

USTRUCT(BlueprintType)
struct DETENT_API FDetentEnginePoint
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Detent", meta = (DetentUnit = "rpm"))
	FDetentFix128 Speed;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Detent", meta = (DetentUnit = "N m"))
	FDetentFix128 Torque;
};

/**
 * Drives the body that it is attached to, along its own X, on the wheel components that are attached to it. As in
 * Unreal's own vehicles, the torques of the engine and the brakes are in N m.
 */
UCLASS(ClassGroup = Detent, meta = (BlueprintSpawnableComponent))
class DETENT_API UDetentVehicleComponent : public UDetentAuthoredComponent
{
	GENERATED_BODY()

public:
	/** Each needs two wheels. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Wheels")
	TArray<FDetentAxleSettings> Axles = {FDetentAxleSettings(), FDetentAxleSettings()};

	/** How the wheels find the ground. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Wheels")
	EDetentWheelCast WheelCast = EDetentWheelCast::Ray;

	/** The layers that the wheels stand on. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Wheels", meta = (Bitmask))
	int32 Mask = -1;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Wheels", meta = (DetentUnit = "deg"))
	FDetentFix128 MaxSlope = DetentFixed(72);

	/** The wheels pass through lighter bodies. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Wheels", meta = (DetentUnit = "kg"))
	FDetentFix128 MinGroundMass = DetentFixed(12);

	/** From 0, where steered wheels stay parallel, to 1, where all circle one point. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Steering")
	FDetentFix128 Ackermann = DetentFixed(1);

	/** In full locks a second. 0 follows the input at once. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Steering", meta = (DetentUnit = "1/s"))
	FDetentFix128 SteeringRate = DetentFixed(4);

	/** The speed at which it steers half as far. 0 turns that off. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Steering", meta = (DetentUnit = "cm/s"))
	FDetentFix128 SteeringFadeSpeed = DetentFixed(1600);

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Aids")
	bool bAntiLock = true;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Aids")
	bool bTractionControl = true;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Aids")
	bool bStabilityControl = true;

	/** Lower it towards 0 if the vehicle tips in bends. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Aids")
	FDetentFix128 WeightTransfer = DetentFixed(1);

	/** The force over the square of the speed. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Air", meta = (DetentUnit = "kg/cm"))
	FDetentFix128 Drag = DetentFixed(6, 1000);

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Air", meta = (DetentUnit = "kg/cm"))
	FDetentFix128 Downforce;

	/** By rising speed. Without any points, it has a peak of 300 N m. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Engine")
	TArray<FDetentEnginePoint> TorqueCurve;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Engine", meta = (DetentUnit = "rpm"))
	FDetentFix128 IdleSpeed = DetentFixed(950);

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Engine", meta = (DetentUnit = "rpm"))
	FDetentFix128 MaxEngineSpeed = DetentFixed(6500);

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Engine", meta = (DetentUnit = "kg cm2"))
	FDetentFix128 EngineInertia = DetentFixed(1500);

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Engine", meta = (DetentUnit = "N m"))
	FDetentFix128 EngineBraking = DetentFixed(60);

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Gears")
	TArray<FDetentFix128> ForwardGearRatios = {
		DetentFixed(32, 10), DetentFixed(21, 10), DetentFixed(15, 10), DetentFixed(115, 100), DetentFixed(92, 100)};

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Gears")
	FDetentFix128 ReverseGearRatio = DetentFixed(32, 10);

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Gears")
	FDetentFix128 FinalRatio = DetentFixed(37, 10);

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Gears")
	bool bAutomatic = true;

	UPROPERTY(
		EditAnywhere, BlueprintReadOnly, Category = "Gears", meta = (DetentUnit = "rpm", EditCondition = "bAutomatic"))
	FDetentFix128 ChangeUpSpeed = DetentFixed(6100);

	UPROPERTY(
		EditAnywhere, BlueprintReadOnly, Category = "Gears", meta = (DetentUnit = "rpm", EditCondition = "bAutomatic"))
	FDetentFix128 ChangeDownSpeed = DetentFixed(3050);

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Gears", meta = (DetentUnit = "s"))
	FDetentFix128 GearChangeTime = DetentFixed(2, 10);

	/** Its handle in the current world, for the nodes that work in metres and radians. Do not keep it beyond this tick.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Vehicle")
	FDetentVehicle GetVehicleHandle() const;

	/** Holds until the next call. Throttle and steering go from -1 to 1, which is forward and right; the brakes from 0
	 * to 1. */
	UFUNCTION(BlueprintCallable, Category = "Detent|Vehicle")
	bool SetDrivingInput(FDetentFix128 Throttle, FDetentFix128 Steering, FDetentFix128 Brake, FDetentFix128 Handbrake);

	/** -1 is reverse, 0 is neutral and 1 is first. */
	UFUNCTION(BlueprintCallable, Category = "Detent|Vehicle")
	bool SetGear(int32 Gear);

	/** -1 is reverse, 0 is neutral and 1 is first. */
	UFUNCTION(BlueprintPure, Category = "Detent|Vehicle")
	int32 GetGear() const;

	/** Over its ground, in cm/s. */
	UFUNCTION(BlueprintPure, Category = "Detent|Vehicle")
	FDetentFix128 GetForwardSpeed() const;

	/** In rpm. */
	UFUNCTION(BlueprintPure, Category = "Detent|Vehicle")
	FDetentFix128 GetEngineSpeed() const;

#if WITH_EDITOR
	void Describe(FDetentBakeContext& Context) override;
#endif

	void UpdateView(const FDetentViewFrame& Frame) override;

private:
#if WITH_EDITOR
	void DescribeEngine(DetentBaking::FJsonFields& Fields) const;
#endif
	void FindWheels();

	/** In the simulation's order. */
	UPROPERTY(Transient)
	TArray<TObjectPtr<UDetentWheelComponent>> Wheels;

	/** How each was turned against the chassis when it was placed. */
	TArray<FQuat> WheelRotations;
};

/**
 * A wheel of the vehicle that it is attached to. Put it where the wheel's centre is at rest. In play it steers, rolls
 * and rides with the wheel, so attach the wheel's mesh to it.
 */
UCLASS(ClassGroup = Detent, meta = (BlueprintSpawnableComponent))
class DETENT_API UDetentWheelComponent : public UDetentAuthoredComponent
{
	GENERATED_BODY()

public:
	/** An index of the vehicle's axles, or -1 for none. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Wheel")
	int32 Axle = 0;

	/** The component's scale does not count. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Wheel", meta = (DetentUnit = "cm"))
	FDetentFix128 Radius = DetentFixed(33);

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Wheel", meta = (DetentUnit = "kg cm2"))
	FDetentFix128 Inertia = DetentFixed(12000);

	/** A negative one steers the other way, as a rear wheel does. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Wheel", meta = (DetentUnit = "deg"))
	FDetentFix128 MaxSteerAngle;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Wheel", meta = (DetentUnit = "N m"))
	FDetentFix128 MaxBrakeTorque = DetentFixed(1500);

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Wheel", meta = (DetentUnit = "N m"))
	FDetentFix128 MaxHandbrakeTorque;

	/** How far above the component its centre can go. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Suspension", meta = (DetentUnit = "cm"))
	FDetentFix128 MaxRaise = DetentFixed(15);

	/** How far below the component it hangs when its spring is slack. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Suspension", meta = (DetentUnit = "cm"))
	FDetentFix128 MaxDrop = DetentFixed(10);

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Suspension", meta = (DetentUnit = "kg/s2"))
	FDetentFix128 SpringRate = DetentFixed(30000);

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Suspension", meta = (DetentUnit = "kg/s"))
	FDetentFix128 SpringDamping = DetentFixed(3000);

	/** Its best friction, over the ground's. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Tyre")
	FDetentFix128 Grip = DetentFixed(175, 100);

	/** The share of that which is left in a full skid. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Tyre")
	FDetentFix128 SlidingGrip = DetentFixed(92, 100);

	/** The slip at which it grips best. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Tyre")
	FDetentFix128 PeakSlip = DetentFixed(12, 100);

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Tyre")
	FDetentFix128 RollingResistance = DetentFixed(15, 1000);

	/** The nearest vehicle of its actor above it, or else its actor's only one. */
	const UDetentVehicleComponent* FindVehicle() const;

#if WITH_EDITOR
	void Describe(FDetentBakeContext& Context) override;
#endif
};
