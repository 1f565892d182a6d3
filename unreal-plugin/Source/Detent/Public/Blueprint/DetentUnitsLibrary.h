#pragma once

#include "CoreMinimal.h"
#include "Generated/DetentTypes.h"
#include "Kismet/BlueprintFunctionLibrary.h"

#include "DetentUnitsLibrary.generated.h"

/** What a number measures, which decides how it converts between Unreal's units and the simulation's. */
UENUM(BlueprintType)
enum class EDetentQuantity : uint8
{
	/** The same on both sides: a direction, a ratio, a mass or a time. */
	Plain,
	/** A position, a speed or an acceleration: cm in Unreal, and m in the simulation. */
	Length,
	/** An angle or an angular speed: degrees in Unreal, and radians in the simulation. */
	Angle,
	/** A force or an impulse. Unreal's number is 100 times the simulation's. */
	Force,
	/** A torque or an angular impulse. Unreal's number is 10000 times the simulation's. */
	Torque,
	/** A moment of inertia. Unreal's number is 10000 times the simulation's. */
	Inertia,
	/** Grams in a cubic centimetre in Unreal, and kilograms in a cubic metre in the simulation. */
	Density,
};

/** Nodes that convert between Unreal's values and the simulation's. Both have the same axes. */
UCLASS()
class DETENT_API UDetentUnitsLibrary : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/** A number of the simulation in Unreal's units, for showing. */
	UFUNCTION(BlueprintPure, Category = "Detent|Units",
		meta = (DisplayName = "To Unreal Number (Detent)", Keywords = "convert float"))
	static double ToUnrealNumber(FDetentFix128 Value, EDetentQuantity Quantity = EDetentQuantity::Length);

	/** A vector of the simulation in Unreal's units, for showing. */
	UFUNCTION(BlueprintPure, Category = "Detent|Units",
		meta = (DisplayName = "To Unreal Vector (Detent)", Keywords = "convert location"))
	static FVector ToUnrealVector(FDetentVec3 Vector, EDetentQuantity Quantity = EDetentQuantity::Length);

	/** A rotation of the simulation as a rotator, for showing. */
	UFUNCTION(BlueprintPure, Category = "Detent|Units",
		meta = (DisplayName = "To Unreal Rotator (Detent)", CompactNodeTitle = "->", BlueprintAutocast))
	static FRotator ToUnrealRotator(FDetentQuat Rotation);

	/** A pose of the simulation as a transform, in cm, for showing. */
	UFUNCTION(BlueprintPure, Category = "Detent|Units",
		meta = (DisplayName = "To Unreal Transform (Detent)", CompactNodeTitle = "->", BlueprintAutocast))
	static FTransform ToUnrealTransform(FDetentPose Pose);

	/** A smoothed pose as a transform, in cm, for showing. */
	UFUNCTION(BlueprintPure, Category = "Detent|Units",
		meta = (DisplayName = "Draw Pose To Unreal Transform (Detent)", CompactNodeTitle = "->", BlueprintAutocast))
	static FTransform DrawPoseToUnrealTransform(FDetentDrawPose Pose);

	/** A number in Unreal's units as the simulation's. In a tick, give it only a constant: computed floats desync. */
	UFUNCTION(BlueprintPure, Category = "Detent|Units",
		meta = (DisplayName = "From Unreal Number (Detent)", Keywords = "convert float"))
	static FDetentFix128 FromUnrealNumber(double Value, EDetentQuantity Quantity = EDetentQuantity::Length);

	/** A vector in Unreal's units as the simulation's. In a tick, give it only a constant: computed floats desync. */
	UFUNCTION(BlueprintPure, Category = "Detent|Units",
		meta = (DisplayName = "From Unreal Vector (Detent)", Keywords = "convert location"))
	static FDetentVec3 FromUnrealVector(FVector Vector, EDetentQuantity Quantity = EDetentQuantity::Length);

	/** A rotator as the simulation's rotation. In a tick, give it only a constant: computed floats desync. */
	UFUNCTION(BlueprintPure, Category = "Detent|Units",
		meta = (DisplayName = "From Unreal Rotator (Detent)", Keywords = "convert"))
	static FDetentQuat FromUnrealRotator(FRotator Rotation);

	/** A transform as a pose, without its scale. In a tick, do not use it: an actor's transform differs between peers.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Units",
		meta = (DisplayName = "From Unreal Transform (Detent)", Keywords = "convert"))
	static FDetentPose FromUnrealTransform(const FTransform& Transform);

	/** A fixed-point number in Unreal's units, in the simulation's. It is safe in a tick. */
	UFUNCTION(BlueprintPure, Category = "Detent|Units",
		meta = (DisplayName = "To Simulation Units (Detent)", Keywords = "convert scale"))
	static FDetentFix128 ToSimulationUnits(FDetentFix128 Value, EDetentQuantity Quantity = EDetentQuantity::Length);

	/** A number of the simulation in Unreal's units, still in fixed point. It is safe in a tick. */
	UFUNCTION(BlueprintPure, Category = "Detent|Units",
		meta = (DisplayName = "To Unreal Units (Detent)", Keywords = "convert scale"))
	static FDetentFix128 ToUnrealUnits(FDetentFix128 Value, EDetentQuantity Quantity = EDetentQuantity::Length);

	/** The rotation of a rotator with these angles, in radians. It is safe in a tick. */
	UFUNCTION(BlueprintPure, Category = "Detent|Units",
		meta = (DisplayName = "Make Rotation (Detent)", Keywords = "rotator euler aim"))
	static FDetentQuat MakeRotation(FDetentFix128 Roll, FDetentFix128 Pitch, FDetentFix128 Yaw);
};
