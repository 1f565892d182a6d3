#include "Logic/Baking/DetentBakeMaths.h"

#include <array>

namespace DetentBaking
{
namespace
{

constexpr DetentFix128 TooLarge = {INT64_MAX, UINT64_MAX};
/** Holds a sign, 19 digits, a point and 20 decimals. */
using FDigits = std::array<char, 48>;

template <typename TFunction, typename... TArguments>
DetentFix128 Compute(TFunction Function, TArguments... Arguments)
{
	DetentFix128 Result = TooLarge;
	Function(Arguments..., &Result);
	return Result;
}

template <typename TFloat>
DetentFix128 Shortest(TFloat Value, DetentStatus (*ToFloat)(DetentFix128, TFloat*))
{
	constexpr uint32_t MostDecimals = 19;
	const DetentFix128 Exact = Compute(detent_fix128_from_double, static_cast<double>(Value));
	for (uint32_t Decimals = 0; Decimals <= MostDecimals; ++Decimals)
	{
		const DetentFix128 Rounded = RoundToDecimals(Exact, Decimals);
		TFloat Back = 0;
		if (ToFloat(Rounded, &Back) == DETENT_STATUS_OK && Back == Value)
		{
			return Rounded;
		}
	}
	return Exact;
}

DetentQuat AboutAxis(const DetentVec3& Axis, DetentFix128 Degrees)
{
	if (IsZero(Degrees))
	{
		return NoRotation;
	}
	DetentQuat Result = {};
	detent_quat_from_axis_angle(&Axis, Compute(detent_fix128_to_radians, Degrees), &Result);
	return Result;
}

DetentFix128 NegateIf(bool bCondition, DetentFix128 Value)
{
	return bCondition ? Negate(Value) : Value;
}

/** A child's rotation, as it looks in its parent's mirror. */
DetentQuat Mirror(const DetentQuat& Rotation, const FPlacement& Parent)
{
	const bool bIsMirrored = Parent.IsMirrored();
	return {NegateIf(IsNegative(Parent.Scale.x) != bIsMirrored, Rotation.x),
		NegateIf(IsNegative(Parent.Scale.y) != bIsMirrored, Rotation.y),
		NegateIf(IsNegative(Parent.Scale.z) != bIsMirrored, Rotation.z), Rotation.w};
}

} // namespace

DetentFix128 Add(DetentFix128 A, DetentFix128 B)
{
	return Compute(detent_fix128_saturating_add, A, B);
}

DetentFix128 Subtract(DetentFix128 A, DetentFix128 B)
{
	return Compute(detent_fix128_saturating_sub, A, B);
}

DetentFix128 Multiply(DetentFix128 A, DetentFix128 B)
{
	return Compute(detent_fix128_saturating_mul, A, B);
}

DetentFix128 Negate(DetentFix128 Value)
{
	return Subtract(Zero, Value);
}

DetentVec3 Add(const DetentVec3& A, const DetentVec3& B)
{
	return {Add(A.x, B.x), Add(A.y, B.y), Add(A.z, B.z)};
}

DetentVec3 Multiply(const DetentVec3& A, const DetentVec3& B)
{
	return {Multiply(A.x, B.x), Multiply(A.y, B.y), Multiply(A.z, B.z)};
}

DetentVec3 Absolute(const DetentVec3& Value)
{
	DetentVec3 Result = {TooLarge, TooLarge, TooLarge};
	detent_vec3_abs(&Value, &Result);
	return Result;
}

DetentQuat Multiply(const DetentQuat& Later, const DetentQuat& Earlier)
{
	DetentQuat Result = {};
	detent_quat_mul(&Later, &Earlier, &Result);
	return Result;
}

DetentQuat Invert(const DetentQuat& Rotation)
{
	return {Negate(Rotation.x), Negate(Rotation.y), Negate(Rotation.z), Rotation.w};
}

DetentVec3 Rotate(const DetentQuat& Rotation, const DetentVec3& Vector)
{
	DetentVec3 Result = {TooLarge, TooLarge, TooLarge};
	detent_quat_rotate(&Rotation, &Vector, &Result);
	return Result;
}

DetentFix128 FromAuthored(float Value)
{
	return Shortest(Value, detent_fix128_to_float);
}

DetentFix128 FromAuthored(double Value)
{
	return Shortest(Value, detent_fix128_to_double);
}

DetentQuat FromRotator(DetentFix128 Pitch, DetentFix128 Yaw, DetentFix128 Roll)
{
	// Only yaw has the sense of a quaternion's turn.
	return Multiply(AboutAxis(AxisZ, Yaw), Multiply(AboutAxis(AxisY, Negate(Pitch)), AboutAxis(AxisX, Negate(Roll))));
}

std::string ToDecimal(DetentFix128 Value)
{
	FDigits Digits = {};
	size_t Count = 0;
	detent_fix128_format(Value, Digits.data(), Digits.size(), &Count);
	return Digits.data();
}

DetentFix128 RoundToDecimals(DetentFix128 Value, uint32_t Decimals)
{
	FDigits Digits = {};
	size_t Count = 0;
	detent_fix128_format_decimals(Value, Decimals, Digits.data(), Digits.size(), &Count);
	return Compute(detent_fix128_parse, Digits.data());
}

DetentVec3 FPlacement::TransformPoint(const DetentVec3& Point) const
{
	return Add(Position, Rotate(Rotation, Multiply(Scale, Point)));
}

FPlacement FPlacement::Place(const FPlacement& Child) const
{
	return {TransformPoint(Child.Position), Multiply(Rotation, Mirror(Child.Rotation, *this)),
		Multiply(Scale, Child.Scale)};
}

FPlacement FPlacement::SeenFrom(const FPlacement& Frame) const
{
	const DetentQuat Back = Invert(Frame.Rotation);
	const DetentVec3 Offset = {Subtract(Position.x, Frame.Position.x), Subtract(Position.y, Frame.Position.y),
		Subtract(Position.z, Frame.Position.z)};
	return {Rotate(Back, Offset), Multiply(Back, Rotation), Scale};
}

FPlacement FPlacement::Turned(const DetentQuat& Turn) const
{
	return {Position, Multiply(Rotation, Turn), Scale};
}

FPlacement FPlacement::Unmirrored() const
{
	const bool bFlipsX = IsNegative(Scale.x);
	const bool bFlipsZ = IsNegative(Scale.z);
	const auto OneIf = [](bool bCondition) { return bCondition ? One : Zero; };
	const DetentQuat HalfTurn = {
		OneIf(!bFlipsX && bFlipsZ), OneIf(bFlipsX && bFlipsZ), OneIf(bFlipsX && !bFlipsZ), OneIf(!bFlipsX && !bFlipsZ)};
	return {Position, Multiply(Rotation, HalfTurn), Absolute(Scale)};
}

bool FPlacement::IsMirrored() const
{
	return (IsNegative(Scale.x) != IsNegative(Scale.y)) != IsNegative(Scale.z);
}

DetentQuat GetRotation(ETurn Turn)
{
	constexpr DetentFix128 RootOfHalf = {0, 0xB504F333F9DE6484};
	if (Turn == ETurn::Upright)
	{
		return {Half, Ratio(-1, 2), Ratio(-1, 2), Half};
	}
	return Turn == ETurn::Terrain ? DetentQuat{RootOfHalf, Zero, Zero, RootOfHalf} : NoRotation;
}

DetentVec3 ToTurnedAxes(ETurn Turn, const DetentVec3& Vector)
{
	if (Turn == ETurn::Upright)
	{
		return {Negate(Vector.y), Vector.z, Negate(Vector.x)};
	}
	return Turn == ETurn::Terrain ? DetentVec3{Vector.x, Vector.z, Negate(Vector.y)} : Vector;
}

} // namespace DetentBaking
