#include "Blueprint/DetentUnitsLibrary.h"

#include "Blueprint/DetentNodeCall.h"
#include "Blueprint/DetentUnits.h"

namespace DetentUnitsLibrary
{
static DetentUnits::EQuantity ToScale(EDetentQuantity Quantity)
{
	using DetentUnits::EQuantity;
	switch (Quantity)
	{
	case EDetentQuantity::Length:
		return EQuantity::Length;
	case EDetentQuantity::Angle:
		return EQuantity::Angle;
	case EDetentQuantity::Force:
		return EQuantity::Force;
	case EDetentQuantity::Torque:
		return EQuantity::Torque;
	case EDetentQuantity::Inertia:
		return EQuantity::Inertia;
	case EDetentQuantity::Density:
		return EQuantity::Density;
	case EDetentQuantity::Plain:
		break;
	}
	return EQuantity::Plain;
}

using FScaling = DetentStatus (*)(DetentUnits::EQuantity, const DetentFix128&, DetentFix128*);

static FDetentFix128 Scale(const TCHAR* Node, FScaling Scaling, FDetentFix128 Value, EDetentQuantity Quantity)
{
	FDetentNodeCall Call(Node);
	DetentFix128 Result = {};
	const bool bSucceeded = Call.IsSound() && Call.Accept(Scaling(ToScale(Quantity), Value.ToNative(), &Result));
	return bSucceeded ? FDetentFix128(Result) : FDetentFix128();
}
} // namespace DetentUnitsLibrary

double UDetentUnitsLibrary::ToUnrealNumber(FDetentFix128 Value, EDetentQuantity Quantity)
{
	return DetentUnits::ToUnreal(Value, DetentUnitsLibrary::ToScale(Quantity));
}

FVector UDetentUnitsLibrary::ToUnrealVector(FDetentVec3 Vector, EDetentQuantity Quantity)
{
	return DetentUnits::ToUnreal(Vector, DetentUnitsLibrary::ToScale(Quantity));
}

FRotator UDetentUnitsLibrary::ToUnrealRotator(FDetentQuat Rotation)
{
	return DetentUnits::ToUnreal(Rotation).Rotator();
}

FTransform UDetentUnitsLibrary::ToUnrealTransform(FDetentPose Pose)
{
	return DetentUnits::ToUnreal(Pose);
}

FTransform UDetentUnitsLibrary::DrawPoseToUnrealTransform(FDetentDrawPose Pose)
{
	return DetentUnits::ToUnreal(Pose);
}

FDetentFix128 UDetentUnitsLibrary::FromUnrealNumber(double Value, EDetentQuantity Quantity)
{
	return DetentUnits::FromUnreal(Value, DetentUnitsLibrary::ToScale(Quantity));
}

FDetentVec3 UDetentUnitsLibrary::FromUnrealVector(FVector Vector, EDetentQuantity Quantity)
{
	return DetentUnits::FromUnreal(Vector, DetentUnitsLibrary::ToScale(Quantity));
}

FDetentQuat UDetentUnitsLibrary::FromUnrealRotator(FRotator Rotation)
{
	return DetentUnits::FromUnreal(Rotation);
}

FDetentPose UDetentUnitsLibrary::FromUnrealTransform(const FTransform& Transform)
{
	return DetentUnits::FromUnreal(Transform);
}

FDetentFix128 UDetentUnitsLibrary::ToSimulationUnits(FDetentFix128 Value, EDetentQuantity Quantity)
{
	return DetentUnitsLibrary::Scale(
		TEXT("To Simulation Units (Detent)"), DetentUnitScale::ToSimulation<DetentFix128>, Value, Quantity);
}

FDetentFix128 UDetentUnitsLibrary::ToUnrealUnits(FDetentFix128 Value, EDetentQuantity Quantity)
{
	return DetentUnitsLibrary::Scale(
		TEXT("To Unreal Units (Detent)"), DetentUnitScale::ToUnreal<DetentFix128>, Value, Quantity);
}

FDetentQuat UDetentUnitsLibrary::MakeRotation(FDetentFix128 Roll, FDetentFix128 Pitch, FDetentFix128 Yaw)
{
	return DetentUnits::MakeRotation(Roll, Pitch, Yaw);
}
