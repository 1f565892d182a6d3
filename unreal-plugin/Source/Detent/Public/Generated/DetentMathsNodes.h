// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

#pragma once

#include "CoreMinimal.h"
#include "Generated/DetentTypes.h"
#include "Kismet/BlueprintFunctionLibrary.h"

#include "DetentMathsNodes.generated.h"

/** The nodes of the category Detent|Maths|Fix128. Units are metres, kilograms, seconds and radians. */
UCLASS()
class DETENT_API UDetentFix128Nodes : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/** The least value, -2^63. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Fix128", meta = (DisplayName = "Min Value (Detent Fix128)", Keywords = "detent_fix128_min_value"))
	static FDetentFix128 MinValue();

	/** The greatest value, one ulp below 2^63. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Fix128", meta = (DisplayName = "Max Value (Detent Fix128)", Keywords = "detent_fix128_max_value"))
	static FDetentFix128 MaxValue();

	/** One ulp, 2^-64. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Fix128", meta = (DisplayName = "Epsilon (Detent Fix128)", Keywords = "detent_fix128_epsilon"))
	static FDetentFix128 Epsilon();

	/** The value nearest to pi. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Fix128", meta = (DisplayName = "Pi (Detent Fix128)", CompactNodeTitle = "PI", Keywords = "detent_fix128_pi"))
	static FDetentFix128 Pi();

	/** The value nearest to 2 pi. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Fix128", meta = (DisplayName = "Tau (Detent Fix128)", Keywords = "detent_fix128_tau"))
	static FDetentFix128 Tau();

	/** The value nearest to pi / 2. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Fix128", meta = (DisplayName = "Half Pi (Detent Fix128)", Keywords = "detent_fix128_half_pi"))
	static FDetentFix128 HalfPi();

	/** The value nearest to Euler's number. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Fix128", meta = (DisplayName = "E (Detent Fix128)", Keywords = "detent_fix128_e"))
	static FDetentFix128 E();

	/** The value nearest to the natural logarithm of 2. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Fix128", meta = (DisplayName = "Ln 2 (Detent Fix128)", Keywords = "detent_fix128_ln_2"))
	static FDetentFix128 Ln2();

	/** The exact sum. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Fix128", meta = (DisplayName = "Add (Detent Fix128)", CompactNodeTitle = "+", Keywords = "detent_fix128_add + plus"))
	static FDetentFix128 Add(FDetentFix128 Left, FDetentFix128 Right);

	/** The exact difference. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Fix128", meta = (DisplayName = "Sub (Detent Fix128)", CompactNodeTitle = "-", Keywords = "detent_fix128_sub - subtract minus"))
	static FDetentFix128 Sub(FDetentFix128 Left, FDetentFix128 Right);

	/** The nearest product. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Fix128", meta = (DisplayName = "Mul (Detent Fix128)", CompactNodeTitle = "*", Keywords = "detent_fix128_mul * multiply times"))
	static FDetentFix128 Mul(FDetentFix128 Left, FDetentFix128 Right);

	/** The nearest quotient. The divisor must not be zero. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Fix128", meta = (DisplayName = "Div (Detent Fix128)", CompactNodeTitle = "/", Keywords = "detent_fix128_div / divide"))
	static FDetentFix128 Div(FDetentFix128 Dividend, FDetentFix128 Divisor);

	/** The exact remainder, which has the sign of the dividend. The divisor must not be zero. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Fix128", meta = (DisplayName = "Rem (Detent Fix128)", CompactNodeTitle = "%", Keywords = "detent_fix128_rem % modulo remainder"))
	static FDetentFix128 Rem(FDetentFix128 Dividend, FDetentFix128 Divisor);

	/** The negation. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Fix128", meta = (DisplayName = "Neg (Detent Fix128)", CompactNodeTitle = "-", Keywords = "detent_fix128_neg - negate"))
	static FDetentFix128 Neg(FDetentFix128 Value);

	/** The sum, or the end of the range that it passes. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Fix128", meta = (DisplayName = "Saturating Add (Detent Fix128)", Keywords = "detent_fix128_saturating_add"))
	static FDetentFix128 SaturatingAdd(FDetentFix128 Left, FDetentFix128 Right);

	/** The difference, or the end of the range that it passes. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Fix128", meta = (DisplayName = "Saturating Sub (Detent Fix128)", Keywords = "detent_fix128_saturating_sub"))
	static FDetentFix128 SaturatingSub(FDetentFix128 Left, FDetentFix128 Right);

	/** The nearest product, or the end of the range that it passes. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Fix128", meta = (DisplayName = "Saturating Mul (Detent Fix128)", Keywords = "detent_fix128_saturating_mul"))
	static FDetentFix128 SaturatingMul(FDetentFix128 Left, FDetentFix128 Right);

	/** -1, 0 or 1, as Left is below, equal to or above Right. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Fix128", meta = (DisplayName = "Compare (Detent Fix128)", Keywords = "detent_fix128_compare"))
	static int32 Compare(FDetentFix128 Left, FDetentFix128 Right);

	/** The lesser of two values. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Fix128", meta = (DisplayName = "Min (Detent Fix128)", CompactNodeTitle = "MIN", Keywords = "detent_fix128_min"))
	static FDetentFix128 Min(FDetentFix128 Left, FDetentFix128 Right);

	/** The greater of two values. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Fix128", meta = (DisplayName = "Max (Detent Fix128)", CompactNodeTitle = "MAX", Keywords = "detent_fix128_max"))
	static FDetentFix128 Max(FDetentFix128 Left, FDetentFix128 Right);

	/** The value held between Low and High, which must be in order. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Fix128", meta = (DisplayName = "Clamp (Detent Fix128)", Keywords = "detent_fix128_clamp"))
	static FDetentFix128 Clamp(FDetentFix128 Value, FDetentFix128 Low, FDetentFix128 High);

	/** The absolute value. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Fix128", meta = (DisplayName = "Abs (Detent Fix128)", CompactNodeTitle = "ABS", Keywords = "detent_fix128_abs"))
	static FDetentFix128 Abs(FDetentFix128 Value);

	/** -1, 0 or 1, as the value is negative, zero or positive. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Fix128", meta = (DisplayName = "Signum (Detent Fix128)", Keywords = "detent_fix128_signum"))
	static FDetentFix128 Signum(FDetentFix128 Value);

	/** Rounds down to an integer. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Fix128", meta = (DisplayName = "Floor (Detent Fix128)", Keywords = "detent_fix128_floor"))
	static FDetentFix128 Floor(FDetentFix128 Value);

	/** Rounds up to an integer. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Fix128", meta = (DisplayName = "Ceil (Detent Fix128)", Keywords = "detent_fix128_ceil"))
	static FDetentFix128 Ceil(FDetentFix128 Value);

	/** Rounds to the nearest integer, ties away from zero. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Fix128", meta = (DisplayName = "Round (Detent Fix128)", Keywords = "detent_fix128_round"))
	static FDetentFix128 Round(FDetentFix128 Value);

	/** Rounds towards zero to an integer. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Fix128", meta = (DisplayName = "Trunc (Detent Fix128)", Keywords = "detent_fix128_trunc"))
	static FDetentFix128 Trunc(FDetentFix128 Value);

	/** What Fix128.Trunc drops, which has the sign of the value. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Fix128", meta = (DisplayName = "Fract (Detent Fix128)", Keywords = "detent_fix128_fract"))
	static FDetentFix128 Fract(FDetentFix128 Value);

	/** start + (end - start) * fraction, rounded once. The fraction is not clamped. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Fix128", meta = (DisplayName = "Lerp (Detent Fix128)", Keywords = "detent_fix128_lerp"))
	static FDetentFix128 Lerp(FDetentFix128 Start, FDetentFix128 End, FDetentFix128 Fraction);

	/** The integer, exactly. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Fix128", meta = (DisplayName = "From Int (Detent Fix128)", CompactNodeTitle = "->", Keywords = "detent_fix128_from_int make literal", BlueprintAutocast))
	static FDetentFix128 FromInt(int64 Value);

	/** The greatest integer that is not above the value. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Fix128", meta = (DisplayName = "To Int (Detent Fix128)", Keywords = "detent_fix128_to_int"))
	static int64 ToInt(FDetentFix128 Value);

	/** The value nearest to a ratio. The denominator must not be zero. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Fix128", meta = (DisplayName = "From Ratio (Detent Fix128)", Keywords = "detent_fix128_from_ratio make literal"))
	static FDetentFix128 FromRatio(int64 Numerator, int64 Denominator);

	/** The value nearest to a decimal such as "-12.5" or "2.5E+10", with any number of digits, in any locale. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Fix128", meta = (DisplayName = "Parse (Detent Fix128)", CompactNodeTitle = "->", Keywords = "detent_fix128_parse make literal", BlueprintAutocast))
	static FDetentFix128 Parse(const FString& Text);

	/** The shortest decimal that parses back to the same bits. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Fix128", meta = (DisplayName = "Format (Detent Fix128)", CompactNodeTitle = "->", Keywords = "detent_fix128_format", BlueprintAutocast))
	static FString Format(FDetentFix128 Value);

	/** The value rounded to a number of decimals, from 0 to 64. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Fix128", meta = (DisplayName = "Format Decimals (Detent Fix128)", Keywords = "detent_fix128_format_decimals"))
	static FString FormatDecimals(FDetentFix128 Value, int32 Decimals);

	/**
	 * The value nearest to a double, which must be finite.
	 *
	 * The conversion is the same everywhere, but a double that a program computed may not be: keep doubles for
	 * authoring.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Fix128", meta = (DisplayName = "From Double (Detent Fix128)", Keywords = "detent_fix128_from_double"))
	static FDetentFix128 FromDouble(double Value);

	/** The value nearest to a float, which must be finite. Keep floats for authoring, as with doubles. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Fix128", meta = (DisplayName = "From Float (Detent Fix128)", Keywords = "detent_fix128_from_float"))
	static FDetentFix128 FromFloat(float Value);

	/** The nearest double, ties to even. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Fix128", meta = (DisplayName = "To Double (Detent Fix128)", CompactNodeTitle = "->", Keywords = "detent_fix128_to_double", BlueprintAutocast))
	static double ToDouble(FDetentFix128 Value);

	/** The nearest float, ties to even. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Fix128", meta = (DisplayName = "To Float (Detent Fix128)", Keywords = "detent_fix128_to_float"))
	static float ToFloat(FDetentFix128 Value);

	/** The square root of a value that is not negative. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Fix128", meta = (DisplayName = "Sqrt (Detent Fix128)", CompactNodeTitle = "SQRT", Keywords = "detent_fix128_sqrt"))
	static FDetentFix128 Sqrt(FDetentFix128 Value);

	/** Euler's number to a power. It overflows above about 43.668. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Fix128", meta = (DisplayName = "Exp (Detent Fix128)", Keywords = "detent_fix128_exp"))
	static FDetentFix128 Exp(FDetentFix128 Exponent);

	/** The natural logarithm of a positive value. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Fix128", meta = (DisplayName = "Ln (Detent Fix128)", Keywords = "detent_fix128_ln"))
	static FDetentFix128 Ln(FDetentFix128 Value);

	/** A value to a power. A negative base needs an integer exponent, and a zero base one that is not negative. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Fix128", meta = (DisplayName = "Pow (Detent Fix128)", Keywords = "detent_fix128_pow"))
	static FDetentFix128 Pow(FDetentFix128 Base, FDetentFix128 Exponent);

	/** A value to an integer power, exactly if the result can be held. Zero to the power of zero is 1. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Fix128", meta = (DisplayName = "Pow Int (Detent Fix128)", Keywords = "detent_fix128_pow_int"))
	static FDetentFix128 PowInt(FDetentFix128 Base, int64 Exponent);

	/** Converts degrees to radians. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Fix128", meta = (DisplayName = "To Radians (Detent Fix128)", Keywords = "detent_fix128_to_radians"))
	static FDetentFix128 ToRadians(FDetentFix128 Degrees);

	/** Converts radians to degrees. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Fix128", meta = (DisplayName = "To Degrees (Detent Fix128)", Keywords = "detent_fix128_to_degrees"))
	static FDetentFix128 ToDegrees(FDetentFix128 Radians);

	/** The sine of any angle in radians. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Fix128", meta = (DisplayName = "Sin (Detent Fix128)", CompactNodeTitle = "SIN", Keywords = "detent_fix128_sin"))
	static FDetentFix128 Sin(FDetentFix128 Angle);

	/** The cosine of any angle in radians. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Fix128", meta = (DisplayName = "Cos (Detent Fix128)", CompactNodeTitle = "COS", Keywords = "detent_fix128_cos"))
	static FDetentFix128 Cos(FDetentFix128 Angle);

	/** The sine and the cosine of any angle in radians, with the bits of the separate calls. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Fix128", meta = (DisplayName = "Sin Cos (Detent Fix128)", Keywords = "detent_fix128_sin_cos"))
	static FDetentSinCos SinCos(FDetentFix128 Angle);

	/** The tangent of an angle in radians. It overflows within 2 ulp of a pole. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Fix128", meta = (DisplayName = "Tan (Detent Fix128)", CompactNodeTitle = "TAN", Keywords = "detent_fix128_tan"))
	static FDetentFix128 Tan(FDetentFix128 Angle);

	/** The arcsine of a value from -1 to 1, in radians from -pi / 2 to pi / 2. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Fix128", meta = (DisplayName = "Asin (Detent Fix128)", Keywords = "detent_fix128_asin"))
	static FDetentFix128 Asin(FDetentFix128 Value);

	/** The arccosine of a value from -1 to 1, in radians from 0 to pi. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Fix128", meta = (DisplayName = "Acos (Detent Fix128)", Keywords = "detent_fix128_acos"))
	static FDetentFix128 Acos(FDetentFix128 Value);

	/** The arctangent, in radians from -pi / 2 to pi / 2. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Fix128", meta = (DisplayName = "Atan (Detent Fix128)", Keywords = "detent_fix128_atan"))
	static FDetentFix128 Atan(FDetentFix128 Value);

	/** The angle of the point (x, y), in radians from -pi to pi. It is 0 at the origin. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Fix128", meta = (DisplayName = "Atan2 (Detent Fix128)", Keywords = "detent_fix128_atan2"))
	static FDetentFix128 Atan2(FDetentFix128 Y, FDetentFix128 X);

	/** Whether the bits of the two are the same. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Fix128", meta = (DisplayName = "Equal (Detent Fix128)", CompactNodeTitle = "==", Keywords = "==", AutoCreateRefTerm = "Left,Right"))
	static bool Equal(const FDetentFix128& Left, const FDetentFix128& Right);

	/** Whether the bits of the two differ. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Fix128", meta = (DisplayName = "Not Equal (Detent Fix128)", CompactNodeTitle = "!=", Keywords = "!=", AutoCreateRefTerm = "Left,Right"))
	static bool NotEqual(const FDetentFix128& Left, const FDetentFix128& Right);
};

/** The nodes of the category Detent|Maths|Vec3. Units are metres, kilograms, seconds and radians. */
UCLASS()
class DETENT_API UDetentVec3Nodes : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/** The vector with these integer components. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Vec3", meta = (DisplayName = "From Ints (Detent Vec3)", Keywords = "detent_vec3_from_ints make literal"))
	static FDetentVec3 FromInts(int64 X, int64 Y, int64 Z);

	/** The exact sum. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Vec3", meta = (DisplayName = "Add (Detent Vec3)", CompactNodeTitle = "+", Keywords = "detent_vec3_add + plus", AutoCreateRefTerm = "Left,Right"))
	static FDetentVec3 Add(const FDetentVec3& Left, const FDetentVec3& Right);

	/** The exact difference. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Vec3", meta = (DisplayName = "Sub (Detent Vec3)", CompactNodeTitle = "-", Keywords = "detent_vec3_sub - subtract minus", AutoCreateRefTerm = "Left,Right"))
	static FDetentVec3 Sub(const FDetentVec3& Left, const FDetentVec3& Right);

	/** The opposite vector. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Vec3", meta = (DisplayName = "Neg (Detent Vec3)", CompactNodeTitle = "-", Keywords = "detent_vec3_neg - negate", AutoCreateRefTerm = "Vector"))
	static FDetentVec3 Neg(const FDetentVec3& Vector);

	/** Each component times a number. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Vec3", meta = (DisplayName = "Mul Scalar (Detent Vec3)", CompactNodeTitle = "*", Keywords = "detent_vec3_mul_scalar * multiply times", AutoCreateRefTerm = "Vector"))
	static FDetentVec3 MulScalar(const FDetentVec3& Vector, FDetentFix128 Factor);

	/** Each component over a number, which must not be zero. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Vec3", meta = (DisplayName = "Div Scalar (Detent Vec3)", CompactNodeTitle = "/", Keywords = "detent_vec3_div_scalar / divide", AutoCreateRefTerm = "Vector"))
	static FDetentVec3 DivScalar(const FDetentVec3& Vector, FDetentFix128 Divisor);

	/** The dot product, rounded once. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Vec3", meta = (DisplayName = "Dot (Detent Vec3)", CompactNodeTitle = "DOT", Keywords = "detent_vec3_dot", AutoCreateRefTerm = "Left,Right"))
	static FDetentFix128 Dot(const FDetentVec3& Left, const FDetentVec3& Right);

	/** The cross product, each component rounded once. X cross Y is Z. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Vec3", meta = (DisplayName = "Cross (Detent Vec3)", CompactNodeTitle = "CROSS", Keywords = "detent_vec3_cross", AutoCreateRefTerm = "Left,Right"))
	static FDetentVec3 Cross(const FDetentVec3& Left, const FDetentVec3& Right);

	/** The length, accurate at any scale. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Vec3", meta = (DisplayName = "Length (Detent Vec3)", Keywords = "detent_vec3_length", AutoCreateRefTerm = "Vector"))
	static FDetentFix128 Length(const FDetentVec3& Vector);

	/** The squared length. It overflows for a length above about 3e9. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Vec3", meta = (DisplayName = "Length Squared (Detent Vec3)", Keywords = "detent_vec3_length_squared", AutoCreateRefTerm = "Vector"))
	static FDetentFix128 LengthSquared(const FDetentVec3& Vector);

	/** The distance between two points. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Vec3", meta = (DisplayName = "Distance (Detent Vec3)", Keywords = "detent_vec3_distance", AutoCreateRefTerm = "Start,End"))
	static FDetentFix128 Distance(const FDetentVec3& Start, const FDetentVec3& End);

	/** The unit vector in the direction of one that is not zero. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Vec3", meta = (DisplayName = "Normalize (Detent Vec3)", Keywords = "detent_vec3_normalize", AutoCreateRefTerm = "Vector"))
	static FDetentVec3 Normalize(const FDetentVec3& Vector);

	/** Fix128.Lerp of each component. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Vec3", meta = (DisplayName = "Lerp (Detent Vec3)", Keywords = "detent_vec3_lerp", AutoCreateRefTerm = "Start,End"))
	static FDetentVec3 Lerp(const FDetentVec3& Start, const FDetentVec3& End, FDetentFix128 Fraction);

	/** The absolute value of each component. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Vec3", meta = (DisplayName = "Abs (Detent Vec3)", CompactNodeTitle = "ABS", Keywords = "detent_vec3_abs", AutoCreateRefTerm = "Vector"))
	static FDetentVec3 Abs(const FDetentVec3& Vector);

	/** The lesser of each pair of components. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Vec3", meta = (DisplayName = "Min (Detent Vec3)", CompactNodeTitle = "MIN", Keywords = "detent_vec3_min", AutoCreateRefTerm = "Left,Right"))
	static FDetentVec3 Min(const FDetentVec3& Left, const FDetentVec3& Right);

	/** The greater of each pair of components. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Vec3", meta = (DisplayName = "Max (Detent Vec3)", CompactNodeTitle = "MAX", Keywords = "detent_vec3_max", AutoCreateRefTerm = "Left,Right"))
	static FDetentVec3 Max(const FDetentVec3& Left, const FDetentVec3& Right);

	/** Whether the bits of the two are the same. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Vec3", meta = (DisplayName = "Equal (Detent Vec3)", CompactNodeTitle = "==", Keywords = "==", AutoCreateRefTerm = "Left,Right"))
	static bool Equal(const FDetentVec3& Left, const FDetentVec3& Right);

	/** Whether the bits of the two differ. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Vec3", meta = (DisplayName = "Not Equal (Detent Vec3)", CompactNodeTitle = "!=", Keywords = "!=", AutoCreateRefTerm = "Left,Right"))
	static bool NotEqual(const FDetentVec3& Left, const FDetentVec3& Right);
};

/** The nodes of the category Detent|Maths|Quat. Units are metres, kilograms, seconds and radians. */
UCLASS()
class DETENT_API UDetentQuatNodes : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/** No rotation. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Quat", meta = (DisplayName = "Identity (Detent Quat)", Keywords = "detent_quat_identity"))
	static FDetentQuat Identity();

	/** The rotation by an angle in radians about an axis of any length but zero. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Quat", meta = (DisplayName = "From Axis Angle (Detent Quat)", Keywords = "detent_quat_from_axis_angle", AutoCreateRefTerm = "Axis"))
	static FDetentQuat FromAxisAngle(const FDetentVec3& Axis, FDetentFix128 Angle);

	/** The rotation about a vector by its length in radians. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Quat", meta = (DisplayName = "From Rotation Vector (Detent Quat)", Keywords = "detent_quat_from_rotation_vector", AutoCreateRefTerm = "Vector"))
	static FDetentQuat FromRotationVector(const FDetentVec3& Vector);

	/** The least rotation that turns one direction into another. They may have any length but zero. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Quat", meta = (DisplayName = "From Rotation Arc (Detent Quat)", Keywords = "detent_quat_from_rotation_arc", AutoCreateRefTerm = "Start,End"))
	static FDetentQuat FromRotationArc(const FDetentVec3& Start, const FDetentVec3& End);

	/** The unit quaternion of a rotation matrix, with a W that is not negative. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Quat", meta = (DisplayName = "From Mat3 (Detent Quat)", Keywords = "detent_quat_from_mat3", AutoCreateRefTerm = "Matrix"))
	static FDetentQuat FromMat3(const FDetentMat3& Matrix);

	/** The axis times the angle in radians, the short way round. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Quat", meta = (DisplayName = "To Rotation Vector (Detent Quat)", Keywords = "detent_quat_to_rotation_vector", AutoCreateRefTerm = "Rotation"))
	static FDetentVec3 ToRotationVector(const FDetentQuat& Rotation);

	/** The product, which as a rotation applies Right first. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Quat", meta = (DisplayName = "Mul (Detent Quat)", CompactNodeTitle = "*", Keywords = "detent_quat_mul * multiply times", AutoCreateRefTerm = "Left,Right"))
	static FDetentQuat Mul(const FDetentQuat& Left, const FDetentQuat& Right);

	/** The negation, which is the same rotation. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Quat", meta = (DisplayName = "Neg (Detent Quat)", CompactNodeTitle = "-", Keywords = "detent_quat_neg - negate", AutoCreateRefTerm = "Quaternion"))
	static FDetentQuat Neg(const FDetentQuat& Quaternion);

	/** The conjugate, which is the inverse of a rotation. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Quat", meta = (DisplayName = "Conjugate (Detent Quat)", Keywords = "detent_quat_conjugate", AutoCreateRefTerm = "Quaternion"))
	static FDetentQuat Conjugate(const FDetentQuat& Quaternion);

	/** The dot product, rounded once. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Quat", meta = (DisplayName = "Dot (Detent Quat)", CompactNodeTitle = "DOT", Keywords = "detent_quat_dot", AutoCreateRefTerm = "Left,Right"))
	static FDetentFix128 Dot(const FDetentQuat& Left, const FDetentQuat& Right);

	/** The unit quaternion in the direction of one that is not zero. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Quat", meta = (DisplayName = "Normalize (Detent Quat)", Keywords = "detent_quat_normalize", AutoCreateRefTerm = "Quaternion"))
	static FDetentQuat Normalize(const FDetentQuat& Quaternion);

	/** Turns a vector by a unit quaternion. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Quat", meta = (DisplayName = "Rotate (Detent Quat)", Keywords = "detent_quat_rotate", AutoCreateRefTerm = "Rotation,Vector"))
	static FDetentVec3 Rotate(const FDetentQuat& Rotation, const FDetentVec3& Vector);

	/** Turns a vector back by a unit quaternion. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Quat", meta = (DisplayName = "Inverse Rotate (Detent Quat)", Keywords = "detent_quat_inverse_rotate", AutoCreateRefTerm = "Rotation,Vector"))
	static FDetentVec3 InverseRotate(const FDetentQuat& Rotation, const FDetentVec3& Vector);

	/**
	 * Turns from one unit quaternion towards another at constant speed, the short way round. The fraction is not
	 * clamped.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Quat", meta = (DisplayName = "Slerp (Detent Quat)", Keywords = "detent_quat_slerp", AutoCreateRefTerm = "Start,End"))
	static FDetentQuat Slerp(const FDetentQuat& Start, const FDetentQuat& End, FDetentFix128 Fraction);

	/** Whether the bits of the two are the same. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Quat", meta = (DisplayName = "Equal (Detent Quat)", CompactNodeTitle = "==", Keywords = "==", AutoCreateRefTerm = "Left,Right"))
	static bool Equal(const FDetentQuat& Left, const FDetentQuat& Right);

	/** Whether the bits of the two differ. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Quat", meta = (DisplayName = "Not Equal (Detent Quat)", CompactNodeTitle = "!=", Keywords = "!=", AutoCreateRefTerm = "Left,Right"))
	static bool NotEqual(const FDetentQuat& Left, const FDetentQuat& Right);
};

/** The nodes of the category Detent|Maths|Mat3. Units are metres, kilograms, seconds and radians. */
UCLASS()
class DETENT_API UDetentMat3Nodes : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/** The matrix that changes nothing. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Mat3", meta = (DisplayName = "Identity (Detent Mat3)", Keywords = "detent_mat3_identity"))
	static FDetentMat3 Identity();

	/** The matrix with this diagonal, and zeros elsewhere. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Mat3", meta = (DisplayName = "From Diagonal (Detent Mat3)", Keywords = "detent_mat3_from_diagonal", AutoCreateRefTerm = "Diagonal"))
	static FDetentMat3 FromDiagonal(const FDetentVec3& Diagonal);

	/** The rotation matrix of a unit quaternion. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Mat3", meta = (DisplayName = "From Quat (Detent Mat3)", Keywords = "detent_mat3_from_quat", AutoCreateRefTerm = "Rotation"))
	static FDetentMat3 FromQuat(const FDetentQuat& Rotation);

	/** The matrix with rows and columns exchanged. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Mat3", meta = (DisplayName = "Transpose (Detent Mat3)", Keywords = "detent_mat3_transpose", AutoCreateRefTerm = "Matrix"))
	static FDetentMat3 Transpose(const FDetentMat3& Matrix);

	/** The determinant, rounded once. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Mat3", meta = (DisplayName = "Determinant (Detent Mat3)", Keywords = "detent_mat3_determinant", AutoCreateRefTerm = "Matrix"))
	static FDetentFix128 Determinant(const FDetentMat3& Matrix);

	/** The inverse. A matrix that is singular, or so nearly that its inverse overflows, is an invalid value. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Mat3", meta = (DisplayName = "Inverse (Detent Mat3)", Keywords = "detent_mat3_inverse", AutoCreateRefTerm = "Matrix"))
	static FDetentMat3 Inverse(const FDetentMat3& Matrix);

	/** The exact sum. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Mat3", meta = (DisplayName = "Add (Detent Mat3)", CompactNodeTitle = "+", Keywords = "detent_mat3_add + plus", AutoCreateRefTerm = "Left,Right"))
	static FDetentMat3 Add(const FDetentMat3& Left, const FDetentMat3& Right);

	/** The exact difference. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Mat3", meta = (DisplayName = "Sub (Detent Mat3)", CompactNodeTitle = "-", Keywords = "detent_mat3_sub - subtract minus", AutoCreateRefTerm = "Left,Right"))
	static FDetentMat3 Sub(const FDetentMat3& Left, const FDetentMat3& Right);

	/** The product, which applies Right first. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Mat3", meta = (DisplayName = "Mul (Detent Mat3)", CompactNodeTitle = "*", Keywords = "detent_mat3_mul * multiply times", AutoCreateRefTerm = "Left,Right"))
	static FDetentMat3 Mul(const FDetentMat3& Left, const FDetentMat3& Right);

	/** The matrix applied to a vector. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Mat3", meta = (DisplayName = "Mul Vec3 (Detent Mat3)", CompactNodeTitle = "*", Keywords = "detent_mat3_mul_vec3 * multiply times", AutoCreateRefTerm = "Matrix,Vector"))
	static FDetentVec3 MulVec3(const FDetentMat3& Matrix, const FDetentVec3& Vector);

	/** Each entry times a number. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Mat3", meta = (DisplayName = "Mul Scalar (Detent Mat3)", CompactNodeTitle = "*", Keywords = "detent_mat3_mul_scalar * multiply times", AutoCreateRefTerm = "Matrix"))
	static FDetentMat3 MulScalar(const FDetentMat3& Matrix, FDetentFix128 Factor);

	/** Whether the bits of the two are the same. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Mat3", meta = (DisplayName = "Equal (Detent Mat3)", CompactNodeTitle = "==", Keywords = "==", AutoCreateRefTerm = "Left,Right"))
	static bool Equal(const FDetentMat3& Left, const FDetentMat3& Right);

	/** Whether the bits of the two differ. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Mat3", meta = (DisplayName = "Not Equal (Detent Mat3)", CompactNodeTitle = "!=", Keywords = "!=", AutoCreateRefTerm = "Left,Right"))
	static bool NotEqual(const FDetentMat3& Left, const FDetentMat3& Right);
};

/** The nodes of the category Detent|Maths|Pose. Units are metres, kilograms, seconds and radians. */
UCLASS()
class DETENT_API UDetentPoseNodes : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/** The pose that changes nothing. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Pose", meta = (DisplayName = "Identity (Detent Pose)", Keywords = "detent_pose_identity"))
	static FDetentPose Identity();

	/** Takes a local point to the parent's frame. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Pose", meta = (DisplayName = "Transform Point (Detent Pose)", Keywords = "detent_pose_transform_point", AutoCreateRefTerm = "Pose,Point"))
	static FDetentVec3 TransformPoint(const FDetentPose& Pose, const FDetentVec3& Point);

	/**
	 * Takes a point in the parent's frame to the local one. Far from the origin, it is more precise than the inverse
	 * pose.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Pose", meta = (DisplayName = "Inverse Transform Point (Detent Pose)", Keywords = "detent_pose_inverse_transform_point", AutoCreateRefTerm = "Pose,Point"))
	static FDetentVec3 InverseTransformPoint(const FDetentPose& Pose, const FDetentVec3& Point);

	/** The pose that undoes this one. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Pose", meta = (DisplayName = "Inverse (Detent Pose)", Keywords = "detent_pose_inverse", AutoCreateRefTerm = "Pose"))
	static FDetentPose Inverse(const FDetentPose& Pose);

	/** The product, which applies Right first. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Pose", meta = (DisplayName = "Mul (Detent Pose)", CompactNodeTitle = "*", Keywords = "detent_pose_mul * multiply times", AutoCreateRefTerm = "Left,Right"))
	static FDetentPose Mul(const FDetentPose& Left, const FDetentPose& Right);

	/** Whether the bits of the two are the same. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Pose", meta = (DisplayName = "Equal (Detent Pose)", CompactNodeTitle = "==", Keywords = "==", AutoCreateRefTerm = "Left,Right"))
	static bool Equal(const FDetentPose& Left, const FDetentPose& Right);

	/** Whether the bits of the two differ. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Pose", meta = (DisplayName = "Not Equal (Detent Pose)", CompactNodeTitle = "!=", Keywords = "!=", AutoCreateRefTerm = "Left,Right"))
	static bool NotEqual(const FDetentPose& Left, const FDetentPose& Right);
};

/** The nodes of the category Detent|Maths|Rng. Units are metres, kilograms, seconds and radians. */
UCLASS()
class DETENT_API UDetentRngNodes : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/** The generator with this seed, on stream 0. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Rng", meta = (DisplayName = "From Seed (Detent Rng)", Keywords = "detent_rng_from_seed"))
	static FDetentRng FromSeed(int64 Seed);

	/** The generator with this seed on one of 2^63 streams. The top bit of Stream is ignored. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Rng", meta = (DisplayName = "From Seed And Stream (Detent Rng)", Keywords = "detent_rng_from_seed_and_stream"))
	static FDetentRng FromSeedAndStream(int64 Seed, int64 Stream);

	/** Draws 32 bits. */
	UFUNCTION(BlueprintCallable, Category = "Detent|Maths|Rng", meta = (DisplayName = "Next U32 (Detent Rng)", Keywords = "detent_rng_next_u32"))
	static int64 NextU32(UPARAM(ref) FDetentRng& Rng);

	/** Draws 64 bits: two draws of 32, the low half first. */
	UFUNCTION(BlueprintCallable, Category = "Detent|Maths|Rng", meta = (DisplayName = "Next U64 (Detent Rng)", Keywords = "detent_rng_next_u64"))
	static int64 NextU64(UPARAM(ref) FDetentRng& Rng);

	/** Draws a uniform integer below Bound, which must not be zero. */
	UFUNCTION(BlueprintCallable, Category = "Detent|Maths|Rng", meta = (DisplayName = "Next Below (Detent Rng)", Keywords = "detent_rng_next_below"))
	static int64 NextBelow(UPARAM(ref) FDetentRng& Rng, int64 Bound);

	/** Draws a uniform integer that is at least Low, and below High. */
	UFUNCTION(BlueprintCallable, Category = "Detent|Maths|Rng", meta = (DisplayName = "Next Int Range (Detent Rng)", Keywords = "detent_rng_next_int_range"))
	static int64 NextIntRange(UPARAM(ref) FDetentRng& Rng, int64 Low, int64 High);

	/** Draws a uniform value that is at least 0, and below 1. */
	UFUNCTION(BlueprintCallable, Category = "Detent|Maths|Rng", meta = (DisplayName = "Next Fix128 (Detent Rng)", Keywords = "detent_rng_next_fix128"))
	static FDetentFix128 NextFix128(UPARAM(ref) FDetentRng& Rng);

	/** Draws a uniform value that is at least Low, and below High. */
	UFUNCTION(BlueprintCallable, Category = "Detent|Maths|Rng", meta = (DisplayName = "Next Fix128 Range (Detent Rng)", Keywords = "detent_rng_next_fix128_range"))
	static FDetentFix128 NextFix128Range(UPARAM(ref) FDetentRng& Rng, FDetentFix128 Low, FDetentFix128 High);

	/** Draws a unit vector, uniform over the sphere. */
	UFUNCTION(BlueprintCallable, Category = "Detent|Maths|Rng", meta = (DisplayName = "Next Unit Vector (Detent Rng)", Keywords = "detent_rng_next_unit_vector"))
	static FDetentVec3 NextUnitVector(UPARAM(ref) FDetentRng& Rng);

	/** Draws a unit quaternion, uniform over all rotations. */
	UFUNCTION(BlueprintCallable, Category = "Detent|Maths|Rng", meta = (DisplayName = "Next Rotation (Detent Rng)", Keywords = "detent_rng_next_rotation"))
	static FDetentQuat NextRotation(UPARAM(ref) FDetentRng& Rng);

	/** Whether the bits of the two are the same. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Rng", meta = (DisplayName = "Equal (Detent Rng)", CompactNodeTitle = "==", Keywords = "==", AutoCreateRefTerm = "Left,Right"))
	static bool Equal(const FDetentRng& Left, const FDetentRng& Right);

	/** Whether the bits of the two differ. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Rng", meta = (DisplayName = "Not Equal (Detent Rng)", CompactNodeTitle = "!=", Keywords = "!=", AutoCreateRefTerm = "Left,Right"))
	static bool NotEqual(const FDetentRng& Left, const FDetentRng& Right);
};
