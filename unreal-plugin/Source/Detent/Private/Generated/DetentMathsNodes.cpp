// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

#include "Generated/DetentMathsNodes.h"

#include "Blueprint/DetentNodeCall.h"

FDetentFix128 UDetentFix128Nodes::MinValue()
{
	FDetentNodeCall Call(TEXT("Min Value (Detent Fix128)"));
	DetentFix128 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_fix128_min_value(&Out));
	return bSucceeded ? FDetentFix128(Out) : FDetentFix128();
}

FDetentFix128 UDetentFix128Nodes::MaxValue()
{
	FDetentNodeCall Call(TEXT("Max Value (Detent Fix128)"));
	DetentFix128 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_fix128_max_value(&Out));
	return bSucceeded ? FDetentFix128(Out) : FDetentFix128();
}

FDetentFix128 UDetentFix128Nodes::Epsilon()
{
	FDetentNodeCall Call(TEXT("Epsilon (Detent Fix128)"));
	DetentFix128 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_fix128_epsilon(&Out));
	return bSucceeded ? FDetentFix128(Out) : FDetentFix128();
}

FDetentFix128 UDetentFix128Nodes::Pi()
{
	FDetentNodeCall Call(TEXT("Pi (Detent Fix128)"));
	DetentFix128 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_fix128_pi(&Out));
	return bSucceeded ? FDetentFix128(Out) : FDetentFix128();
}

FDetentFix128 UDetentFix128Nodes::Tau()
{
	FDetentNodeCall Call(TEXT("Tau (Detent Fix128)"));
	DetentFix128 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_fix128_tau(&Out));
	return bSucceeded ? FDetentFix128(Out) : FDetentFix128();
}

FDetentFix128 UDetentFix128Nodes::HalfPi()
{
	FDetentNodeCall Call(TEXT("Half Pi (Detent Fix128)"));
	DetentFix128 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_fix128_half_pi(&Out));
	return bSucceeded ? FDetentFix128(Out) : FDetentFix128();
}

FDetentFix128 UDetentFix128Nodes::E()
{
	FDetentNodeCall Call(TEXT("E (Detent Fix128)"));
	DetentFix128 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_fix128_e(&Out));
	return bSucceeded ? FDetentFix128(Out) : FDetentFix128();
}

FDetentFix128 UDetentFix128Nodes::Ln2()
{
	FDetentNodeCall Call(TEXT("Ln 2 (Detent Fix128)"));
	DetentFix128 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_fix128_ln_2(&Out));
	return bSucceeded ? FDetentFix128(Out) : FDetentFix128();
}

FDetentFix128 UDetentFix128Nodes::Add(FDetentFix128 Left, FDetentFix128 Right)
{
	FDetentNodeCall Call(TEXT("Add (Detent Fix128)"));
	DetentFix128 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_fix128_add(Left.ToNative(), Right.ToNative(), &Out));
	return bSucceeded ? FDetentFix128(Out) : FDetentFix128();
}

FDetentFix128 UDetentFix128Nodes::Sub(FDetentFix128 Left, FDetentFix128 Right)
{
	FDetentNodeCall Call(TEXT("Sub (Detent Fix128)"));
	DetentFix128 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_fix128_sub(Left.ToNative(), Right.ToNative(), &Out));
	return bSucceeded ? FDetentFix128(Out) : FDetentFix128();
}

FDetentFix128 UDetentFix128Nodes::Mul(FDetentFix128 Left, FDetentFix128 Right)
{
	FDetentNodeCall Call(TEXT("Mul (Detent Fix128)"));
	DetentFix128 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_fix128_mul(Left.ToNative(), Right.ToNative(), &Out));
	return bSucceeded ? FDetentFix128(Out) : FDetentFix128();
}

FDetentFix128 UDetentFix128Nodes::Div(FDetentFix128 Dividend, FDetentFix128 Divisor)
{
	FDetentNodeCall Call(TEXT("Div (Detent Fix128)"));
	DetentFix128 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_fix128_div(Dividend.ToNative(), Divisor.ToNative(), &Out));
	return bSucceeded ? FDetentFix128(Out) : FDetentFix128();
}

FDetentFix128 UDetentFix128Nodes::Rem(FDetentFix128 Dividend, FDetentFix128 Divisor)
{
	FDetentNodeCall Call(TEXT("Rem (Detent Fix128)"));
	DetentFix128 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_fix128_rem(Dividend.ToNative(), Divisor.ToNative(), &Out));
	return bSucceeded ? FDetentFix128(Out) : FDetentFix128();
}

FDetentFix128 UDetentFix128Nodes::Neg(FDetentFix128 Value)
{
	FDetentNodeCall Call(TEXT("Neg (Detent Fix128)"));
	DetentFix128 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_fix128_neg(Value.ToNative(), &Out));
	return bSucceeded ? FDetentFix128(Out) : FDetentFix128();
}

FDetentFix128 UDetentFix128Nodes::SaturatingAdd(FDetentFix128 Left, FDetentFix128 Right)
{
	FDetentNodeCall Call(TEXT("Saturating Add (Detent Fix128)"));
	DetentFix128 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_fix128_saturating_add(Left.ToNative(), Right.ToNative(), &Out));
	return bSucceeded ? FDetentFix128(Out) : FDetentFix128();
}

FDetentFix128 UDetentFix128Nodes::SaturatingSub(FDetentFix128 Left, FDetentFix128 Right)
{
	FDetentNodeCall Call(TEXT("Saturating Sub (Detent Fix128)"));
	DetentFix128 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_fix128_saturating_sub(Left.ToNative(), Right.ToNative(), &Out));
	return bSucceeded ? FDetentFix128(Out) : FDetentFix128();
}

