#pragma once

#include "CoreMinimal.h"
#include "Generated/DetentTypes.h"
#include "Logic/Baking/DetentUnitScale.h"

class FDetentNodeCall;

/**
 * Converts between the simulation's values (fixed point, m, radians) and Unreal's (doubles, cm, degrees). The axes are
 * the same. What has no fixed-point form, such as a NaN, is logged as an error and becomes zero, or no rotation.
 *
 * The same double gives the same bits on every machine. But doubles that were computed differ between machines, so
 * in a tick, FromUnreal may be given only constants.
 */
namespace DetentUnits
{
using EQuantity = DetentUnitScale::EQuantity;

DETENT_API double ToUnreal(FDetentFix128 Value, EQuantity Quantity);
DETENT_API FVector ToUnreal(const FDetentVec3& Vector, EQuantity Quantity);
DETENT_API FQuat ToUnreal(const FDetentQuat& Rotation);
DETENT_API FTransform ToUnreal(const FDetentPose& Pose);
DETENT_API FTransform ToUnreal(const FDetentDrawPose& Pose);

DETENT_API FDetentFix128 FromUnreal(double Value, EQuantity Quantity);
DETENT_API FDetentVec3 FromUnreal(const FVector& Vector, EQuantity Quantity);
/** The same within a node's call, which a failure refuses. */
DETENT_API FDetentVec3 FromUnreal(FDetentNodeCall& Call, const FVector& Vector, EQuantity Quantity);
DETENT_API FDetentQuat FromUnreal(const FQuat& Rotation);
DETENT_API FDetentQuat FromUnreal(const FRotator& Rotation);

/** A pose has no scale, so the transform's is dropped. */
DETENT_API FDetentPose FromUnreal(const FTransform& Transform);

/** The rotation of a rotator with these angles, in radians. It uses no float, so it is safe in a tick. */
DETENT_API FDetentQuat MakeRotation(FDetentFix128 Roll, FDetentFix128 Pitch, FDetentFix128 Yaw);
} // namespace DetentUnits
