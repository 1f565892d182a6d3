// What holds and drives a joint. Lengths are in cm and angles in degrees; forces in kg cm/s2 and torques in kg cm2/s2.
#pragma once

#include "Components/DetentFixedValues.h"
#include "CoreMinimal.h"
#include "Logic/Baking/DetentUnitScale.h"

#include "DetentJointSettings.generated.h"

/** What the numbers of an axis measure. */
struct FDetentAxisUnits
{
	DetentUnitScale::EQuantity Travel;
	DetentUnitScale::EQuantity Effort;
	DetentUnitScale::EQuantity Stiffness;
};

constexpr FDetentAxisUnits DetentLinearUnits = {
	DetentUnitScale::EQuantity::Length, DetentUnitScale::EQuantity::Force, DetentUnitScale::EQuantity::Plain};
constexpr FDetentAxisUnits DetentAngularUnits = {
	DetentUnitScale::EQuantity::Angle, DetentUnitScale::EQuantity::Torque, DetentUnitScale::EQuantity::Torque};

USTRUCT(BlueprintType)
struct DETENT_API FDetentSpringSettings
{
	GENERATED_BODY()

	/** A frequency feels the same on any bodies. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Detent")
	bool bUseFrequency = true;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Detent",
		meta = (DetentUnit = "Hz", EditCondition = "bUseFrequency"))
	FDetentFix128 Frequency = DetentFixed(5);

	/** At 1 it arrives without swinging. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Detent", meta = (EditCondition = "bUseFrequency"))
	FDetentFix128 DampingRatio = DetentFixed(1);

	/** The force for each cm, or the torque for each radian. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Detent", meta = (EditCondition = "!bUseFrequency"))
	FDetentFix128 Stiffness;

	/** The force for each cm/s, or the torque for each radian a second. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Detent", meta = (EditCondition = "!bUseFrequency"))
	FDetentFix128 Damping;
};

/** In cm or degrees, from the pose in which the joint was baked. A rope's are lengths. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentLimitSettings
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Detent")
	bool bEnabled = false;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Detent", meta = (EditCondition = "bEnabled"))
	FDetentFix128 Low = DetentFixed(-45);

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Detent", meta = (EditCondition = "bEnabled"))
	FDetentFix128 High = DetentFixed(45);

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Detent", meta = (EditCondition = "bEnabled"))
	bool bSoft = false;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Detent", meta = (EditCondition = "bEnabled && bSoft"))
	FDetentSpringSettings Spring;
};

/** A cone around the joint's X. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentSwingSettings
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Detent")
	bool bEnabled = false;

	/** About the joint's Z. */
	UPROPERTY(
		EditAnywhere, BlueprintReadOnly, Category = "Detent", meta = (DetentUnit = "deg", EditCondition = "bEnabled"))
	FDetentFix128 Swing1Limit = DetentFixed(45);

	/** About the joint's Y. */
	UPROPERTY(
		EditAnywhere, BlueprintReadOnly, Category = "Detent", meta = (DetentUnit = "deg", EditCondition = "bEnabled"))
	FDetentFix128 Swing2Limit = DetentFixed(45);

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Detent", meta = (EditCondition = "bEnabled"))
	bool bSoft = false;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Detent", meta = (EditCondition = "bEnabled && bSoft"))
	FDetentSpringSettings Spring;
};

/** Drives one axis. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentMotorSettings
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Detent")
	EDetentMotorMode Mode = EDetentMotorMode::Off;

	/** A force, or a torque. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Detent",
		meta = (EditCondition = "Mode == EDetentMotorMode::Force"))
	FDetentFix128 Force;

	/** In cm/s or degrees a second. At 0 it is a brake. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Detent")
	FDetentFix128 Velocity;

	/** In cm or degrees. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Detent",
		meta = (EditCondition = "Mode == EDetentMotorMode::Position"))
	FDetentFix128 Position;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Detent",
		meta = (EditCondition = "Mode == EDetentMotorMode::Position"))
	FDetentSpringSettings Spring;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Detent")
	bool bLimitForce = false;

	/** A force, or a torque. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Detent", meta = (EditCondition = "bLimitForce"))
	FDetentFix128 MaxForce;
};

/** Drives all three angles. Its vectors are on the joint component's axes. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentAngularDriveSettings
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Detent")
	EDetentMotorMode Mode = EDetentMotorMode::Off;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Detent",
		meta = (DetentUnit = "kg cm2/s2", EditCondition = "Mode == EDetentMotorMode::Force"))
	FDetentVec3 Torque;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Detent", meta = (DetentUnit = "deg/s"))
	FDetentVec3 Velocity;

	/** Roll, pitch and yaw from the baked pose, as in a transform's Rotation. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Detent",
		meta = (DetentUnit = "deg", EditCondition = "Mode == EDetentMotorMode::Position"))
	FDetentVec3 TargetOrientation;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Detent",
		meta = (EditCondition = "Mode == EDetentMotorMode::Position"))
	FDetentSpringSettings Spring;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Detent")
	bool bLimitTorque = false;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Detent",
		meta = (DetentUnit = "kg cm2/s2", EditCondition = "bLimitTorque"))
	FDetentFix128 MaxTorque;
};

USTRUCT(BlueprintType)
struct DETENT_API FDetentAxisSettings
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Detent")
	bool bLocked = false;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Detent", meta = (EditCondition = "!bLocked"))
	FDetentLimitSettings Limits;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Detent", meta = (EditCondition = "!bLocked"))
	FDetentMotorSettings Motor;
};