FDetentFix128 UDetentFix128Nodes::SaturatingMul(FDetentFix128 Left, FDetentFix128 Right)
{
	FDetentNodeCall Call(TEXT("Saturating Mul (Detent Fix128)"));
	DetentFix128 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_fix128_saturating_mul(Left.ToNative(), Right.ToNative(), &Out));
	return bSucceeded ? FDetentFix128(Out) : FDetentFix128();
}

int32 UDetentFix128Nodes::Compare(FDetentFix128 Left, FDetentFix128 Right)
{
	FDetentNodeCall Call(TEXT("Compare (Detent Fix128)"));
	int32_t Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_fix128_compare(Left.ToNative(), Right.ToNative(), &Out));
	return bSucceeded ? Out : 0;
}

FDetentFix128 UDetentFix128Nodes::Min(FDetentFix128 Left, FDetentFix128 Right)
{
	FDetentNodeCall Call(TEXT("Min (Detent Fix128)"));
	DetentFix128 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_fix128_min(Left.ToNative(), Right.ToNative(), &Out));
	return bSucceeded ? FDetentFix128(Out) : FDetentFix128();
}

FDetentFix128 UDetentFix128Nodes::Max(FDetentFix128 Left, FDetentFix128 Right)
{
	FDetentNodeCall Call(TEXT("Max (Detent Fix128)"));
	DetentFix128 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_fix128_max(Left.ToNative(), Right.ToNative(), &Out));
	return bSucceeded ? FDetentFix128(Out) : FDetentFix128();
}

FDetentFix128 UDetentFix128Nodes::Clamp(FDetentFix128 Value, FDetentFix128 Low, FDetentFix128 High)
{
	FDetentNodeCall Call(TEXT("Clamp (Detent Fix128)"));
	DetentFix128 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_fix128_clamp(Value.ToNative(), Low.ToNative(), High.ToNative(), &Out));
	return bSucceeded ? FDetentFix128(Out) : FDetentFix128();
}

FDetentFix128 UDetentFix128Nodes::Abs(FDetentFix128 Value)
{
	FDetentNodeCall Call(TEXT("Abs (Detent Fix128)"));
	DetentFix128 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_fix128_abs(Value.ToNative(), &Out));
	return bSucceeded ? FDetentFix128(Out) : FDetentFix128();
}

FDetentFix128 UDetentFix128Nodes::Signum(FDetentFix128 Value)
{
	FDetentNodeCall Call(TEXT("Signum (Detent Fix128)"));
	DetentFix128 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_fix128_signum(Value.ToNative(), &Out));
	return bSucceeded ? FDetentFix128(Out) : FDetentFix128();
}

FDetentFix128 UDetentFix128Nodes::Floor(FDetentFix128 Value)
{
	FDetentNodeCall Call(TEXT("Floor (Detent Fix128)"));
	DetentFix128 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_fix128_floor(Value.ToNative(), &Out));
	return bSucceeded ? FDetentFix128(Out) : FDetentFix128();
}

FDetentFix128 UDetentFix128Nodes::Ceil(FDetentFix128 Value)
{
	FDetentNodeCall Call(TEXT("Ceil (Detent Fix128)"));
	DetentFix128 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_fix128_ceil(Value.ToNative(), &Out));
	return bSucceeded ? FDetentFix128(Out) : FDetentFix128();
}

FDetentFix128 UDetentFix128Nodes::Round(FDetentFix128 Value)
{
	FDetentNodeCall Call(TEXT("Round (Detent Fix128)"));
	DetentFix128 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_fix128_round(Value.ToNative(), &Out));
	return bSucceeded ? FDetentFix128(Out) : FDetentFix128();
}

FDetentFix128 UDetentFix128Nodes::Trunc(FDetentFix128 Value)
{
	FDetentNodeCall Call(TEXT("Trunc (Detent Fix128)"));
	DetentFix128 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_fix128_trunc(Value.ToNative(), &Out));
	return bSucceeded ? FDetentFix128(Out) : FDetentFix128();
}

FDetentFix128 UDetentFix128Nodes::Fract(FDetentFix128 Value)
{
	FDetentNodeCall Call(TEXT("Fract (Detent Fix128)"));
	DetentFix128 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_fix128_fract(Value.ToNative(), &Out));
	return bSucceeded ? FDetentFix128(Out) : FDetentFix128();
}

FDetentFix128 UDetentFix128Nodes::Lerp(FDetentFix128 Start, FDetentFix128 End, FDetentFix128 Fraction)
{
	FDetentNodeCall Call(TEXT("Lerp (Detent Fix128)"));
	DetentFix128 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_fix128_lerp(Start.ToNative(), End.ToNative(), Fraction.ToNative(), &Out));
	return bSucceeded ? FDetentFix128(Out) : FDetentFix128();
}

FDetentFix128 UDetentFix128Nodes::FromInt(int64 Value)
{
	FDetentNodeCall Call(TEXT("From Int (Detent Fix128)"));
	DetentFix128 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_fix128_from_int(Value, &Out));
	return bSucceeded ? FDetentFix128(Out) : FDetentFix128();
}

int64 UDetentFix128Nodes::ToInt(FDetentFix128 Value)
{
	FDetentNodeCall Call(TEXT("To Int (Detent Fix128)"));
	int64_t Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_fix128_to_int(Value.ToNative(), &Out));
	return bSucceeded ? Out : 0;
}

FDetentFix128 UDetentFix128Nodes::FromRatio(int64 Numerator, int64 Denominator)
{
	FDetentNodeCall Call(TEXT("From Ratio (Detent Fix128)"));
	DetentFix128 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_fix128_from_ratio(Numerator, Denominator, &Out));
	return bSucceeded ? FDetentFix128(Out) : FDetentFix128();
}

FDetentFix128 UDetentFix128Nodes::Parse(const FString& Text)
{
	FDetentNodeCall Call(TEXT("Parse (Detent Fix128)"));
	DetentFix128 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_fix128_parse(TCHAR_TO_UTF8(*Text), &Out));
	return bSucceeded ? FDetentFix128(Out) : FDetentFix128();
}

