// Fixed-point maths for baking, so that one level bakes to the same bits on every artist's machine.
// A result that does not fit becomes the largest number, which the check of the finished scene refuses by name.
#pragma once

#include <cstdint>
#include <string>

#include <detent.h>

namespace DetentBaking
{

/** The number nearest to a ratio, for a positive denominator below 2^62. It needs no native library. */
constexpr DetentFix128 Ratio(int64_t Numerator, int64_t Denominator = 1)
{
	const int64_t Whole = Numerator / Denominator - (Numerator % Denominator < 0 ? 1 : 0);
	int64_t Remainder = Numerator - Whole * Denominator;
	uint64_t Fraction = 0;
	for (int Bit = 0; Bit < 64; ++Bit)
	{
		const bool bIsSet = 2 * Remainder >= Denominator;
		Fraction = Fraction << 1U | (bIsSet ? 1U : 0U);
		Remainder = 2 * Remainder - (bIsSet ? Denominator : 0);
	}
	return {Whole, Fraction + (2 * Remainder >= Denominator ? 1U : 0U)};
}

constexpr DetentFix128 Zero = Ratio(0);
constexpr DetentFix128 One = Ratio(1);
constexpr DetentFix128 Half = Ratio(1, 2);
constexpr DetentVec3 AxisX = {One, Zero, Zero};
constexpr DetentVec3 AxisY = {Zero, One, Zero};
constexpr DetentVec3 AxisZ = {Zero, Zero, One};
constexpr DetentQuat NoRotation = {Zero, Zero, Zero, One};

constexpr bool IsZero(DetentFix128 Value)
{
	return Value.hi == 0 && Value.lo == 0;
}
constexpr bool IsZero(const DetentVec3& Value)
{
	return IsZero(Value.x) && IsZero(Value.y) && IsZero(Value.z);
}
constexpr bool IsNegative(DetentFix128 Value)
{
	return Value.hi < 0;
}
constexpr bool IsLess(DetentFix128 A, DetentFix128 B)
{
	return A.hi < B.hi || (A.hi == B.hi && A.lo < B.lo);
}
constexpr DetentFix128 Least(DetentFix128 A, DetentFix128 B)
{
	return IsLess(A, B) ? A : B;
}
constexpr DetentFix128 Greatest(DetentFix128 A, DetentFix128 B)
{
	return IsLess(A, B) ? B : A;
}

DetentFix128 Add(DetentFix128 A, DetentFix128 B);
DetentFix128 Subtract(DetentFix128 A, DetentFix128 B);
DetentFix128 Multiply(DetentFix128 A, DetentFix128 B);
DetentFix128 Negate(DetentFix128 Value);
DetentVec3 Add(const DetentVec3& A, const DetentVec3& B);
/** Coordinate by coordinate. */
DetentVec3 Multiply(const DetentVec3& A, const DetentVec3& B);
DetentVec3 Absolute(const DetentVec3& Value);
DetentQuat Multiply(const DetentQuat& Later, const DetentQuat& Earlier);
DetentQuat Invert(const DetentQuat& Rotation);
DetentVec3 Rotate(const DetentQuat& Rotation, const DetentVec3& Vector);

/** The value of the shortest decimal that gives this float, so that 0.1F is a tenth. */
DetentFix128 FromAuthored(float Value);
DetentFix128 FromAuthored(double Value);
/** From the degrees of an FRotator. */
DetentQuat FromRotator(DetentFix128 Pitch, DetentFix128 Yaw, DetentFix128 Roll);
/** The shortest decimal that parses back to the same bits. */
std::string ToDecimal(DetentFix128 Value);
DetentFix128 RoundToDecimals(DetentFix128 Value, uint32_t Decimals);

/** An FTransform in fixed point, in cm. */
struct FPlacement
{
	DetentVec3 Position = {};
	DetentQuat Rotation = NoRotation;
	DetentVec3 Scale = {One, One, One};

	[[nodiscard]] DetentVec3 TransformPoint(const DetentVec3& Point) const;
	/** Where a child is, by Unreal's rules: scales multiply axis by axis, and nothing shears. */
	[[nodiscard]] FPlacement Place(const FPlacement& Child) const;
	/** The same placement as a frame sees it. The frame's scale does not count, since bodies have none. */
	[[nodiscard]] FPlacement SeenFrom(const FPlacement& Frame) const;
	[[nodiscard]] FPlacement Turned(const DetentQuat& Turn) const;
	/** With a positive scale, and turned so that X and Z point where the mirrored ones did. */
	[[nodiscard]] FPlacement Unmirrored() const;
	[[nodiscard]] bool IsMirrored() const;
};

/** How the simulation's Y-up things are stood up on Unreal's Z. */
enum class ETurn : uint8_t
{
	None,
	/** Y becomes Z, and -Z becomes X. It is exact. */
	Upright,
	/** Y becomes Z, and X stays. A height field's cells then split along the same diagonal as a landscape's. */
	Terrain,
};

DetentQuat GetRotation(ETurn Turn);
/** A vector on a component's axes, on those of the turned thing. */
DetentVec3 ToTurnedAxes(ETurn Turn, const DetentVec3& Vector);

} // namespace DetentBaking
