#include "Blueprint/DetentUnits.h"

#include "Blueprint/DetentNodeCall.h"
#include "Generated/DetentMathsNodes.h"

namespace DetentUnits
{
static FDetentFix128 Convert(FDetentNodeCall& Call, double Value, EQuantity Quantity)
{
	DetentFix128 Number = {};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_fix128_from_double(Value, &Number)) &&
		Call.Accept(DetentUnitScale::ToSimulation(Quantity, Number, &Number));
	return bSucceeded ? FDetentFix128(Number) : FDetentFix128();
}

double ToUnreal(FDetentFix128 Value, EQuantity Quantity)
{
	return DetentUnitScale::ToUnreal(Quantity, UDetentFix128Nodes::ToDouble(Value));
}

FVector ToUnreal(const FDetentVec3& Vector, EQuantity Quantity)
{
	return {ToUnreal(Vector.X, Quantity), ToUnreal(Vector.Y, Quantity), ToUnreal(Vector.Z, Quantity)};
}

FQuat ToUnreal(const FDetentQuat& Rotation)
{
	const auto Part = UDetentFix128Nodes::ToDouble;
	return FQuat(Part(Rotation.X), Part(Rotation.Y), Part(Rotation.Z), Part(Rotation.W)).GetNormalized();
}

FTransform ToUnreal(const FDetentPose& Pose)
{
	return FTransform(ToUnreal(Pose.Rotation), ToUnreal(Pose.Position, EQuantity::Length));
}

FTransform ToUnreal(const FDetentDrawPose& Pose)
{
	const FQuat Rotation(Pose.RotationX, Pose.RotationY, Pose.RotationZ, Pose.RotationW);
	const FVector Position(Pose.PositionX, Pose.PositionY, Pose.PositionZ);
	return FTransform(Rotation.GetNormalized(), Position * DetentUnitScale::ToUnreal(EQuantity::Length, 1.0));
}

FDetentFix128 FromUnreal(double Value, EQuantity Quantity)
{
	FDetentNodeCall Call(TEXT("From Unreal Number (Detent)"));
	return Convert(Call, Value, Quantity);
}

FDetentVec3 FromUnreal(const FVector& Vector, EQuantity Quantity)
{
	FDetentNodeCall Call(TEXT("From Unreal Vector (Detent)"));
	return FromUnreal(Call, Vector, Quantity);
}

FDetentVec3 FromUnreal(FDetentNodeCall& Call, const FVector& Vector, EQuantity Quantity)
{
	const FDetentVec3 Result{
		Convert(Call, Vector.X, Quantity), Convert(Call, Vector.Y, Quantity), Convert(Call, Vector.Z, Quantity)};
	return Call.IsSound() ? Result : FDetentVec3();
}

FDetentQuat FromUnreal(const FQuat& Rotation)
{
	FDetentNodeCall Call(TEXT("From Unreal Quat (Detent)"));
	const auto Part = [&Call](double Value) { return Convert(Call, Value, EQuantity::Plain); };
	const FDetentQuat Result{Part(Rotation.X), Part(Rotation.Y), Part(Rotation.Z), Part(Rotation.W)};
	return Call.IsSound() ? UDetentQuatNodes::Normalize(Result) : FDetentQuat();
}

FDetentQuat FromUnreal(const FRotator& Rotation)
{
	// FRotator::Quaternion takes sines in floats, whose last bits differ between machines.
	const FDetentVec3 Angles = FromUnreal(FVector(Rotation.Roll, Rotation.Pitch, Rotation.Yaw), EQuantity::Angle);
	return MakeRotation(Angles.X, Angles.Y, Angles.Z);
}

FDetentPose FromUnreal(const FTransform& Transform)
{
	return {FromUnreal(Transform.GetLocation(), EQuantity::Length), FromUnreal(Transform.GetRotation())};
}

FDetentQuat MakeRotation(FDetentFix128 Roll, FDetentFix128 Pitch, FDetentFix128 Yaw)
{
	// A rotator rolls, then pitches and then yaws. The first two turn the other way than a quaternion does.
	const auto Turn = [](int64 X, int64 Y, int64 Z, FDetentFix128 Angle)
	{ return UDetentQuatNodes::FromAxisAngle(UDetentVec3Nodes::FromInts(X, Y, Z), Angle); };
	return UDetentQuatNodes::Mul(
		Turn(0, 0, 1, Yaw), UDetentQuatNodes::Mul(Turn(0, -1, 0, Pitch), Turn(-1, 0, 0, Roll)));
}
} // namespace DetentUnits