FString UDetentFix128Nodes::Format(FDetentFix128 Value)
{
	FDetentNodeCall Call(TEXT("Format (Detent Fix128)"));
	return Call.ReadText([&](char* Out, size_t Capacity, size_t* Count) {
		return detent_fix128_format(Value.ToNative(), Out, Capacity, Count);
	});
}

FString UDetentFix128Nodes::FormatDecimals(FDetentFix128 Value, int32 Decimals)
{
	FDetentNodeCall Call(TEXT("Format Decimals (Detent Fix128)"));
	Call.CheckCount(Decimals, TEXT("Decimals"));
	return Call.ReadText([&](char* Out, size_t Capacity, size_t* Count) {
		return detent_fix128_format_decimals(Value.ToNative(), static_cast<uint32_t>(Decimals), Out, Capacity, Count);
	});
}

FDetentFix128 UDetentFix128Nodes::FromDouble(double Value)
{
	FDetentNodeCall Call(TEXT("From Double (Detent Fix128)"));
	DetentFix128 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_fix128_from_double(Value, &Out));
	return bSucceeded ? FDetentFix128(Out) : FDetentFix128();
}

FDetentFix128 UDetentFix128Nodes::FromFloat(float Value)
{
	FDetentNodeCall Call(TEXT("From Float (Detent Fix128)"));
	DetentFix128 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_fix128_from_float(Value, &Out));
	return bSucceeded ? FDetentFix128(Out) : FDetentFix128();
}

double UDetentFix128Nodes::ToDouble(FDetentFix128 Value)
{
	FDetentNodeCall Call(TEXT("To Double (Detent Fix128)"));
	double Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_fix128_to_double(Value.ToNative(), &Out));
	return bSucceeded ? Out : 0;
}

float UDetentFix128Nodes::ToFloat(FDetentFix128 Value)
{
	FDetentNodeCall Call(TEXT("To Float (Detent Fix128)"));
	float Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_fix128_to_float(Value.ToNative(), &Out));
	return bSucceeded ? Out : 0;
}

FDetentFix128 UDetentFix128Nodes::Sqrt(FDetentFix128 Value)
{
	FDetentNodeCall Call(TEXT("Sqrt (Detent Fix128)"));
	DetentFix128 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_fix128_sqrt(Value.ToNative(), &Out));
	return bSucceeded ? FDetentFix128(Out) : FDetentFix128();
}

FDetentFix128 UDetentFix128Nodes::Exp(FDetentFix128 Exponent)
{
	FDetentNodeCall Call(TEXT("Exp (Detent Fix128)"));
	DetentFix128 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_fix128_exp(Exponent.ToNative(), &Out));
	return bSucceeded ? FDetentFix128(Out) : FDetentFix128();
}

FDetentFix128 UDetentFix128Nodes::Ln(FDetentFix128 Value)
{
	FDetentNodeCall Call(TEXT("Ln (Detent Fix128)"));
	DetentFix128 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_fix128_ln(Value.ToNative(), &Out));
	return bSucceeded ? FDetentFix128(Out) : FDetentFix128();
}

FDetentFix128 UDetentFix128Nodes::Pow(FDetentFix128 Base, FDetentFix128 Exponent)
{
	FDetentNodeCall Call(TEXT("Pow (Detent Fix128)"));
	DetentFix128 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_fix128_pow(Base.ToNative(), Exponent.ToNative(), &Out));
	return bSucceeded ? FDetentFix128(Out) : FDetentFix128();
}

FDetentFix128 UDetentFix128Nodes::PowInt(FDetentFix128 Base, int64 Exponent)
{
	FDetentNodeCall Call(TEXT("Pow Int (Detent Fix128)"));
	DetentFix128 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_fix128_pow_int(Base.ToNative(), Exponent, &Out));
	return bSucceeded ? FDetentFix128(Out) : FDetentFix128();
}

FDetentFix128 UDetentFix128Nodes::ToRadians(FDetentFix128 Degrees)
{
	FDetentNodeCall Call(TEXT("To Radians (Detent Fix128)"));
	DetentFix128 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_fix128_to_radians(Degrees.ToNative(), &Out));
	return bSucceeded ? FDetentFix128(Out) : FDetentFix128();
}

FDetentFix128 UDetentFix128Nodes::ToDegrees(FDetentFix128 Radians)
{
	FDetentNodeCall Call(TEXT("To Degrees (Detent Fix128)"));
	DetentFix128 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_fix128_to_degrees(Radians.ToNative(), &Out));
	return bSucceeded ? FDetentFix128(Out) : FDetentFix128();
}

FDetentFix128 UDetentFix128Nodes::Sin(FDetentFix128 Angle)
{
	FDetentNodeCall Call(TEXT("Sin (Detent Fix128)"));
	DetentFix128 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_fix128_sin(Angle.ToNative(), &Out));
	return bSucceeded ? FDetentFix128(Out) : FDetentFix128();
}

FDetentFix128 UDetentFix128Nodes::Cos(FDetentFix128 Angle)
{
	FDetentNodeCall Call(TEXT("Cos (Detent Fix128)"));
	DetentFix128 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_fix128_cos(Angle.ToNative(), &Out));
	return bSucceeded ? FDetentFix128(Out) : FDetentFix128();
}

FDetentSinCos UDetentFix128Nodes::SinCos(FDetentFix128 Angle)
{
	FDetentNodeCall Call(TEXT("Sin Cos (Detent Fix128)"));
	DetentSinCos Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_fix128_sin_cos(Angle.ToNative(), &Out));
	return bSucceeded ? FDetentSinCos(Out) : FDetentSinCos();
}

FDetentFix128 UDetentFix128Nodes::Tan(FDetentFix128 Angle)
{
	FDetentNodeCall Call(TEXT("Tan (Detent Fix128)"));
	DetentFix128 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_fix128_tan(Angle.ToNative(), &Out));
	return bSucceeded ? FDetentFix128(Out) : FDetentFix128();
}

FDetentFix128 UDetentFix128Nodes::Asin(FDetentFix128 Value)
{
	FDetentNodeCall Call(TEXT("Asin (Detent Fix128)"));
	DetentFix128 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_fix128_asin(Value.ToNative(), &Out));
	return bSucceeded ? FDetentFix128(Out) : FDetentFix128();
}

FDetentFix128 UDetentFix128Nodes::Acos(FDetentFix128 Value)
{
	FDetentNodeCall Call(TEXT("Acos (Detent Fix128)"));
	DetentFix128 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_fix128_acos(Value.ToNative(), &Out));
	return bSucceeded ? FDetentFix128(Out) : FDetentFix128();
}

FDetentFix128 UDetentFix128Nodes::Atan(FDetentFix128 Value)
{
	FDetentNodeCall Call(TEXT("Atan (Detent Fix128)"));
	DetentFix128 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_fix128_atan(Value.ToNative(), &Out));
	return bSucceeded ? FDetentFix128(Out) : FDetentFix128();
}

FDetentFix128 UDetentFix128Nodes::Atan2(FDetentFix128 Y, FDetentFix128 X)
{
	FDetentNodeCall Call(TEXT("Atan2 (Detent Fix128)"));
	DetentFix128 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_fix128_atan2(Y.ToNative(), X.ToNative(), &Out));
	return bSucceeded ? FDetentFix128(Out) : FDetentFix128();
}

bool UDetentFix128Nodes::Equal(const FDetentFix128& Left, const FDetentFix128& Right)
{
	return Left == Right;
}

bool UDetentFix128Nodes::NotEqual(const FDetentFix128& Left, const FDetentFix128& Right)
{
	return Left != Right;
}

FDetentVec3 UDetentVec3Nodes::FromInts(int64 X, int64 Y, int64 Z)
{
	FDetentNodeCall Call(TEXT("From Ints (Detent Vec3)"));
	DetentVec3 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_vec3_from_ints(X, Y, Z, &Out));
	return bSucceeded ? FDetentVec3(Out) : FDetentVec3();
}

FDetentVec3 UDetentVec3Nodes::Add(const FDetentVec3& Left, const FDetentVec3& Right)
{
	FDetentNodeCall Call(TEXT("Add (Detent Vec3)"));
	const DetentVec3 NativeLeft = Left.ToNative();
	const DetentVec3 NativeRight = Right.ToNative();
	DetentVec3 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_vec3_add(&NativeLeft, &NativeRight, &Out));
	return bSucceeded ? FDetentVec3(Out) : FDetentVec3();
}

FDetentVec3 UDetentVec3Nodes::Sub(const FDetentVec3& Left, const FDetentVec3& Right)
{
	FDetentNodeCall Call(TEXT("Sub (Detent Vec3)"));
	const DetentVec3 NativeLeft = Left.ToNative();
	const DetentVec3 NativeRight = Right.ToNative();
	DetentVec3 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_vec3_sub(&NativeLeft, &NativeRight, &Out));
	return bSucceeded ? FDetentVec3(Out) : FDetentVec3();
}

FDetentVec3 UDetentVec3Nodes::Neg(const FDetentVec3& Vector)
{
	FDetentNodeCall Call(TEXT("Neg (Detent Vec3)"));
	const DetentVec3 NativeVector = Vector.ToNative();
	DetentVec3 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_vec3_neg(&NativeVector, &Out));
	return bSucceeded ? FDetentVec3(Out) : FDetentVec3();
}

FDetentVec3 UDetentVec3Nodes::MulScalar(const FDetentVec3& Vector, FDetentFix128 Factor)
{
	FDetentNodeCall Call(TEXT("Mul Scalar (Detent Vec3)"));
	const DetentVec3 NativeVector = Vector.ToNative();
	DetentVec3 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_vec3_mul_scalar(&NativeVector, Factor.ToNative(), &Out));
	return bSucceeded ? FDetentVec3(Out) : FDetentVec3();
}

FDetentVec3 UDetentVec3Nodes::DivScalar(const FDetentVec3& Vector, FDetentFix128 Divisor)
{
	FDetentNodeCall Call(TEXT("Div Scalar (Detent Vec3)"));
	const DetentVec3 NativeVector = Vector.ToNative();
	DetentVec3 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_vec3_div_scalar(&NativeVector, Divisor.ToNative(), &Out));
	return bSucceeded ? FDetentVec3(Out) : FDetentVec3();
}

FDetentFix128 UDetentVec3Nodes::Dot(const FDetentVec3& Left, const FDetentVec3& Right)
{
	FDetentNodeCall Call(TEXT("Dot (Detent Vec3)"));
	const DetentVec3 NativeLeft = Left.ToNative();
	const DetentVec3 NativeRight = Right.ToNative();
	DetentFix128 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_vec3_dot(&NativeLeft, &NativeRight, &Out));
	return bSucceeded ? FDetentFix128(Out) : FDetentFix128();
}

FDetentVec3 UDetentVec3Nodes::Cross(const FDetentVec3& Left, const FDetentVec3& Right)
{
	FDetentNodeCall Call(TEXT("Cross (Detent Vec3)"));
	const DetentVec3 NativeLeft = Left.ToNative();
	const DetentVec3 NativeRight = Right.ToNative();
	DetentVec3 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_vec3_cross(&NativeLeft, &NativeRight, &Out));
	return bSucceeded ? FDetentVec3(Out) : FDetentVec3();
}

FDetentFix128 UDetentVec3Nodes::Length(const FDetentVec3& Vector)
{
	FDetentNodeCall Call(TEXT("Length (Detent Vec3)"));
	const DetentVec3 NativeVector = Vector.ToNative();
	DetentFix128 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_vec3_length(&NativeVector, &Out));
	return bSucceeded ? FDetentFix128(Out) : FDetentFix128();
}

FDetentFix128 UDetentVec3Nodes::LengthSquared(const FDetentVec3& Vector)
{
	FDetentNodeCall Call(TEXT("Length Squared (Detent Vec3)"));
	const DetentVec3 NativeVector = Vector.ToNative();
	DetentFix128 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_vec3_length_squared(&NativeVector, &Out));
	return bSucceeded ? FDetentFix128(Out) : FDetentFix128();
}

FDetentFix128 UDetentVec3Nodes::Distance(const FDetentVec3& Start, const FDetentVec3& End)
{
	FDetentNodeCall Call(TEXT("Distance (Detent Vec3)"));
	const DetentVec3 NativeStart = Start.ToNative();
	const DetentVec3 NativeEnd = End.ToNative();
	DetentFix128 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_vec3_distance(&NativeStart, &NativeEnd, &Out));
	return bSucceeded ? FDetentFix128(Out) : FDetentFix128();
}

FDetentVec3 UDetentVec3Nodes::Normalize(const FDetentVec3& Vector)
{
	FDetentNodeCall Call(TEXT("Normalize (Detent Vec3)"));
	const DetentVec3 NativeVector = Vector.ToNative();
	DetentVec3 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_vec3_normalize(&NativeVector, &Out));
	return bSucceeded ? FDetentVec3(Out) : FDetentVec3();
}

FDetentVec3 UDetentVec3Nodes::Lerp(const FDetentVec3& Start, const FDetentVec3& End, FDetentFix128 Fraction)
{
	FDetentNodeCall Call(TEXT("Lerp (Detent Vec3)"));
	const DetentVec3 NativeStart = Start.ToNative();
	const DetentVec3 NativeEnd = End.ToNative();
	DetentVec3 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_vec3_lerp(&NativeStart, &NativeEnd, Fraction.ToNative(), &Out));
	return bSucceeded ? FDetentVec3(Out) : FDetentVec3();
}

FDetentVec3 UDetentVec3Nodes::Abs(const FDetentVec3& Vector)
{
	FDetentNodeCall Call(TEXT("Abs (Detent Vec3)"));
	const DetentVec3 NativeVector = Vector.ToNative();
	DetentVec3 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_vec3_abs(&NativeVector, &Out));
	return bSucceeded ? FDetentVec3(Out) : FDetentVec3();
}

FDetentVec3 UDetentVec3Nodes::Min(const FDetentVec3& Left, const FDetentVec3& Right)
{
	FDetentNodeCall Call(TEXT("Min (Detent Vec3)"));
	const DetentVec3 NativeLeft = Left.ToNative();
	const DetentVec3 NativeRight = Right.ToNative();
	DetentVec3 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_vec3_min(&NativeLeft, &NativeRight, &Out));
	return bSucceeded ? FDetentVec3(Out) : FDetentVec3();
}

FDetentVec3 UDetentVec3Nodes::Max(const FDetentVec3& Left, const FDetentVec3& Right)
{
	FDetentNodeCall Call(TEXT("Max (Detent Vec3)"));
	const DetentVec3 NativeLeft = Left.ToNative();
	const DetentVec3 NativeRight = Right.ToNative();
	DetentVec3 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_vec3_max(&NativeLeft, &NativeRight, &Out));
	return bSucceeded ? FDetentVec3(Out) : FDetentVec3();
}

bool UDetentVec3Nodes::Equal(const FDetentVec3& Left, const FDetentVec3& Right)
{
	return Left == Right;
}

bool UDetentVec3Nodes::NotEqual(const FDetentVec3& Left, const FDetentVec3& Right)
{
	return Left != Right;
}

FDetentQuat UDetentQuatNodes::Identity()
{
	FDetentNodeCall Call(TEXT("Identity (Detent Quat)"));
	DetentQuat Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_quat_identity(&Out));
	return bSucceeded ? FDetentQuat(Out) : FDetentQuat();
}

FDetentQuat UDetentQuatNodes::FromAxisAngle(const FDetentVec3& Axis, FDetentFix128 Angle)
{
	FDetentNodeCall Call(TEXT("From Axis Angle (Detent Quat)"));
	const DetentVec3 NativeAxis = Axis.ToNative();
	DetentQuat Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_quat_from_axis_angle(&NativeAxis, Angle.ToNative(), &Out));
	return bSucceeded ? FDetentQuat(Out) : FDetentQuat();
}

FDetentQuat UDetentQuatNodes::FromRotationVector(const FDetentVec3& Vector)
{
	FDetentNodeCall Call(TEXT("From Rotation Vector (Detent Quat)"));
	const DetentVec3 NativeVector = Vector.ToNative();
	DetentQuat Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_quat_from_rotation_vector(&NativeVector, &Out));
	return bSucceeded ? FDetentQuat(Out) : FDetentQuat();
}

FDetentQuat UDetentQuatNodes::FromRotationArc(const FDetentVec3& Start, const FDetentVec3& End)
{
	FDetentNodeCall Call(TEXT("From Rotation Arc (Detent Quat)"));
	const DetentVec3 NativeStart = Start.ToNative();
	const DetentVec3 NativeEnd = End.ToNative();
	DetentQuat Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_quat_from_rotation_arc(&NativeStart, &NativeEnd, &Out));
	return bSucceeded ? FDetentQuat(Out) : FDetentQuat();
}

FDetentQuat UDetentQuatNodes::FromMat3(const FDetentMat3& Matrix)
{
	FDetentNodeCall Call(TEXT("From Mat3 (Detent Quat)"));
	const DetentMat3 NativeMatrix = Matrix.ToNative();
	DetentQuat Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_quat_from_mat3(&NativeMatrix, &Out));
	return bSucceeded ? FDetentQuat(Out) : FDetentQuat();
}

FDetentVec3 UDetentQuatNodes::ToRotationVector(const FDetentQuat& Rotation)
{
	FDetentNodeCall Call(TEXT("To Rotation Vector (Detent Quat)"));
	const DetentQuat NativeRotation = Rotation.ToNative();
	DetentVec3 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_quat_to_rotation_vector(&NativeRotation, &Out));
	return bSucceeded ? FDetentVec3(Out) : FDetentVec3();
}

FDetentQuat UDetentQuatNodes::Mul(const FDetentQuat& Left, const FDetentQuat& Right)
{
	FDetentNodeCall Call(TEXT("Mul (Detent Quat)"));
	const DetentQuat NativeLeft = Left.ToNative();
	const DetentQuat NativeRight = Right.ToNative();
	DetentQuat Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_quat_mul(&NativeLeft, &NativeRight, &Out));
	return bSucceeded ? FDetentQuat(Out) : FDetentQuat();
}

FDetentQuat UDetentQuatNodes::Neg(const FDetentQuat& Quaternion)
{
	FDetentNodeCall Call(TEXT("Neg (Detent Quat)"));
	const DetentQuat NativeQuaternion = Quaternion.ToNative();
	DetentQuat Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_quat_neg(&NativeQuaternion, &Out));
	return bSucceeded ? FDetentQuat(Out) : FDetentQuat();
}

FDetentQuat UDetentQuatNodes::Conjugate(const FDetentQuat& Quaternion)
{
	FDetentNodeCall Call(TEXT("Conjugate (Detent Quat)"));
	const DetentQuat NativeQuaternion = Quaternion.ToNative();
	DetentQuat Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_quat_conjugate(&NativeQuaternion, &Out));
	return bSucceeded ? FDetentQuat(Out) : FDetentQuat();
}

FDetentFix128 UDetentQuatNodes::Dot(const FDetentQuat& Left, const FDetentQuat& Right)
{
	FDetentNodeCall Call(TEXT("Dot (Detent Quat)"));
	const DetentQuat NativeLeft = Left.ToNative();
	const DetentQuat NativeRight = Right.ToNative();
	DetentFix128 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_quat_dot(&NativeLeft, &NativeRight, &Out));
	return bSucceeded ? FDetentFix128(Out) : FDetentFix128();
}

FDetentQuat UDetentQuatNodes::Normalize(const FDetentQuat& Quaternion)
{
	FDetentNodeCall Call(TEXT("Normalize (Detent Quat)"));
	const DetentQuat NativeQuaternion = Quaternion.ToNative();
	DetentQuat Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_quat_normalize(&NativeQuaternion, &Out));
	return bSucceeded ? FDetentQuat(Out) : FDetentQuat();
}

FDetentVec3 UDetentQuatNodes::Rotate(const FDetentQuat& Rotation, const FDetentVec3& Vector)
{
	FDetentNodeCall Call(TEXT("Rotate (Detent Quat)"));
	const DetentQuat NativeRotation = Rotation.ToNative();
	const DetentVec3 NativeVector = Vector.ToNative();
	DetentVec3 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_quat_rotate(&NativeRotation, &NativeVector, &Out));
	return bSucceeded ? FDetentVec3(Out) : FDetentVec3();
}

FDetentVec3 UDetentQuatNodes::InverseRotate(const FDetentQuat& Rotation, const FDetentVec3& Vector)
{
	FDetentNodeCall Call(TEXT("Inverse Rotate (Detent Quat)"));
	const DetentQuat NativeRotation = Rotation.ToNative();
	const DetentVec3 NativeVector = Vector.ToNative();
	DetentVec3 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_quat_inverse_rotate(&NativeRotation, &NativeVector, &Out));
	return bSucceeded ? FDetentVec3(Out) : FDetentVec3();
}

FDetentQuat UDetentQuatNodes::Slerp(const FDetentQuat& Start, const FDetentQuat& End, FDetentFix128 Fraction)
{
	FDetentNodeCall Call(TEXT("Slerp (Detent Quat)"));
	const DetentQuat NativeStart = Start.ToNative();
	const DetentQuat NativeEnd = End.ToNative();
	DetentQuat Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_quat_slerp(&NativeStart, &NativeEnd, Fraction.ToNative(), &Out));
	return bSucceeded ? FDetentQuat(Out) : FDetentQuat();
}

bool UDetentQuatNodes::Equal(const FDetentQuat& Left, const FDetentQuat& Right)
{
	return Left == Right;
}

bool UDetentQuatNodes::NotEqual(const FDetentQuat& Left, const FDetentQuat& Right)
{
	return Left != Right;
}

FDetentMat3 UDetentMat3Nodes::Identity()
{
	FDetentNodeCall Call(TEXT("Identity (Detent Mat3)"));
	DetentMat3 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_mat3_identity(&Out));
	return bSucceeded ? FDetentMat3(Out) : FDetentMat3();
}

FDetentMat3 UDetentMat3Nodes::FromDiagonal(const FDetentVec3& Diagonal)
{
	FDetentNodeCall Call(TEXT("From Diagonal (Detent Mat3)"));
	const DetentVec3 NativeDiagonal = Diagonal.ToNative();
	DetentMat3 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_mat3_from_diagonal(&NativeDiagonal, &Out));
	return bSucceeded ? FDetentMat3(Out) : FDetentMat3();
}

FDetentMat3 UDetentMat3Nodes::FromQuat(const FDetentQuat& Rotation)
{
	FDetentNodeCall Call(TEXT("From Quat (Detent Mat3)"));
	const DetentQuat NativeRotation = Rotation.ToNative();
	DetentMat3 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_mat3_from_quat(&NativeRotation, &Out));
	return bSucceeded ? FDetentMat3(Out) : FDetentMat3();
}

FDetentMat3 UDetentMat3Nodes::Transpose(const FDetentMat3& Matrix)
{
	FDetentNodeCall Call(TEXT("Transpose (Detent Mat3)"));
	const DetentMat3 NativeMatrix = Matrix.ToNative();
	DetentMat3 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_mat3_transpose(&NativeMatrix, &Out));
	return bSucceeded ? FDetentMat3(Out) : FDetentMat3();
}

FDetentFix128 UDetentMat3Nodes::Determinant(const FDetentMat3& Matrix)
{
	FDetentNodeCall Call(TEXT("Determinant (Detent Mat3)"));
	const DetentMat3 NativeMatrix = Matrix.ToNative();
	DetentFix128 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_mat3_determinant(&NativeMatrix, &Out));
	return bSucceeded ? FDetentFix128(Out) : FDetentFix128();
}

FDetentMat3 UDetentMat3Nodes::Inverse(const FDetentMat3& Matrix)
{
	FDetentNodeCall Call(TEXT("Inverse (Detent Mat3)"));
	const DetentMat3 NativeMatrix = Matrix.ToNative();
	DetentMat3 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_mat3_inverse(&NativeMatrix, &Out));
	return bSucceeded ? FDetentMat3(Out) : FDetentMat3();
}

FDetentMat3 UDetentMat3Nodes::Add(const FDetentMat3& Left, const FDetentMat3& Right)
{
	FDetentNodeCall Call(TEXT("Add (Detent Mat3)"));
	const DetentMat3 NativeLeft = Left.ToNative();
	const DetentMat3 NativeRight = Right.ToNative();
	DetentMat3 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_mat3_add(&NativeLeft, &NativeRight, &Out));
	return bSucceeded ? FDetentMat3(Out) : FDetentMat3();
}

FDetentMat3 UDetentMat3Nodes::Sub(const FDetentMat3& Left, const FDetentMat3& Right)
{
	FDetentNodeCall Call(TEXT("Sub (Detent Mat3)"));
	const DetentMat3 NativeLeft = Left.ToNative();
	const DetentMat3 NativeRight = Right.ToNative();
	DetentMat3 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_mat3_sub(&NativeLeft, &NativeRight, &Out));
	return bSucceeded ? FDetentMat3(Out) : FDetentMat3();
}

FDetentMat3 UDetentMat3Nodes::Mul(const FDetentMat3& Left, const FDetentMat3& Right)
{
	FDetentNodeCall Call(TEXT("Mul (Detent Mat3)"));
	const DetentMat3 NativeLeft = Left.ToNative();
	const DetentMat3 NativeRight = Right.ToNative();
	DetentMat3 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_mat3_mul(&NativeLeft, &NativeRight, &Out));
	return bSucceeded ? FDetentMat3(Out) : FDetentMat3();
}

FDetentVec3 UDetentMat3Nodes::MulVec3(const FDetentMat3& Matrix, const FDetentVec3& Vector)
{
	FDetentNodeCall Call(TEXT("Mul Vec3 (Detent Mat3)"));
	const DetentMat3 NativeMatrix = Matrix.ToNative();
	const DetentVec3 NativeVector = Vector.ToNative();
	DetentVec3 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_mat3_mul_vec3(&NativeMatrix, &NativeVector, &Out));
	return bSucceeded ? FDetentVec3(Out) : FDetentVec3();
}

FDetentMat3 UDetentMat3Nodes::MulScalar(const FDetentMat3& Matrix, FDetentFix128 Factor)
{
	FDetentNodeCall Call(TEXT("Mul Scalar (Detent Mat3)"));
	const DetentMat3 NativeMatrix = Matrix.ToNative();
	DetentMat3 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_mat3_mul_scalar(&NativeMatrix, Factor.ToNative(), &Out));
	return bSucceeded ? FDetentMat3(Out) : FDetentMat3();
}

bool UDetentMat3Nodes::Equal(const FDetentMat3& Left, const FDetentMat3& Right)
{
	return Left == Right;
}

bool UDetentMat3Nodes::NotEqual(const FDetentMat3& Left, const FDetentMat3& Right)
{
	return Left != Right;
}

FDetentPose UDetentPoseNodes::Identity()
{
	FDetentNodeCall Call(TEXT("Identity (Detent Pose)"));
	DetentPose Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_pose_identity(&Out));
	return bSucceeded ? FDetentPose(Out) : FDetentPose();
}

FDetentVec3 UDetentPoseNodes::TransformPoint(const FDetentPose& Pose, const FDetentVec3& Point)
{
	FDetentNodeCall Call(TEXT("Transform Point (Detent Pose)"));
	const DetentPose NativePose = Pose.ToNative();
	const DetentVec3 NativePoint = Point.ToNative();
	DetentVec3 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_pose_transform_point(&NativePose, &NativePoint, &Out));
	return bSucceeded ? FDetentVec3(Out) : FDetentVec3();
}

FDetentVec3 UDetentPoseNodes::InverseTransformPoint(const FDetentPose& Pose, const FDetentVec3& Point)
{
	FDetentNodeCall Call(TEXT("Inverse Transform Point (Detent Pose)"));
	const DetentPose NativePose = Pose.ToNative();
	const DetentVec3 NativePoint = Point.ToNative();
	DetentVec3 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_pose_inverse_transform_point(&NativePose, &NativePoint, &Out));
	return bSucceeded ? FDetentVec3(Out) : FDetentVec3();
}

FDetentPose UDetentPoseNodes::Inverse(const FDetentPose& Pose)
{
	FDetentNodeCall Call(TEXT("Inverse (Detent Pose)"));
	const DetentPose NativePose = Pose.ToNative();
	DetentPose Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_pose_inverse(&NativePose, &Out));
	return bSucceeded ? FDetentPose(Out) : FDetentPose();
}

FDetentPose UDetentPoseNodes::Mul(const FDetentPose& Left, const FDetentPose& Right)
{
	FDetentNodeCall Call(TEXT("Mul (Detent Pose)"));
	const DetentPose NativeLeft = Left.ToNative();
	const DetentPose NativeRight = Right.ToNative();
	DetentPose Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_pose_mul(&NativeLeft, &NativeRight, &Out));
	return bSucceeded ? FDetentPose(Out) : FDetentPose();
}

bool UDetentPoseNodes::Equal(const FDetentPose& Left, const FDetentPose& Right)
{
	return Left == Right;
}

bool UDetentPoseNodes::NotEqual(const FDetentPose& Left, const FDetentPose& Right)
{
	return Left != Right;
}

FDetentRng UDetentRngNodes::FromSeed(int64 Seed)
{
	FDetentNodeCall Call(TEXT("From Seed (Detent Rng)"));
	DetentRng Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_rng_from_seed(static_cast<uint64_t>(Seed), &Out));
	return bSucceeded ? FDetentRng(Out) : FDetentRng();
}

FDetentRng UDetentRngNodes::FromSeedAndStream(int64 Seed, int64 Stream)
{
	FDetentNodeCall Call(TEXT("From Seed And Stream (Detent Rng)"));
	DetentRng Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_rng_from_seed_and_stream(static_cast<uint64_t>(Seed), static_cast<uint64_t>(Stream), &Out));
	return bSucceeded ? FDetentRng(Out) : FDetentRng();
}

int64 UDetentRngNodes::NextU32(FDetentRng& Rng)
{
	FDetentNodeCall Call(TEXT("Next U32 (Detent Rng)"));
	DetentRng NativeRng = Rng.ToNative();
	uint32_t Out{};
	if (Call.IsSound() && Call.Accept(detent_rng_next_u32(&NativeRng, &Out)))
	{
		Rng = FDetentRng(NativeRng);
		return static_cast<int64>(Out);
	}
	return 0;
}

int64 UDetentRngNodes::NextU64(FDetentRng& Rng)
{
	FDetentNodeCall Call(TEXT("Next U64 (Detent Rng)"));
	DetentRng NativeRng = Rng.ToNative();
	uint64_t Out{};
	if (Call.IsSound() && Call.Accept(detent_rng_next_u64(&NativeRng, &Out)))
	{
		Rng = FDetentRng(NativeRng);
		return static_cast<int64>(Out);
	}
	return 0;
}

int64 UDetentRngNodes::NextBelow(FDetentRng& Rng, int64 Bound)
{
	FDetentNodeCall Call(TEXT("Next Below (Detent Rng)"));
	DetentRng NativeRng = Rng.ToNative();
	Call.CheckCount(Bound, TEXT("Bound"));
	uint64_t Out{};
	if (Call.IsSound() && Call.Accept(detent_rng_next_below(&NativeRng, static_cast<uint64_t>(Bound), &Out)))
	{
		Rng = FDetentRng(NativeRng);
		return static_cast<int64>(Out);
	}
	return 0;
}

int64 UDetentRngNodes::NextIntRange(FDetentRng& Rng, int64 Low, int64 High)
{
	FDetentNodeCall Call(TEXT("Next Int Range (Detent Rng)"));
	DetentRng NativeRng = Rng.ToNative();
	int64_t Out{};
	if (Call.IsSound() && Call.Accept(detent_rng_next_int_range(&NativeRng, Low, High, &Out)))
	{
		Rng = FDetentRng(NativeRng);
		return Out;
	}
	return 0;
}

FDetentFix128 UDetentRngNodes::NextFix128(FDetentRng& Rng)
{
	FDetentNodeCall Call(TEXT("Next Fix128 (Detent Rng)"));
	DetentRng NativeRng = Rng.ToNative();
	DetentFix128 Out{};
	if (Call.IsSound() && Call.Accept(detent_rng_next_fix128(&NativeRng, &Out)))
	{
		Rng = FDetentRng(NativeRng);
		return FDetentFix128(Out);
	}
	return FDetentFix128();
}

FDetentFix128 UDetentRngNodes::NextFix128Range(FDetentRng& Rng, FDetentFix128 Low, FDetentFix128 High)
{
	FDetentNodeCall Call(TEXT("Next Fix128 Range (Detent Rng)"));
	DetentRng NativeRng = Rng.ToNative();
	DetentFix128 Out{};
	if (Call.IsSound() && Call.Accept(detent_rng_next_fix128_range(&NativeRng, Low.ToNative(), High.ToNative(), &Out)))
	{
		Rng = FDetentRng(NativeRng);
		return FDetentFix128(Out);
	}
	return FDetentFix128();
}

FDetentVec3 UDetentRngNodes::NextUnitVector(FDetentRng& Rng)
{
	FDetentNodeCall Call(TEXT("Next Unit Vector (Detent Rng)"));
	DetentRng NativeRng = Rng.ToNative();
	DetentVec3 Out{};
	if (Call.IsSound() && Call.Accept(detent_rng_next_unit_vector(&NativeRng, &Out)))
	{
		Rng = FDetentRng(NativeRng);
		return FDetentVec3(Out);
	}
	return FDetentVec3();
}

FDetentQuat UDetentRngNodes::NextRotation(FDetentRng& Rng)
{
	FDetentNodeCall Call(TEXT("Next Rotation (Detent Rng)"));
	DetentRng NativeRng = Rng.ToNative();
	DetentQuat Out{};
	if (Call.IsSound() && Call.Accept(detent_rng_next_rotation(&NativeRng, &Out)))
	{
		Rng = FDetentRng(NativeRng);
		return FDetentQuat(Out);
	}
	return FDetentQuat();
}

bool UDetentRngNodes::Equal(const FDetentRng& Left, const FDetentRng& Right)
{
	return Left == Right;
}

bool UDetentRngNodes::NotEqual(const FDetentRng& Left, const FDetentRng& Right)
{
	return Left != Right;
}
