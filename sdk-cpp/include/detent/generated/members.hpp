// The bodies of the members, and the operators.
// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

#ifndef DETENT_GENERATED_MEMBERS_HPP
#define DETENT_GENERATED_MEMBERS_HPP

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "detent.h"
#include "detent/detail/arithmetic.hpp"
#include "detent/detail/calls.hpp"
#include "detent/generated/objects.hpp"

#define DETENT_TRY(...) \
    if (const auto& detentOutcome = (__VA_ARGS__); !detentOutcome) { \
        return detentOutcome.GetError(); \
    } \
    static_cast<void>(0)

namespace detent {

inline Fix128 Fix128::MinValue() {
    Fix128 out{};
    detail::Check(detent_fix128_min_value(detail::As<DetentFix128>(&out))).Value();
    return out;
}

inline Fix128 Fix128::MaxValue() {
    Fix128 out{};
    detail::Check(detent_fix128_max_value(detail::As<DetentFix128>(&out))).Value();
    return out;
}

inline Fix128 Fix128::Epsilon() {
    Fix128 out{};
    detail::Check(detent_fix128_epsilon(detail::As<DetentFix128>(&out))).Value();
    return out;
}

inline Fix128 Fix128::Pi() {
    Fix128 out{};
    detail::Check(detent_fix128_pi(detail::As<DetentFix128>(&out))).Value();
    return out;
}

inline Fix128 Fix128::Tau() {
    Fix128 out{};
    detail::Check(detent_fix128_tau(detail::As<DetentFix128>(&out))).Value();
    return out;
}

inline Fix128 Fix128::HalfPi() {
    Fix128 out{};
    detail::Check(detent_fix128_half_pi(detail::As<DetentFix128>(&out))).Value();
    return out;
}

inline Fix128 Fix128::E() {
    Fix128 out{};
    detail::Check(detent_fix128_e(detail::As<DetentFix128>(&out))).Value();
    return out;
}

inline Fix128 Fix128::Ln2() {
    Fix128 out{};
    detail::Check(detent_fix128_ln_2(detail::As<DetentFix128>(&out))).Value();
    return out;
}

inline Result<Fix128> Fix128::TryAdd(const Fix128& left, const Fix128& right) {
    detail::Arithmetic arithmetic("detent_fix128_add");
    return arithmetic.OrError(arithmetic.Add(left, right));
}

inline Result<Fix128> Fix128::TrySub(const Fix128& left, const Fix128& right) {
    detail::Arithmetic arithmetic("detent_fix128_sub");
    return arithmetic.OrError(arithmetic.Sub(left, right));
}

inline Result<Fix128> Fix128::TryMul(const Fix128& left, const Fix128& right) {
    detail::Arithmetic arithmetic("detent_fix128_mul");
    return arithmetic.OrError(arithmetic.Mul(left, right));
}

inline Result<Fix128> Fix128::TryDiv(const Fix128& dividend, const Fix128& divisor) {
    Fix128 out{};
    DETENT_TRY(detail::Check(detent_fix128_div(detail::BitCast<DetentFix128>(dividend),
            detail::BitCast<DetentFix128>(divisor), detail::As<DetentFix128>(&out))));
    return out;
}

inline Result<Fix128> Fix128::TryRem(const Fix128& dividend, const Fix128& divisor) {
    Fix128 out{};
    DETENT_TRY(detail::Check(detent_fix128_rem(detail::BitCast<DetentFix128>(dividend),
            detail::BitCast<DetentFix128>(divisor), detail::As<DetentFix128>(&out))));
    return out;
}

inline Result<Fix128> Fix128::TryNeg() const {
    detail::Arithmetic arithmetic("detent_fix128_neg");
    return arithmetic.OrError(arithmetic.Neg(*this));
}

inline Fix128 Fix128::SaturatingAdd(const Fix128& left, const Fix128& right) {
    Fix128 out{};
    detail::Check(detent_fix128_saturating_add(detail::BitCast<DetentFix128>(left),
            detail::BitCast<DetentFix128>(right), detail::As<DetentFix128>(&out))).Value();
    return out;
}

inline Fix128 Fix128::SaturatingSub(const Fix128& left, const Fix128& right) {
    Fix128 out{};
    detail::Check(detent_fix128_saturating_sub(detail::BitCast<DetentFix128>(left),
            detail::BitCast<DetentFix128>(right), detail::As<DetentFix128>(&out))).Value();
    return out;
}

inline Fix128 Fix128::SaturatingMul(const Fix128& left, const Fix128& right) {
    Fix128 out{};
    detail::Check(detent_fix128_saturating_mul(detail::BitCast<DetentFix128>(left),
            detail::BitCast<DetentFix128>(right), detail::As<DetentFix128>(&out))).Value();
    return out;
}

constexpr std::int32_t Fix128::Compare(const Fix128& left, const Fix128& right) {
    return detail::Arithmetic::Compare(left, right);
}

inline Fix128 Fix128::Min(const Fix128& left, const Fix128& right) {
    Fix128 out{};
    detail::Check(detent_fix128_min(detail::BitCast<DetentFix128>(left), detail::BitCast<DetentFix128>(right),
            detail::As<DetentFix128>(&out))).Value();
    return out;
}

inline Fix128 Fix128::Max(const Fix128& left, const Fix128& right) {
    Fix128 out{};
    detail::Check(detent_fix128_max(detail::BitCast<DetentFix128>(left), detail::BitCast<DetentFix128>(right),
            detail::As<DetentFix128>(&out))).Value();
    return out;
}

inline Fix128 Fix128::Clamp(const Fix128& value, const Fix128& low, const Fix128& high) {
    return TryClamp(value, low, high).Value();
}

inline Result<Fix128> Fix128::TryClamp(const Fix128& value, const Fix128& low, const Fix128& high) {
    Fix128 out{};
    DETENT_TRY(detail::Check(detent_fix128_clamp(detail::BitCast<DetentFix128>(value),
            detail::BitCast<DetentFix128>(low), detail::BitCast<DetentFix128>(high), detail::As<DetentFix128>(&out))));
    return out;
}

inline Fix128 Fix128::Abs() const {
    return TryAbs().Value();
}

inline Result<Fix128> Fix128::TryAbs() const {
    Fix128 out{};
    DETENT_TRY(detail::Check(detent_fix128_abs(detail::BitCast<DetentFix128>(*this), detail::As<DetentFix128>(&out))));
    return out;
}

inline Fix128 Fix128::Signum() const {
    Fix128 out{};
    detail::Check(detent_fix128_signum(detail::BitCast<DetentFix128>(*this), detail::As<DetentFix128>(&out))).Value();
    return out;
}

inline Fix128 Fix128::Floor() const {
    Fix128 out{};
    detail::Check(detent_fix128_floor(detail::BitCast<DetentFix128>(*this), detail::As<DetentFix128>(&out))).Value();
    return out;
}

inline Fix128 Fix128::Ceil() const {
    return TryCeil().Value();
}

inline Result<Fix128> Fix128::TryCeil() const {
    Fix128 out{};
    DETENT_TRY(detail::Check(detent_fix128_ceil(detail::BitCast<DetentFix128>(*this), detail::As<DetentFix128>(&out))));
    return out;
}

inline Fix128 Fix128::Round() const {
    return TryRound().Value();
}

inline Result<Fix128> Fix128::TryRound() const {
    Fix128 out{};
    DETENT_TRY(detail::Check(detent_fix128_round(detail::BitCast<DetentFix128>(*this),
            detail::As<DetentFix128>(&out))));
    return out;
}

inline Fix128 Fix128::Trunc() const {
    Fix128 out{};
    detail::Check(detent_fix128_trunc(detail::BitCast<DetentFix128>(*this), detail::As<DetentFix128>(&out))).Value();
    return out;
}

inline Fix128 Fix128::Fract() const {
    Fix128 out{};
    detail::Check(detent_fix128_fract(detail::BitCast<DetentFix128>(*this), detail::As<DetentFix128>(&out))).Value();
    return out;
}

inline Fix128 Fix128::Lerp(const Fix128& start, const Fix128& end, const Fix128& fraction) {
    return TryLerp(start, end, fraction).Value();
}

inline Result<Fix128> Fix128::TryLerp(const Fix128& start, const Fix128& end, const Fix128& fraction) {
    Fix128 out{};
    DETENT_TRY(detail::Check(detent_fix128_lerp(detail::BitCast<DetentFix128>(start),
            detail::BitCast<DetentFix128>(end), detail::BitCast<DetentFix128>(fraction),
            detail::As<DetentFix128>(&out))));
    return out;
}

inline Fix128 Fix128::FromInt(Integer value) {
    Fix128 out{};
    detail::Check(detent_fix128_from_int(value, detail::As<DetentFix128>(&out))).Value();
    return out;
}

inline std::int64_t Fix128::ToInt() const {
    std::int64_t out{};
    detail::Check(detent_fix128_to_int(detail::BitCast<DetentFix128>(*this), &out)).Value();
    return out;
}

inline Fix128 Fix128::FromRatio(Integer numerator, Integer denominator) {
    return TryFromRatio(numerator, denominator).Value();
}

inline Result<Fix128> Fix128::TryFromRatio(Integer numerator, Integer denominator) {
    Fix128 out{};
    DETENT_TRY(detail::Check(detent_fix128_from_ratio(numerator, denominator, detail::As<DetentFix128>(&out))));
    return out;
}

inline Fix128 Fix128::Parse(std::string_view text) {
    return TryParse(text).Value();
}

inline Result<Fix128> Fix128::TryParse(std::string_view text) {
    DETENT_TRY(detail::CheckText("text", text));
    Fix128 out{};
    DETENT_TRY(detail::Check(detent_fix128_parse(std::string(text).c_str(), detail::As<DetentFix128>(&out))));
    return out;
}

inline std::string Fix128::Format() const {
    return detail::ReadText([&](char* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_fix128_format(detail::BitCast<DetentFix128>(*this), outElements, outCapacity, outCount);
    }).Value();
}

inline std::string Fix128::FormatDecimals(std::uint32_t decimals) const {
    return TryFormatDecimals(decimals).Value();
}

inline Result<std::string> Fix128::TryFormatDecimals(std::uint32_t decimals) const {
    return detail::ReadText([&](char* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_fix128_format_decimals(detail::BitCast<DetentFix128>(*this), decimals, outElements, outCapacity,
                outCount);
    });
}

inline Fix128 Fix128::FromDouble(double value) {
    return TryFromDouble(value).Value();
}

inline Result<Fix128> Fix128::TryFromDouble(double value) {
    Fix128 out{};
    DETENT_TRY(detail::Check(detent_fix128_from_double(value, detail::As<DetentFix128>(&out))));
    return out;
}

inline Fix128 Fix128::FromFloat(float value) {
    return TryFromFloat(value).Value();
}

inline Result<Fix128> Fix128::TryFromFloat(float value) {
    Fix128 out{};
    DETENT_TRY(detail::Check(detent_fix128_from_float(value, detail::As<DetentFix128>(&out))));
    return out;
}

inline double Fix128::ToDouble() const {
    double out{};
    detail::Check(detent_fix128_to_double(detail::BitCast<DetentFix128>(*this), &out)).Value();
    return out;
}

inline float Fix128::ToFloat() const {
    float out{};
    detail::Check(detent_fix128_to_float(detail::BitCast<DetentFix128>(*this), &out)).Value();
    return out;
}

inline Fix128 Fix128::Sqrt() const {
    return TrySqrt().Value();
}

inline Result<Fix128> Fix128::TrySqrt() const {
    Fix128 out{};
    DETENT_TRY(detail::Check(detent_fix128_sqrt(detail::BitCast<DetentFix128>(*this), detail::As<DetentFix128>(&out))));
    return out;
}

inline Fix128 Fix128::Exp() const {
    return TryExp().Value();
}

inline Result<Fix128> Fix128::TryExp() const {
    Fix128 out{};
    DETENT_TRY(detail::Check(detent_fix128_exp(detail::BitCast<DetentFix128>(*this), detail::As<DetentFix128>(&out))));
    return out;
}

inline Fix128 Fix128::Ln() const {
    return TryLn().Value();
}

inline Result<Fix128> Fix128::TryLn() const {
    Fix128 out{};
    DETENT_TRY(detail::Check(detent_fix128_ln(detail::BitCast<DetentFix128>(*this), detail::As<DetentFix128>(&out))));
    return out;
}

inline Fix128 Fix128::Pow(const Fix128& base, const Fix128& exponent) {
    return TryPow(base, exponent).Value();
}

inline Result<Fix128> Fix128::TryPow(const Fix128& base, const Fix128& exponent) {
    Fix128 out{};
    DETENT_TRY(detail::Check(detent_fix128_pow(detail::BitCast<DetentFix128>(base),
            detail::BitCast<DetentFix128>(exponent), detail::As<DetentFix128>(&out))));
    return out;
}

inline Fix128 Fix128::PowInt(Integer exponent) const {
    return TryPowInt(exponent).Value();
}

inline Result<Fix128> Fix128::TryPowInt(Integer exponent) const {
    Fix128 out{};
    DETENT_TRY(detail::Check(detent_fix128_pow_int(detail::BitCast<DetentFix128>(*this), exponent,
            detail::As<DetentFix128>(&out))));
    return out;
}

inline Fix128 Fix128::ToRadians() const {
    Fix128 out{};
    detail::Check(detent_fix128_to_radians(detail::BitCast<DetentFix128>(*this),
            detail::As<DetentFix128>(&out))).Value();
    return out;
}

inline Fix128 Fix128::ToDegrees() const {
    return TryToDegrees().Value();
}

inline Result<Fix128> Fix128::TryToDegrees() const {
    Fix128 out{};
    DETENT_TRY(detail::Check(detent_fix128_to_degrees(detail::BitCast<DetentFix128>(*this),
            detail::As<DetentFix128>(&out))));
    return out;
}

inline Fix128 Fix128::Sin() const {
    Fix128 out{};
    detail::Check(detent_fix128_sin(detail::BitCast<DetentFix128>(*this), detail::As<DetentFix128>(&out))).Value();
    return out;
}

inline Fix128 Fix128::Cos() const {
    Fix128 out{};
    detail::Check(detent_fix128_cos(detail::BitCast<DetentFix128>(*this), detail::As<DetentFix128>(&out))).Value();
    return out;
}

inline detent::SinCos Fix128::SinCos() const {
    detent::SinCos out{};
    detail::Check(detent_fix128_sin_cos(detail::BitCast<DetentFix128>(*this), detail::As<DetentSinCos>(&out))).Value();
    return out;
}

inline Fix128 Fix128::Tan() const {
    return TryTan().Value();
}

inline Result<Fix128> Fix128::TryTan() const {
    Fix128 out{};
    DETENT_TRY(detail::Check(detent_fix128_tan(detail::BitCast<DetentFix128>(*this), detail::As<DetentFix128>(&out))));
    return out;
}

inline Fix128 Fix128::Asin() const {
    return TryAsin().Value();
}

inline Result<Fix128> Fix128::TryAsin() const {
    Fix128 out{};
    DETENT_TRY(detail::Check(detent_fix128_asin(detail::BitCast<DetentFix128>(*this), detail::As<DetentFix128>(&out))));
    return out;
}

inline Fix128 Fix128::Acos() const {
    return TryAcos().Value();
}

inline Result<Fix128> Fix128::TryAcos() const {
    Fix128 out{};
    DETENT_TRY(detail::Check(detent_fix128_acos(detail::BitCast<DetentFix128>(*this), detail::As<DetentFix128>(&out))));
    return out;
}

inline Fix128 Fix128::Atan() const {
    Fix128 out{};
    detail::Check(detent_fix128_atan(detail::BitCast<DetentFix128>(*this), detail::As<DetentFix128>(&out))).Value();
    return out;
}

inline Fix128 Fix128::Atan2(const Fix128& y, const Fix128& x) {
    Fix128 out{};
    detail::Check(detent_fix128_atan2(detail::BitCast<DetentFix128>(y), detail::BitCast<DetentFix128>(x),
            detail::As<DetentFix128>(&out))).Value();
    return out;
}

/// The exact sum.
[[nodiscard]] constexpr Fix128 operator+(const Fix128& left, const Fix128& right) {
    detail::Arithmetic arithmetic("detent_fix128_add");
    return arithmetic.OrFail(arithmetic.Add(left, right));
}

constexpr Fix128& operator+=(Fix128& left, const Fix128& right) {
    return left = left + right;
}

/// The exact difference.
[[nodiscard]] constexpr Fix128 operator-(const Fix128& left, const Fix128& right) {
    detail::Arithmetic arithmetic("detent_fix128_sub");
    return arithmetic.OrFail(arithmetic.Sub(left, right));
}

constexpr Fix128& operator-=(Fix128& left, const Fix128& right) {
    return left = left - right;
}

/// The nearest product.
[[nodiscard]] constexpr Fix128 operator*(const Fix128& left, const Fix128& right) {
    detail::Arithmetic arithmetic("detent_fix128_mul");
    return arithmetic.OrFail(arithmetic.Mul(left, right));
}

constexpr Fix128& operator*=(Fix128& left, const Fix128& right) {
    return left = left * right;
}

/// The nearest quotient. The divisor must not be zero.
[[nodiscard]] inline Fix128 operator/(const Fix128& dividend, const Fix128& divisor) {
    return Fix128::TryDiv(dividend, divisor).Value();
}

inline Fix128& operator/=(Fix128& dividend, const Fix128& divisor) {
    return dividend = dividend / divisor;
}

/// The exact remainder, which has the sign of the dividend. The divisor must not be zero.
[[nodiscard]] inline Fix128 operator%(const Fix128& dividend, const Fix128& divisor) {
    return Fix128::TryRem(dividend, divisor).Value();
}

inline Fix128& operator%=(Fix128& dividend, const Fix128& divisor) {
    return dividend = dividend % divisor;
}

/// The negation.
[[nodiscard]] constexpr Fix128 operator-(const Fix128& value) {
    detail::Arithmetic arithmetic("detent_fix128_neg");
    return arithmetic.OrFail(arithmetic.Neg(value));
}

inline Vec3 Vec3::FromInts(Integer x, Integer y, Integer z) {
    Vec3 out{};
    detail::Check(detent_vec3_from_ints(x, y, z, detail::As<DetentVec3>(&out))).Value();
    return out;
}

inline Result<Vec3> Vec3::TryAdd(const Vec3& left, const Vec3& right) {
    detail::Arithmetic arithmetic("detent_vec3_add");
    return arithmetic.OrError(arithmetic.Add(left, right));
}

inline Result<Vec3> Vec3::TrySub(const Vec3& left, const Vec3& right) {
    detail::Arithmetic arithmetic("detent_vec3_sub");
    return arithmetic.OrError(arithmetic.Sub(left, right));
}

inline Result<Vec3> Vec3::TryNeg() const {
    detail::Arithmetic arithmetic("detent_vec3_neg");
    return arithmetic.OrError(arithmetic.Neg(*this));
}

inline Result<Vec3> Vec3::TryMulScalar(const Fix128& factor) const {
    detail::Arithmetic arithmetic("detent_vec3_mul_scalar");
    return arithmetic.OrError(arithmetic.MulScalar(*this, factor));
}

inline Result<Vec3> Vec3::TryDivScalar(const Fix128& divisor) const {
    Vec3 out{};
    DETENT_TRY(detail::Check(detent_vec3_div_scalar(detail::As<DetentVec3>(this),
            detail::BitCast<DetentFix128>(divisor), detail::As<DetentVec3>(&out))));
    return out;
}

constexpr Fix128 Vec3::Dot(const Vec3& left, const Vec3& right) {
    detail::Arithmetic arithmetic("detent_vec3_dot");
    return arithmetic.OrFail(arithmetic.Dot(left, right));
}

inline Result<Fix128> Vec3::TryDot(const Vec3& left, const Vec3& right) {
    detail::Arithmetic arithmetic("detent_vec3_dot");
    return arithmetic.OrError(arithmetic.Dot(left, right));
}

constexpr Vec3 Vec3::Cross(const Vec3& left, const Vec3& right) {
    detail::Arithmetic arithmetic("detent_vec3_cross");
    return arithmetic.OrFail(arithmetic.Cross(left, right));
}

inline Result<Vec3> Vec3::TryCross(const Vec3& left, const Vec3& right) {
    detail::Arithmetic arithmetic("detent_vec3_cross");
    return arithmetic.OrError(arithmetic.Cross(left, right));
}

inline Fix128 Vec3::Length() const {
    return TryLength().Value();
}

inline Result<Fix128> Vec3::TryLength() const {
    Fix128 out{};
    DETENT_TRY(detail::Check(detent_vec3_length(detail::As<DetentVec3>(this), detail::As<DetentFix128>(&out))));
    return out;
}

inline Fix128 Vec3::LengthSquared() const {
    return TryLengthSquared().Value();
}

inline Result<Fix128> Vec3::TryLengthSquared() const {
    Fix128 out{};
    DETENT_TRY(detail::Check(detent_vec3_length_squared(detail::As<DetentVec3>(this), detail::As<DetentFix128>(&out))));
    return out;
}

inline Fix128 Vec3::Distance(const Vec3& start, const Vec3& end) {
    return TryDistance(start, end).Value();
}

inline Result<Fix128> Vec3::TryDistance(const Vec3& start, const Vec3& end) {
    Fix128 out{};
    DETENT_TRY(detail::Check(detent_vec3_distance(detail::As<DetentVec3>(&start), detail::As<DetentVec3>(&end),
            detail::As<DetentFix128>(&out))));
    return out;
}

inline Vec3 Vec3::Normalize() const {
    return TryNormalize().Value();
}

inline Result<Vec3> Vec3::TryNormalize() const {
    Vec3 out{};
    DETENT_TRY(detail::Check(detent_vec3_normalize(detail::As<DetentVec3>(this), detail::As<DetentVec3>(&out))));
    return out;
}

inline Vec3 Vec3::Lerp(const Vec3& start, const Vec3& end, const Fix128& fraction) {
    return TryLerp(start, end, fraction).Value();
}

inline Result<Vec3> Vec3::TryLerp(const Vec3& start, const Vec3& end, const Fix128& fraction) {
    Vec3 out{};
    DETENT_TRY(detail::Check(detent_vec3_lerp(detail::As<DetentVec3>(&start), detail::As<DetentVec3>(&end),
            detail::BitCast<DetentFix128>(fraction), detail::As<DetentVec3>(&out))));
    return out;
}

inline Vec3 Vec3::Abs() const {
    return TryAbs().Value();
}

inline Result<Vec3> Vec3::TryAbs() const {
    Vec3 out{};
    DETENT_TRY(detail::Check(detent_vec3_abs(detail::As<DetentVec3>(this), detail::As<DetentVec3>(&out))));
    return out;
}

inline Vec3 Vec3::Min(const Vec3& left, const Vec3& right) {
    Vec3 out{};
    detail::Check(detent_vec3_min(detail::As<DetentVec3>(&left), detail::As<DetentVec3>(&right),
            detail::As<DetentVec3>(&out))).Value();
    return out;
}

inline Vec3 Vec3::Max(const Vec3& left, const Vec3& right) {
    Vec3 out{};
    detail::Check(detent_vec3_max(detail::As<DetentVec3>(&left), detail::As<DetentVec3>(&right),
            detail::As<DetentVec3>(&out))).Value();
    return out;
}

/// The exact sum.
[[nodiscard]] constexpr Vec3 operator+(const Vec3& left, const Vec3& right) {
    detail::Arithmetic arithmetic("detent_vec3_add");
    return arithmetic.OrFail(arithmetic.Add(left, right));
}

constexpr Vec3& operator+=(Vec3& left, const Vec3& right) {
    return left = left + right;
}

/// The exact difference.
[[nodiscard]] constexpr Vec3 operator-(const Vec3& left, const Vec3& right) {
    detail::Arithmetic arithmetic("detent_vec3_sub");
    return arithmetic.OrFail(arithmetic.Sub(left, right));
}

constexpr Vec3& operator-=(Vec3& left, const Vec3& right) {
    return left = left - right;
}

/// The opposite vector.
[[nodiscard]] constexpr Vec3 operator-(const Vec3& vector) {
    detail::Arithmetic arithmetic("detent_vec3_neg");
    return arithmetic.OrFail(arithmetic.Neg(vector));
}

/// Each component times a number.
[[nodiscard]] constexpr Vec3 operator*(const Vec3& vector, const Fix128& factor) {
    detail::Arithmetic arithmetic("detent_vec3_mul_scalar");
    return arithmetic.OrFail(arithmetic.MulScalar(vector, factor));
}

constexpr Vec3& operator*=(Vec3& vector, const Fix128& factor) {
    return vector = vector * factor;
}

/// Each component over a number, which must not be zero.
[[nodiscard]] inline Vec3 operator/(const Vec3& vector, const Fix128& divisor) {
    return vector.TryDivScalar(divisor).Value();
}

inline Vec3& operator/=(Vec3& vector, const Fix128& divisor) {
    return vector = vector / divisor;
}

inline Quat Quat::Identity() {
    Quat out{};
    detail::Check(detent_quat_identity(detail::As<DetentQuat>(&out))).Value();
    return out;
}

inline Quat Quat::FromAxisAngle(const Vec3& axis, const Fix128& angle) {
    return TryFromAxisAngle(axis, angle).Value();
}

inline Result<Quat> Quat::TryFromAxisAngle(const Vec3& axis, const Fix128& angle) {
    Quat out{};
    DETENT_TRY(detail::Check(detent_quat_from_axis_angle(detail::As<DetentVec3>(&axis),
            detail::BitCast<DetentFix128>(angle), detail::As<DetentQuat>(&out))));
    return out;
}

inline Quat Quat::FromRotationVector(const Vec3& vector) {
    Quat out{};
    detail::Check(detent_quat_from_rotation_vector(detail::As<DetentVec3>(&vector),
            detail::As<DetentQuat>(&out))).Value();
    return out;
}

inline Quat Quat::FromRotationArc(const Vec3& start, const Vec3& end) {
    return TryFromRotationArc(start, end).Value();
}

inline Result<Quat> Quat::TryFromRotationArc(const Vec3& start, const Vec3& end) {
    Quat out{};
    DETENT_TRY(detail::Check(detent_quat_from_rotation_arc(detail::As<DetentVec3>(&start), detail::As<DetentVec3>(&end),
            detail::As<DetentQuat>(&out))));
    return out;
}

inline Quat Quat::FromMat3(const Mat3& matrix) {
    return TryFromMat3(matrix).Value();
}

inline Result<Quat> Quat::TryFromMat3(const Mat3& matrix) {
    Quat out{};
    DETENT_TRY(detail::Check(detent_quat_from_mat3(detail::As<DetentMat3>(&matrix), detail::As<DetentQuat>(&out))));
    return out;
}

inline Vec3 Quat::ToRotationVector() const {
    Vec3 out{};
    detail::Check(detent_quat_to_rotation_vector(detail::As<DetentQuat>(this), detail::As<DetentVec3>(&out))).Value();
    return out;
}

inline Result<Quat> Quat::TryMul(const Quat& left, const Quat& right) {
    detail::Arithmetic arithmetic("detent_quat_mul");
    return arithmetic.OrError(arithmetic.Mul(left, right));
}

inline Result<Quat> Quat::TryNeg() const {
    detail::Arithmetic arithmetic("detent_quat_neg");
    return arithmetic.OrError(arithmetic.Neg(*this));
}

inline Quat Quat::Conjugate() const {
    return TryConjugate().Value();
}

inline Result<Quat> Quat::TryConjugate() const {
    Quat out{};
    DETENT_TRY(detail::Check(detent_quat_conjugate(detail::As<DetentQuat>(this), detail::As<DetentQuat>(&out))));
    return out;
}

constexpr Fix128 Quat::Dot(const Quat& left, const Quat& right) {
    detail::Arithmetic arithmetic("detent_quat_dot");
    return arithmetic.OrFail(arithmetic.Dot(left, right));
}

inline Result<Fix128> Quat::TryDot(const Quat& left, const Quat& right) {
    detail::Arithmetic arithmetic("detent_quat_dot");
    return arithmetic.OrError(arithmetic.Dot(left, right));
}

inline Quat Quat::Normalize() const {
    return TryNormalize().Value();
}

inline Result<Quat> Quat::TryNormalize() const {
    Quat out{};
    DETENT_TRY(detail::Check(detent_quat_normalize(detail::As<DetentQuat>(this), detail::As<DetentQuat>(&out))));
    return out;
}

constexpr Vec3 Quat::Rotate(const Vec3& vector) const {
    detail::Arithmetic arithmetic("detent_quat_rotate");
    return arithmetic.OrFail(arithmetic.Rotate(*this, vector));
}

inline Result<Vec3> Quat::TryRotate(const Vec3& vector) const {
    detail::Arithmetic arithmetic("detent_quat_rotate");
    return arithmetic.OrError(arithmetic.Rotate(*this, vector));
}

inline Vec3 Quat::InverseRotate(const Vec3& vector) const {
    return TryInverseRotate(vector).Value();
}

inline Result<Vec3> Quat::TryInverseRotate(const Vec3& vector) const {
    Vec3 out{};
    DETENT_TRY(detail::Check(detent_quat_inverse_rotate(detail::As<DetentQuat>(this), detail::As<DetentVec3>(&vector),
            detail::As<DetentVec3>(&out))));
    return out;
}

inline Quat Quat::Slerp(const Quat& start, const Quat& end, const Fix128& fraction) {
    return TrySlerp(start, end, fraction).Value();
}

inline Result<Quat> Quat::TrySlerp(const Quat& start, const Quat& end, const Fix128& fraction) {
    Quat out{};
    DETENT_TRY(detail::Check(detent_quat_slerp(detail::As<DetentQuat>(&start), detail::As<DetentQuat>(&end),
            detail::BitCast<DetentFix128>(fraction), detail::As<DetentQuat>(&out))));
    return out;
}

/// The product, which as a rotation applies `right` first.
[[nodiscard]] constexpr Quat operator*(const Quat& left, const Quat& right) {
    detail::Arithmetic arithmetic("detent_quat_mul");
    return arithmetic.OrFail(arithmetic.Mul(left, right));
}

constexpr Quat& operator*=(Quat& left, const Quat& right) {
    return left = left * right;
}

/// The negation, which is the same rotation.
[[nodiscard]] constexpr Quat operator-(const Quat& quaternion) {
    detail::Arithmetic arithmetic("detent_quat_neg");
    return arithmetic.OrFail(arithmetic.Neg(quaternion));
}

inline Mat3 Mat3::Identity() {
    Mat3 out{};
    detail::Check(detent_mat3_identity(detail::As<DetentMat3>(&out))).Value();
    return out;
}

inline Mat3 Mat3::FromDiagonal(const Vec3& diagonal) {
    Mat3 out{};
    detail::Check(detent_mat3_from_diagonal(detail::As<DetentVec3>(&diagonal), detail::As<DetentMat3>(&out))).Value();
    return out;
}

inline Mat3 Mat3::FromQuat(const Quat& rotation) {
    return TryFromQuat(rotation).Value();
}

inline Result<Mat3> Mat3::TryFromQuat(const Quat& rotation) {
    Mat3 out{};
    DETENT_TRY(detail::Check(detent_mat3_from_quat(detail::As<DetentQuat>(&rotation), detail::As<DetentMat3>(&out))));
    return out;
}

inline Mat3 Mat3::Transpose() const {
    Mat3 out{};
    detail::Check(detent_mat3_transpose(detail::As<DetentMat3>(this), detail::As<DetentMat3>(&out))).Value();
    return out;
}

inline Fix128 Mat3::Determinant() const {
    return TryDeterminant().Value();
}

inline Result<Fix128> Mat3::TryDeterminant() const {
    Fix128 out{};
    DETENT_TRY(detail::Check(detent_mat3_determinant(detail::As<DetentMat3>(this), detail::As<DetentFix128>(&out))));
    return out;
}

inline Mat3 Mat3::Inverse() const {
    return TryInverse().Value();
}

inline Result<Mat3> Mat3::TryInverse() const {
    Mat3 out{};
    DETENT_TRY(detail::Check(detent_mat3_inverse(detail::As<DetentMat3>(this), detail::As<DetentMat3>(&out))));
    return out;
}

inline Result<Mat3> Mat3::TryAdd(const Mat3& left, const Mat3& right) {
    detail::Arithmetic arithmetic("detent_mat3_add");
    return arithmetic.OrError(arithmetic.Add(left, right));
}

inline Result<Mat3> Mat3::TrySub(const Mat3& left, const Mat3& right) {
    detail::Arithmetic arithmetic("detent_mat3_sub");
    return arithmetic.OrError(arithmetic.Sub(left, right));
}

inline Result<Mat3> Mat3::TryMul(const Mat3& left, const Mat3& right) {
    detail::Arithmetic arithmetic("detent_mat3_mul");
    return arithmetic.OrError(arithmetic.Mul(left, right));
}

inline Result<Vec3> Mat3::TryMulVec3(const Vec3& vector) const {
    detail::Arithmetic arithmetic("detent_mat3_mul_vec3");
    return arithmetic.OrError(arithmetic.MulVec3(*this, vector));
}

inline Result<Mat3> Mat3::TryMulScalar(const Fix128& factor) const {
    detail::Arithmetic arithmetic("detent_mat3_mul_scalar");
    return arithmetic.OrError(arithmetic.MulScalar(*this, factor));
}

/// The exact sum.
[[nodiscard]] constexpr Mat3 operator+(const Mat3& left, const Mat3& right) {
    detail::Arithmetic arithmetic("detent_mat3_add");
    return arithmetic.OrFail(arithmetic.Add(left, right));
}

constexpr Mat3& operator+=(Mat3& left, const Mat3& right) {
    return left = left + right;
}

/// The exact difference.
[[nodiscard]] constexpr Mat3 operator-(const Mat3& left, const Mat3& right) {
    detail::Arithmetic arithmetic("detent_mat3_sub");
    return arithmetic.OrFail(arithmetic.Sub(left, right));
}

constexpr Mat3& operator-=(Mat3& left, const Mat3& right) {
    return left = left - right;
}

/// The product, which applies `right` first.
[[nodiscard]] constexpr Mat3 operator*(const Mat3& left, const Mat3& right) {
    detail::Arithmetic arithmetic("detent_mat3_mul");
    return arithmetic.OrFail(arithmetic.Mul(left, right));
}

constexpr Mat3& operator*=(Mat3& left, const Mat3& right) {
    return left = left * right;
}

/// The matrix applied to a vector.
[[nodiscard]] constexpr Vec3 operator*(const Mat3& matrix, const Vec3& vector) {
    detail::Arithmetic arithmetic("detent_mat3_mul_vec3");
    return arithmetic.OrFail(arithmetic.MulVec3(matrix, vector));
}

/// Each entry times a number.
[[nodiscard]] constexpr Mat3 operator*(const Mat3& matrix, const Fix128& factor) {
    detail::Arithmetic arithmetic("detent_mat3_mul_scalar");
    return arithmetic.OrFail(arithmetic.MulScalar(matrix, factor));
}

constexpr Mat3& operator*=(Mat3& matrix, const Fix128& factor) {
    return matrix = matrix * factor;
}

inline Pose Pose::Identity() {
    Pose out{};
    detail::Check(detent_pose_identity(detail::As<DetentPose>(&out))).Value();
    return out;
}

inline Vec3 Pose::TransformPoint(const Vec3& point) const {
    return TryTransformPoint(point).Value();
}

inline Result<Vec3> Pose::TryTransformPoint(const Vec3& point) const {
    Vec3 out{};
    DETENT_TRY(detail::Check(detent_pose_transform_point(detail::As<DetentPose>(this), detail::As<DetentVec3>(&point),
            detail::As<DetentVec3>(&out))));
    return out;
}

inline Vec3 Pose::InverseTransformPoint(const Vec3& point) const {
    return TryInverseTransformPoint(point).Value();
}

inline Result<Vec3> Pose::TryInverseTransformPoint(const Vec3& point) const {
    Vec3 out{};
    DETENT_TRY(detail::Check(detent_pose_inverse_transform_point(detail::As<DetentPose>(this),
            detail::As<DetentVec3>(&point), detail::As<DetentVec3>(&out))));
    return out;
}

inline Pose Pose::Inverse() const {
    return TryInverse().Value();
}

inline Result<Pose> Pose::TryInverse() const {
    Pose out{};
    DETENT_TRY(detail::Check(detent_pose_inverse(detail::As<DetentPose>(this), detail::As<DetentPose>(&out))));
    return out;
}

inline Result<Pose> Pose::TryMul(const Pose& left, const Pose& right) {
    detail::Arithmetic arithmetic("detent_pose_mul");
    return arithmetic.OrError(arithmetic.Mul(left, right));
}

/// The product, which applies `right` first.
[[nodiscard]] constexpr Pose operator*(const Pose& left, const Pose& right) {
    detail::Arithmetic arithmetic("detent_pose_mul");
    return arithmetic.OrFail(arithmetic.Mul(left, right));
}

constexpr Pose& operator*=(Pose& left, const Pose& right) {
    return left = left * right;
}

inline Rng Rng::FromSeed(std::uint64_t seed) {
    Rng out{};
    detail::Check(detent_rng_from_seed(seed, detail::As<DetentRng>(&out))).Value();
    return out;
}

inline Rng Rng::FromSeedAndStream(std::uint64_t seed, std::uint64_t stream) {
    Rng out{};
    detail::Check(detent_rng_from_seed_and_stream(seed, stream, detail::As<DetentRng>(&out))).Value();
    return out;
}

inline std::uint32_t Rng::NextU32() {
    std::uint32_t out{};
    detail::Check(detent_rng_next_u32(detail::As<DetentRng>(this), &out)).Value();
    return out;
}

inline std::uint64_t Rng::NextU64() {
    std::uint64_t out{};
    detail::Check(detent_rng_next_u64(detail::As<DetentRng>(this), &out)).Value();
    return out;
}

inline std::uint64_t Rng::NextBelow(std::uint64_t bound) {
    return TryNextBelow(bound).Value();
}

inline Result<std::uint64_t> Rng::TryNextBelow(std::uint64_t bound) {
    std::uint64_t out{};
    DETENT_TRY(detail::Check(detent_rng_next_below(detail::As<DetentRng>(this), bound, &out)));
    return out;
}

inline std::int64_t Rng::NextIntRange(Integer low, Integer high) {
    return TryNextIntRange(low, high).Value();
}

inline Result<std::int64_t> Rng::TryNextIntRange(Integer low, Integer high) {
    std::int64_t out{};
    DETENT_TRY(detail::Check(detent_rng_next_int_range(detail::As<DetentRng>(this), low, high, &out)));
    return out;
}

inline Fix128 Rng::NextFix128() {
    Fix128 out{};
    detail::Check(detent_rng_next_fix128(detail::As<DetentRng>(this), detail::As<DetentFix128>(&out))).Value();
    return out;
}

inline Fix128 Rng::NextFix128Range(const Fix128& low, const Fix128& high) {
    return TryNextFix128Range(low, high).Value();
}

inline Result<Fix128> Rng::TryNextFix128Range(const Fix128& low, const Fix128& high) {
    Fix128 out{};
    DETENT_TRY(detail::Check(detent_rng_next_fix128_range(detail::As<DetentRng>(this),
            detail::BitCast<DetentFix128>(low), detail::BitCast<DetentFix128>(high), detail::As<DetentFix128>(&out))));
    return out;
}

inline Vec3 Rng::NextUnitVector() {
    Vec3 out{};
    detail::Check(detent_rng_next_unit_vector(detail::As<DetentRng>(this), detail::As<DetentVec3>(&out))).Value();
    return out;
}

inline Quat Rng::NextRotation() {
    Quat out{};
    detail::Check(detent_rng_next_rotation(detail::As<DetentRng>(this), detail::As<DetentQuat>(&out))).Value();
    return out;
}

inline Settings::Settings() : Settings(TryDefault().Value()) {
}

inline Result<Settings> Settings::TryDefault() {
    DETENT_TRY(TryCheckAbi());
    DetentSettings out{};
    DETENT_TRY(detail::Check(detent_settings_default(&out, sizeof out)));
    return Settings(out);
}

inline std::string Describe(Warnings warnings) {
    return TryDescribe(warnings).Value();
}

inline Result<std::string> TryDescribe(Warnings warnings) {
    return detail::ReadText([&](char* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_warnings_describe(detail::BitCast<DetentWarnings>(warnings), outElements, outCapacity, outCount);
    });
}

inline World::World(const Settings& settings) : World(TryCreate(settings).Value()) {
}

inline Result<World> World::TryCreate(const Settings& settings) {
    DETENT_TRY(TryCheckAbi());
    const auto nativeSettings = settings.ToNative();
    DetentWorld out{};
    DETENT_TRY(detail::Check(detent_world_create(&nativeSettings, &out)));
    return World(out);
}

inline bool World::IsValid() const {
    bool out{};
    detail::Check(detent_world_is_valid(GetNative(), detail::As<DetentBool>(&out))).Value();
    return out;
}

inline void World::Reset() {
    TryReset().Value();
}

inline Result<void> World::TryReset() {
    return detail::Check(detent_world_reset(GetNative()));
}

inline Settings World::GetSettings() const {
    return TryGetSettings().Value();
}

inline Result<Settings> World::TryGetSettings() const {
    DetentSettings out{};
    DETENT_TRY(detail::Check(detent_world_get_settings(GetNative(), &out, sizeof out)));
    return Settings(out);
}

inline void World::SetSettings(const Settings& settings) {
    TrySetSettings(settings).Value();
}

inline Result<void> World::TrySetSettings(const Settings& settings) {
    const auto nativeSettings = settings.ToNative();
    return detail::Check(detent_world_set_settings(GetNative(), &nativeSettings));
}

inline Warnings World::Step() {
    return TryStep().Value();
}

inline Result<Warnings> World::TryStep() {
    Warnings out{};
    DETENT_TRY(detail::Check(detent_world_step(GetNative(), detail::As<DetentWarnings>(&out))));
    return out;
}

inline Warnings World::StepMany(std::uint32_t ticks) {
    return TryStepMany(ticks).Value();
}

inline Result<Warnings> World::TryStepMany(std::uint32_t ticks) {
    Warnings out{};
    DETENT_TRY(detail::Check(detent_world_step_many(GetNative(), ticks, detail::As<DetentWarnings>(&out))));
    return out;
}

inline std::uint64_t World::GetTick() const {
    return TryGetTick().Value();
}

inline Result<std::uint64_t> World::TryGetTick() const {
    std::uint64_t out{};
    DETENT_TRY(detail::Check(detent_world_get_tick(GetNative(), &out)));
    return out;
}

inline Warnings World::GetWarnings() const {
    return TryGetWarnings().Value();
}

inline Result<Warnings> World::TryGetWarnings() const {
    Warnings out{};
    DETENT_TRY(detail::Check(detent_world_get_warnings(GetNative(), detail::As<DetentWarnings>(&out))));
    return out;
}

inline std::uint32_t World::GetThreadCount() const {
    return TryGetThreadCount().Value();
}

inline Result<std::uint32_t> World::TryGetThreadCount() const {
    std::uint32_t out{};
    DETENT_TRY(detail::Check(detent_world_get_thread_count(GetNative(), &out)));
    return out;
}

inline void World::SetThreadCount(std::uint32_t threads) {
    TrySetThreadCount(threads).Value();
}

inline Result<void> World::TrySetThreadCount(std::uint32_t threads) {
    return detail::Check(detent_world_set_thread_count(GetNative(), threads));
}

inline Lanes World::GetLanes() const {
    return TryGetLanes().Value();
}

inline Result<Lanes> World::TryGetLanes() const {
    Lanes out{};
    DETENT_TRY(detail::Check(detent_world_get_lanes(GetNative(), detail::As<DetentLanes>(&out))));
    return out;
}

inline void World::SetSimd(bool enabled) {
    TrySetSimd(enabled).Value();
}

inline Result<void> World::TrySetSimd(bool enabled) {
    return detail::Check(detent_world_set_simd(GetNative(), detail::BitCast<DetentBool>(enabled)));
}

inline std::uint64_t World::GetChecksum() const {
    return TryGetChecksum().Value();
}

inline Result<std::uint64_t> World::TryGetChecksum() const {
    std::uint64_t out{};
    DETENT_TRY(detail::Check(detent_world_get_checksum(GetNative(), &out)));
    return out;
}

inline Sha256 World::GetLawId() const {
    return TryGetLawId().Value();
}

inline Result<Sha256> World::TryGetLawId() const {
    Sha256 out{};
    DETENT_TRY(detail::Check(detent_world_get_law_id(GetNative(), detail::As<DetentSha256>(&out))));
    return out;
}

inline std::string World::DescribeDifferences(const World& other) const {
    return TryDescribeDifferences(other).Value();
}

inline Result<std::string> World::TryDescribeDifferences(const World& other) const {
    return detail::ReadText([&](char* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_world_describe_differences(GetNative(), other.GetNative(), outElements, outCapacity, outCount);
    });
}

inline Rng World::GetRng() const {
    return TryGetRng().Value();
}

inline Result<Rng> World::TryGetRng() const {
    Rng out{};
    DETENT_TRY(detail::Check(detent_world_get_rng(GetNative(), detail::As<DetentRng>(&out))));
    return out;
}

inline void World::SetRng(const Rng& rng) {
    TrySetRng(rng).Value();
}

inline Result<void> World::TrySetRng(const Rng& rng) {
    return detail::Check(detent_world_set_rng(GetNative(), detail::As<DetentRng>(&rng)));
}

inline std::uint32_t World::RandomU32() {
    return TryRandomU32().Value();
}

inline Result<std::uint32_t> World::TryRandomU32() {
    std::uint32_t out{};
    DETENT_TRY(detail::Check(detent_world_random_u32(GetNative(), &out)));
    return out;
}

inline std::uint64_t World::RandomU64() {
    return TryRandomU64().Value();
}

inline Result<std::uint64_t> World::TryRandomU64() {
    std::uint64_t out{};
    DETENT_TRY(detail::Check(detent_world_random_u64(GetNative(), &out)));
    return out;
}

inline std::uint64_t World::RandomBelow(std::uint64_t bound) {
    return TryRandomBelow(bound).Value();
}

inline Result<std::uint64_t> World::TryRandomBelow(std::uint64_t bound) {
    std::uint64_t out{};
    DETENT_TRY(detail::Check(detent_world_random_below(GetNative(), bound, &out)));
    return out;
}

inline std::int64_t World::RandomIntRange(Integer low, Integer high) {
    return TryRandomIntRange(low, high).Value();
}

inline Result<std::int64_t> World::TryRandomIntRange(Integer low, Integer high) {
    std::int64_t out{};
    DETENT_TRY(detail::Check(detent_world_random_int_range(GetNative(), low, high, &out)));
    return out;
}

inline Fix128 World::RandomFix128() {
    return TryRandomFix128().Value();
}

inline Result<Fix128> World::TryRandomFix128() {
    Fix128 out{};
    DETENT_TRY(detail::Check(detent_world_random_fix128(GetNative(), detail::As<DetentFix128>(&out))));
    return out;
}

inline Fix128 World::RandomFix128Range(const Fix128& low, const Fix128& high) {
    return TryRandomFix128Range(low, high).Value();
}

inline Result<Fix128> World::TryRandomFix128Range(const Fix128& low, const Fix128& high) {
    Fix128 out{};
    DETENT_TRY(detail::Check(detent_world_random_fix128_range(GetNative(), detail::BitCast<DetentFix128>(low),
            detail::BitCast<DetentFix128>(high), detail::As<DetentFix128>(&out))));
    return out;
}

inline Vec3 World::RandomUnitVector() {
    return TryRandomUnitVector().Value();
}

inline Result<Vec3> World::TryRandomUnitVector() {
    Vec3 out{};
    DETENT_TRY(detail::Check(detent_world_random_unit_vector(GetNative(), detail::As<DetentVec3>(&out))));
    return out;
}

inline Quat World::RandomRotation() {
    return TryRandomRotation().Value();
}

inline Result<Quat> World::TryRandomRotation() {
    Quat out{};
    DETENT_TRY(detail::Check(detent_world_random_rotation(GetNative(), detail::As<DetentQuat>(&out))));
    return out;
}

inline Body World::CreateBody(const BodyDef& def) {
    return TryCreateBody(def).Value();
}

inline Result<Body> World::TryCreateBody(const BodyDef& def) {
    const auto nativeDef = def.ToNative();
    BodyHandle out{};
    DETENT_TRY(detail::Check(detent_world_create_body(GetNative(), &nativeDef, detail::As<DetentBody>(&out))));
    return Body(GetNative(), out);
}

inline std::uint32_t World::GetBodyCount() const {
    return TryGetBodyCount().Value();
}

inline Result<std::uint32_t> World::TryGetBodyCount() const {
    std::uint32_t out{};
    DETENT_TRY(detail::Check(detent_world_get_body_count(GetNative(), &out)));
    return out;
}

inline std::vector<Body> World::GetBodies() const {
    return TryGetBodies().Value();
}

inline Result<std::vector<Body>> World::TryGetBodies() const {
    std::vector<BodyHandle> out;
    DETENT_TRY(TryGetBodies(out));
    return detail::BindAll<Body>(GetNative(), out);
}

inline std::size_t World::GetBodies(Buffer<BodyHandle> out) const {
    return TryGetBodies(out).Value();
}

inline Result<std::size_t> World::TryGetBodies(Buffer<BodyHandle> out) const {
    return detail::Fill(out, [&](BodyHandle* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_world_get_bodies(GetNative(), detail::As<DetentBody>(outElements), outCapacity,
                sizeof(BodyHandle), outCount);
    });
}

inline std::vector<Body> World::GetMovingBodies() const {
    return TryGetMovingBodies().Value();
}

inline Result<std::vector<Body>> World::TryGetMovingBodies() const {
    std::vector<BodyHandle> out;
    DETENT_TRY(TryGetMovingBodies(out));
    return detail::BindAll<Body>(GetNative(), out);
}

inline std::size_t World::GetMovingBodies(Buffer<BodyHandle> out) const {
    return TryGetMovingBodies(out).Value();
}

inline Result<std::size_t> World::TryGetMovingBodies(Buffer<BodyHandle> out) const {
    return detail::Fill(out, [&](BodyHandle* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_world_get_moving_bodies(GetNative(), detail::As<DetentBody>(outElements), outCapacity,
                sizeof(BodyHandle), outCount);
    });
}

inline std::vector<BodyState> World::GetBodyStates(Many<Body> bodies) const {
    return TryGetBodyStates(bodies).Value();
}

inline Result<std::vector<BodyState>> World::TryGetBodyStates(Many<Body> bodies) const {
    std::vector<BodyState> out;
    DETENT_TRY(TryGetBodyStates(bodies, out));
    return out;
}

inline std::size_t World::GetBodyStates(Many<Body> bodies, Buffer<BodyState> out) const {
    return TryGetBodyStates(bodies, out).Value();
}

inline Result<std::size_t> World::TryGetBodyStates(Many<Body> bodies, Buffer<BodyState> out) const {
    std::vector<BodyHandle> nativeBodiesStorage;
    const auto nativeBodies = detail::Gather("bodies", bodies, GetNative(), nativeBodiesStorage);
    DETENT_TRY(nativeBodies);
    if (out.Resizable != nullptr) {
        out.Resizable->reserve(nativeBodies->size());
    }
    return detail::Fill(out, [&](BodyState* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_world_get_body_states(GetNative(), detail::As<DetentBody>(nativeBodies->data()),
                nativeBodies->size(), detail::As<DetentBodyState>(outElements), outCapacity, sizeof(BodyState),
                outCount);
    });
}

inline std::vector<Pose> World::GetBodyPoses(Many<Body> bodies) const {
    return TryGetBodyPoses(bodies).Value();
}

inline Result<std::vector<Pose>> World::TryGetBodyPoses(Many<Body> bodies) const {
    std::vector<Pose> out;
    DETENT_TRY(TryGetBodyPoses(bodies, out));
    return out;
}

inline std::size_t World::GetBodyPoses(Many<Body> bodies, Buffer<Pose> out) const {
    return TryGetBodyPoses(bodies, out).Value();
}

inline Result<std::size_t> World::TryGetBodyPoses(Many<Body> bodies, Buffer<Pose> out) const {
    std::vector<BodyHandle> nativeBodiesStorage;
    const auto nativeBodies = detail::Gather("bodies", bodies, GetNative(), nativeBodiesStorage);
    DETENT_TRY(nativeBodies);
    if (out.Resizable != nullptr) {
        out.Resizable->reserve(nativeBodies->size());
    }
    return detail::Fill(out, [&](Pose* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_world_get_body_poses(GetNative(), detail::As<DetentBody>(nativeBodies->data()),
                nativeBodies->size(), detail::As<DetentPose>(outElements), outCapacity, sizeof(Pose), outCount);
    });
}

inline std::vector<std::uint64_t> World::GetBodyUserData(Many<Body> bodies) const {
    return TryGetBodyUserData(bodies).Value();
}

inline Result<std::vector<std::uint64_t>> World::TryGetBodyUserData(Many<Body> bodies) const {
    std::vector<std::uint64_t> out;
    DETENT_TRY(TryGetBodyUserData(bodies, out));
    return out;
}

inline std::size_t World::GetBodyUserData(Many<Body> bodies, Buffer<std::uint64_t> out) const {
    return TryGetBodyUserData(bodies, out).Value();
}

inline Result<std::size_t> World::TryGetBodyUserData(Many<Body> bodies, Buffer<std::uint64_t> out) const {
    std::vector<BodyHandle> nativeBodiesStorage;
    const auto nativeBodies = detail::Gather("bodies", bodies, GetNative(), nativeBodiesStorage);
    DETENT_TRY(nativeBodies);
    if (out.Resizable != nullptr) {
        out.Resizable->reserve(nativeBodies->size());
    }
    return detail::Fill(out, [&](std::uint64_t* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_world_get_body_user_data(GetNative(), detail::As<DetentBody>(nativeBodies->data()),
                nativeBodies->size(), outElements, outCapacity, sizeof(std::uint64_t), outCount);
    });
}

inline void World::SetBodyStates(Many<Body> bodies, Span<const BodyState> states) {
    TrySetBodyStates(bodies, states).Value();
}

inline Result<void> World::TrySetBodyStates(Many<Body> bodies, Span<const BodyState> states) {
    std::vector<BodyHandle> nativeBodiesStorage;
    const auto nativeBodies = detail::Gather("bodies", bodies, GetNative(), nativeBodiesStorage);
    DETENT_TRY(nativeBodies);
    return detail::Check(detent_world_set_body_states(GetNative(), detail::As<DetentBody>(nativeBodies->data()),
            nativeBodies->size(), detail::As<DetentBodyState>(states.data()), states.size(), sizeof(BodyState)));
}

inline void World::SetBodyPoses(Many<Body> bodies, Span<const Pose> poses) {
    TrySetBodyPoses(bodies, poses).Value();
}

inline Result<void> World::TrySetBodyPoses(Many<Body> bodies, Span<const Pose> poses) {
    std::vector<BodyHandle> nativeBodiesStorage;
    const auto nativeBodies = detail::Gather("bodies", bodies, GetNative(), nativeBodiesStorage);
    DETENT_TRY(nativeBodies);
    return detail::Check(detent_world_set_body_poses(GetNative(), detail::As<DetentBody>(nativeBodies->data()),
            nativeBodies->size(), detail::As<DetentPose>(poses.data()), poses.size()));
}

inline void World::SetKinematicTargets(Many<Body> bodies, Span<const Pose> targets) {
    TrySetKinematicTargets(bodies, targets).Value();
}

inline Result<void> World::TrySetKinematicTargets(Many<Body> bodies, Span<const Pose> targets) {
    std::vector<BodyHandle> nativeBodiesStorage;
    const auto nativeBodies = detail::Gather("bodies", bodies, GetNative(), nativeBodiesStorage);
    DETENT_TRY(nativeBodies);
    return detail::Check(detent_world_set_kinematic_targets(GetNative(), detail::As<DetentBody>(nativeBodies->data()),
            nativeBodies->size(), detail::As<DetentPose>(targets.data()), targets.size()));
}

inline std::uint32_t World::GetColliderCount() const {
    return TryGetColliderCount().Value();
}

inline Result<std::uint32_t> World::TryGetColliderCount() const {
    std::uint32_t out{};
    DETENT_TRY(detail::Check(detent_world_get_collider_count(GetNative(), &out)));
    return out;
}

inline std::vector<Collider> World::GetColliders() const {
    return TryGetColliders().Value();
}

inline Result<std::vector<Collider>> World::TryGetColliders() const {
    std::vector<ColliderHandle> out;
    DETENT_TRY(TryGetColliders(out));
    return detail::BindAll<Collider>(GetNative(), out);
}

inline std::size_t World::GetColliders(Buffer<ColliderHandle> out) const {
    return TryGetColliders(out).Value();
}

inline Result<std::size_t> World::TryGetColliders(Buffer<ColliderHandle> out) const {
    return detail::Fill(out, [&](ColliderHandle* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_world_get_colliders(GetNative(), detail::As<DetentCollider>(outElements), outCapacity,
                sizeof(ColliderHandle), outCount);
    });
}

inline void World::SetMaterial(std::uint32_t number, const Material& material) {
    TrySetMaterial(number, material).Value();
}

inline Result<void> World::TrySetMaterial(std::uint32_t number, const Material& material) {
    const auto nativeMaterial = material.ToNative();
    return detail::Check(detent_world_set_material(GetNative(), number, &nativeMaterial));
}

inline bool World::HasMaterial(std::uint32_t number) const {
    return TryHasMaterial(number).Value();
}

inline Result<bool> World::TryHasMaterial(std::uint32_t number) const {
    bool out{};
    DETENT_TRY(detail::Check(detent_world_has_material(GetNative(), number, detail::As<DetentBool>(&out))));
    return out;
}

inline Material World::GetMaterial(std::uint32_t number) const {
    return TryGetMaterial(number).Value();
}

inline Result<Material> World::TryGetMaterial(std::uint32_t number) const {
    DetentMaterial out{};
    DETENT_TRY(detail::Check(detent_world_get_material(GetNative(), number, &out, sizeof out)));
    return Material(out);
}

inline void World::RemoveMaterial(std::uint32_t number) {
    TryRemoveMaterial(number).Value();
}

inline Result<void> World::TryRemoveMaterial(std::uint32_t number) {
    return detail::Check(detent_world_remove_material(GetNative(), number));
}

inline std::vector<std::uint32_t> World::GetMaterials() const {
    return TryGetMaterials().Value();
}

inline Result<std::vector<std::uint32_t>> World::TryGetMaterials() const {
    std::vector<std::uint32_t> out;
    DETENT_TRY(TryGetMaterials(out));
    return out;
}

inline std::size_t World::GetMaterials(Buffer<std::uint32_t> out) const {
    return TryGetMaterials(out).Value();
}

inline Result<std::size_t> World::TryGetMaterials(Buffer<std::uint32_t> out) const {
    return detail::Fill(out, [&](std::uint32_t* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_world_get_materials(GetNative(), outElements, outCapacity, sizeof(std::uint32_t), outCount);
    });
}

inline void World::SetMaterialPair(std::uint32_t first, std::uint32_t second, const MaterialPair& pair) {
    TrySetMaterialPair(first, second, pair).Value();
}

inline Result<void> World::TrySetMaterialPair(std::uint32_t first, std::uint32_t second, const MaterialPair& pair) {
    const auto nativePair = pair.ToNative();
    return detail::Check(detent_world_set_material_pair(GetNative(), first, second, &nativePair));
}

inline bool World::HasMaterialPair(std::uint32_t first, std::uint32_t second) const {
    return TryHasMaterialPair(first, second).Value();
}

inline Result<bool> World::TryHasMaterialPair(std::uint32_t first, std::uint32_t second) const {
    bool out{};
    DETENT_TRY(detail::Check(detent_world_has_material_pair(GetNative(), first, second, detail::As<DetentBool>(&out))));
    return out;
}

inline MaterialPair World::GetMaterialPair(std::uint32_t first, std::uint32_t second) const {
    return TryGetMaterialPair(first, second).Value();
}

inline Result<MaterialPair> World::TryGetMaterialPair(std::uint32_t first, std::uint32_t second) const {
    DetentMaterialPair out{};
    DETENT_TRY(detail::Check(detent_world_get_material_pair(GetNative(), first, second, &out, sizeof out)));
    return MaterialPair(out);
}

inline void World::RemoveMaterialPair(std::uint32_t first, std::uint32_t second) {
    TryRemoveMaterialPair(first, second).Value();
}

inline Result<void> World::TryRemoveMaterialPair(std::uint32_t first, std::uint32_t second) {
    return detail::Check(detent_world_remove_material_pair(GetNative(), first, second));
}

inline std::vector<MaterialNumbers> World::GetMaterialPairs() const {
    return TryGetMaterialPairs().Value();
}

inline Result<std::vector<MaterialNumbers>> World::TryGetMaterialPairs() const {
    std::vector<MaterialNumbers> out;
    DETENT_TRY(TryGetMaterialPairs(out));
    return out;
}

inline std::size_t World::GetMaterialPairs(Buffer<MaterialNumbers> out) const {
    return TryGetMaterialPairs(out).Value();
}

inline Result<std::size_t> World::TryGetMaterialPairs(Buffer<MaterialNumbers> out) const {
    return detail::Fill(out, [&](MaterialNumbers* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_world_get_material_pairs(GetNative(), detail::As<DetentMaterialNumbers>(outElements), outCapacity,
                sizeof(MaterialNumbers), outCount);
    });
}

inline std::uint32_t World::GetAwakeBodyCount() const {
    return TryGetAwakeBodyCount().Value();
}

inline Result<std::uint32_t> World::TryGetAwakeBodyCount() const {
    std::uint32_t out{};
    DETENT_TRY(detail::Check(detent_world_get_awake_body_count(GetNative(), &out)));
    return out;
}

inline std::vector<Event> World::GetEvents() const {
    return TryGetEvents().Value();
}

inline Result<std::vector<Event>> World::TryGetEvents() const {
    std::vector<Event> out;
    DETENT_TRY(TryGetEvents(out));
    return out;
}

inline std::size_t World::GetEvents(Buffer<Event> out) const {
    return TryGetEvents(out).Value();
}

inline Result<std::size_t> World::TryGetEvents(Buffer<Event> out) const {
    return detail::Fill(out, [&](Event* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_world_get_events(GetNative(), detail::As<DetentEvent>(outElements), outCapacity, sizeof(Event),
                outCount);
    });
}

inline StepPause World::BeginStep() {
    return TryBeginStep().Value();
}

inline Result<StepPause> World::TryBeginStep() {
    StepPause out{};
    DETENT_TRY(detail::Check(detent_world_begin_step(GetNative(), detail::As<DetentStepPause>(&out), sizeof out)));
    return out;
}

inline std::vector<StepContact> World::GetStepContacts() const {
    return TryGetStepContacts().Value();
}

inline Result<std::vector<StepContact>> World::TryGetStepContacts() const {
    std::vector<StepContact> out;
    DETENT_TRY(TryGetStepContacts(out));
    return out;
}

inline std::size_t World::GetStepContacts(Buffer<StepContact> out) const {
    return TryGetStepContacts(out).Value();
}

inline Result<std::size_t> World::TryGetStepContacts(Buffer<StepContact> out) const {
    return detail::Fill(out, [&](StepContact* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_world_get_step_contacts(GetNative(), detail::As<DetentStepContact>(outElements), outCapacity,
                sizeof(StepContact), outCount);
    });
}

inline void World::SetStepContacts(Span<const StepContact> contacts) {
    TrySetStepContacts(contacts).Value();
}

inline Result<void> World::TrySetStepContacts(Span<const StepContact> contacts) {
    return detail::Check(detent_world_set_step_contacts(GetNative(), detail::As<DetentStepContact>(contacts.data()),
            contacts.size(), sizeof(StepContact)));
}

inline Field World::CreateField(const FieldDef& def) {
    return TryCreateField(def).Value();
}

inline Result<Field> World::TryCreateField(const FieldDef& def) {
    const auto nativeDef = def.ToNative();
    FieldHandle out{};
    DETENT_TRY(detail::Check(detent_world_create_field(GetNative(), &nativeDef, detail::As<DetentField>(&out))));
    return Field(GetNative(), out);
}

inline Field World::CreateFieldForBodies(Many<Body> bodies, const FieldDef& def) {
    return TryCreateFieldForBodies(bodies, def).Value();
}

inline Result<Field> World::TryCreateFieldForBodies(Many<Body> bodies, const FieldDef& def) {
    std::vector<BodyHandle> nativeBodiesStorage;
    const auto nativeBodies = detail::Gather("bodies", bodies, GetNative(), nativeBodiesStorage);
    DETENT_TRY(nativeBodies);
    const auto nativeDef = def.ToNative();
    FieldHandle out{};
    DETENT_TRY(detail::Check(detent_world_create_field_for_bodies(GetNative(),
            detail::As<DetentBody>(nativeBodies->data()), nativeBodies->size(), &nativeDef,
            detail::As<DetentField>(&out))));
    return Field(GetNative(), out);
}

inline std::uint32_t World::GetFieldCount() const {
    return TryGetFieldCount().Value();
}

inline Result<std::uint32_t> World::TryGetFieldCount() const {
    std::uint32_t out{};
    DETENT_TRY(detail::Check(detent_world_get_field_count(GetNative(), &out)));
    return out;
}

inline std::vector<Field> World::GetFields() const {
    return TryGetFields().Value();
}

inline Result<std::vector<Field>> World::TryGetFields() const {
    std::vector<FieldHandle> out;
    DETENT_TRY(TryGetFields(out));
    return detail::BindAll<Field>(GetNative(), out);
}

inline std::size_t World::GetFields(Buffer<FieldHandle> out) const {
    return TryGetFields(out).Value();
}

inline Result<std::size_t> World::TryGetFields(Buffer<FieldHandle> out) const {
    return detail::Fill(out, [&](FieldHandle* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_world_get_fields(GetNative(), detail::As<DetentField>(outElements), outCapacity,
                sizeof(FieldHandle), outCount);
    });
}

inline JointDef World::GetJointDefAt(JointType jointType, Body bodyA, Body bodyB, const Vec3& point,
        const Vec3& axis) const {
    return TryGetJointDefAt(jointType, bodyA, bodyB, point, axis).Value();
}

inline Result<JointDef> World::TryGetJointDefAt(JointType jointType, Body bodyA, Body bodyB, const Vec3& point,
        const Vec3& axis) const {
    DETENT_TRY(detail::CheckWorld("bodyA", bodyA, GetNative()));
    DETENT_TRY(detail::CheckWorld("bodyB", bodyB, GetNative()));
    DetentJointDef out{};
    DETENT_TRY(detail::Check(detent_world_get_joint_def_at(GetNative(), detail::BitCast<DetentJointType>(jointType),
            detail::BitCast<DetentBody>(bodyA.GetHandle()), detail::BitCast<DetentBody>(bodyB.GetHandle()),
            detail::As<DetentVec3>(&point), detail::As<DetentVec3>(&axis), &out, sizeof out)));
    return JointDef(out);
}

inline Joint World::CreateJoint(const JointDef& def) {
    return TryCreateJoint(def).Value();
}

inline Result<Joint> World::TryCreateJoint(const JointDef& def) {
    const auto nativeDef = def.ToNative();
    JointHandle out{};
    DETENT_TRY(detail::Check(detent_world_create_joint(GetNative(), &nativeDef, detail::As<DetentJoint>(&out))));
    return Joint(GetNative(), out);
}

inline std::uint32_t World::GetJointCount() const {
    return TryGetJointCount().Value();
}

inline Result<std::uint32_t> World::TryGetJointCount() const {
    std::uint32_t out{};
    DETENT_TRY(detail::Check(detent_world_get_joint_count(GetNative(), &out)));
    return out;
}

inline std::vector<Joint> World::GetJoints() const {
    return TryGetJoints().Value();
}

inline Result<std::vector<Joint>> World::TryGetJoints() const {
    std::vector<JointHandle> out;
    DETENT_TRY(TryGetJoints(out));
    return detail::BindAll<Joint>(GetNative(), out);
}

inline std::size_t World::GetJoints(Buffer<JointHandle> out) const {
    return TryGetJoints(out).Value();
}

inline Result<std::size_t> World::TryGetJoints(Buffer<JointHandle> out) const {
    return detail::Fill(out, [&](JointHandle* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_world_get_joints(GetNative(), detail::As<DetentJoint>(outElements), outCapacity,
                sizeof(JointHandle), outCount);
    });
}

inline Character World::CreateCharacter(const CharacterDef& def) {
    return TryCreateCharacter(def).Value();
}

inline Result<Character> World::TryCreateCharacter(const CharacterDef& def) {
    const auto nativeDef = def.ToNative();
    CharacterHandle out{};
    DETENT_TRY(detail::Check(detent_world_create_character(GetNative(), &nativeDef,
            detail::As<DetentCharacter>(&out))));
    return Character(GetNative(), out);
}

inline std::uint32_t World::GetCharacterCount() const {
    return TryGetCharacterCount().Value();
}

inline Result<std::uint32_t> World::TryGetCharacterCount() const {
    std::uint32_t out{};
    DETENT_TRY(detail::Check(detent_world_get_character_count(GetNative(), &out)));
    return out;
}

inline std::vector<Character> World::GetCharacters() const {
    return TryGetCharacters().Value();
}

inline Result<std::vector<Character>> World::TryGetCharacters() const {
    std::vector<CharacterHandle> out;
    DETENT_TRY(TryGetCharacters(out));
    return detail::BindAll<Character>(GetNative(), out);
}

inline std::size_t World::GetCharacters(Buffer<CharacterHandle> out) const {
    return TryGetCharacters(out).Value();
}

inline Result<std::size_t> World::TryGetCharacters(Buffer<CharacterHandle> out) const {
    return detail::Fill(out, [&](CharacterHandle* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_world_get_characters(GetNative(), detail::As<DetentCharacter>(outElements), outCapacity,
                sizeof(CharacterHandle), outCount);
    });
}

inline Vehicle World::CreateVehicle(Span<const WheelDef> wheels, Span<const AxleDef> axles, const VehicleDef& def) {
    return TryCreateVehicle(wheels, axles, def).Value();
}

inline Result<Vehicle> World::TryCreateVehicle(Span<const WheelDef> wheels, Span<const AxleDef> axles,
        const VehicleDef& def) {
    const auto nativeWheels = detail::EachToNative(wheels);
    const auto nativeAxles = detail::EachToNative(axles);
    const auto nativeDef = def.ToNative();
    VehicleHandle out{};
    DETENT_TRY(detail::Check(detent_world_create_vehicle(GetNative(), nativeWheels.data(), nativeWheels.size(),
            sizeof(DetentWheelDef), nativeAxles.data(), nativeAxles.size(), sizeof(DetentAxleDef), &nativeDef,
            detail::As<DetentVehicle>(&out))));
    return Vehicle(GetNative(), out);
}

inline Vehicle World::CreateCar(Body chassis, const Vec3& forward, const Vec3& up) {
    return TryCreateCar(chassis, forward, up).Value();
}

inline Result<Vehicle> World::TryCreateCar(Body chassis, const Vec3& forward, const Vec3& up) {
    DETENT_TRY(detail::CheckWorld("chassis", chassis, GetNative()));
    VehicleHandle out{};
    DETENT_TRY(detail::Check(detent_world_create_car(GetNative(), detail::BitCast<DetentBody>(chassis.GetHandle()),
            detail::As<DetentVec3>(&forward), detail::As<DetentVec3>(&up), detail::As<DetentVehicle>(&out))));
    return Vehicle(GetNative(), out);
}

inline std::uint32_t World::GetVehicleCount() const {
    return TryGetVehicleCount().Value();
}

inline Result<std::uint32_t> World::TryGetVehicleCount() const {
    std::uint32_t out{};
    DETENT_TRY(detail::Check(detent_world_get_vehicle_count(GetNative(), &out)));
    return out;
}

inline std::vector<Vehicle> World::GetVehicles() const {
    return TryGetVehicles().Value();
}

inline Result<std::vector<Vehicle>> World::TryGetVehicles() const {
    std::vector<VehicleHandle> out;
    DETENT_TRY(TryGetVehicles(out));
    return detail::BindAll<Vehicle>(GetNative(), out);
}

inline std::size_t World::GetVehicles(Buffer<VehicleHandle> out) const {
    return TryGetVehicles(out).Value();
}

inline Result<std::size_t> World::TryGetVehicles(Buffer<VehicleHandle> out) const {
    return detail::Fill(out, [&](VehicleHandle* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_world_get_vehicles(GetNative(), detail::As<DetentVehicle>(outElements), outCapacity,
                sizeof(VehicleHandle), outCount);
    });
}

inline Ragdoll World::CreateRagdoll(const Skeleton& skeleton, const RagdollDef& def) {
    return TryCreateRagdoll(skeleton, def).Value();
}

inline Result<Ragdoll> World::TryCreateRagdoll(const Skeleton& skeleton, const RagdollDef& def) {
    const auto nativeDef = def.ToNative();
    RagdollHandle out{};
    DETENT_TRY(detail::Check(detent_world_create_ragdoll(GetNative(), skeleton.GetNative(), &nativeDef,
            detail::As<DetentRagdoll>(&out))));
    return Ragdoll(GetNative(), out);
}

inline std::uint32_t World::GetRagdollCount() const {
    return TryGetRagdollCount().Value();
}

inline Result<std::uint32_t> World::TryGetRagdollCount() const {
    std::uint32_t out{};
    DETENT_TRY(detail::Check(detent_world_get_ragdoll_count(GetNative(), &out)));
    return out;
}

inline std::vector<Ragdoll> World::GetRagdolls() const {
    return TryGetRagdolls().Value();
}

inline Result<std::vector<Ragdoll>> World::TryGetRagdolls() const {
    std::vector<RagdollHandle> out;
    DETENT_TRY(TryGetRagdolls(out));
    return detail::BindAll<Ragdoll>(GetNative(), out);
}

inline std::size_t World::GetRagdolls(Buffer<RagdollHandle> out) const {
    return TryGetRagdolls(out).Value();
}

inline Result<std::size_t> World::TryGetRagdolls(Buffer<RagdollHandle> out) const {
    return detail::Fill(out, [&](RagdollHandle* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_world_get_ragdolls(GetNative(), detail::As<DetentRagdoll>(outElements), outCapacity,
                sizeof(RagdollHandle), outCount);
    });
}

inline Clip World::CreateClip(Span<const Keyframe> keyframes, const ClipDef& def) {
    return TryCreateClip(keyframes, def).Value();
}

inline Result<Clip> World::TryCreateClip(Span<const Keyframe> keyframes, const ClipDef& def) {
    const auto nativeDef = def.ToNative();
    ClipHandle out{};
    DETENT_TRY(detail::Check(detent_world_create_clip(GetNative(), detail::As<DetentKeyframe>(keyframes.data()),
            keyframes.size(), sizeof(Keyframe), &nativeDef, detail::As<DetentClip>(&out))));
    return Clip(GetNative(), out);
}

inline std::uint32_t World::GetClipCount() const {
    return TryGetClipCount().Value();
}

inline Result<std::uint32_t> World::TryGetClipCount() const {
    std::uint32_t out{};
    DETENT_TRY(detail::Check(detent_world_get_clip_count(GetNative(), &out)));
    return out;
}

inline std::vector<Clip> World::GetClips() const {
    return TryGetClips().Value();
}

inline Result<std::vector<Clip>> World::TryGetClips() const {
    std::vector<ClipHandle> out;
    DETENT_TRY(TryGetClips(out));
    return detail::BindAll<Clip>(GetNative(), out);
}

inline std::size_t World::GetClips(Buffer<ClipHandle> out) const {
    return TryGetClips(out).Value();
}

inline Result<std::size_t> World::TryGetClips(Buffer<ClipHandle> out) const {
    return detail::Fill(out, [&](ClipHandle* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_world_get_clips(GetNative(), detail::As<DetentClip>(outElements), outCapacity, sizeof(ClipHandle),
                outCount);
    });
}

inline std::optional<Hit> World::CastRay(const Ray& ray, const QueryFilter& filter, Many<Body> ignoredBodies) const {
    return TryCastRay(ray, filter, ignoredBodies).Value();
}

inline Result<std::optional<Hit>> World::TryCastRay(const Ray& ray, const QueryFilter& filter,
        Many<Body> ignoredBodies) const {
    const auto nativeFilter = filter.ToNative();
    std::vector<BodyHandle> nativeIgnoredBodiesStorage;
    const auto nativeIgnoredBodies = detail::Gather("ignoredBodies", ignoredBodies, GetNative(),
            nativeIgnoredBodiesStorage);
    DETENT_TRY(nativeIgnoredBodies);
    DetentBool outFound = 0;
    Hit out{};
    DETENT_TRY(detail::Check(detent_world_cast_ray(GetNative(), detail::As<DetentRay>(&ray), &nativeFilter,
            detail::As<DetentBody>(nativeIgnoredBodies->data()), nativeIgnoredBodies->size(),
            detail::As<DetentHit>(&out), sizeof out, &outFound)));
    return outFound != 0 ? std::optional<Hit>(out) : std::nullopt;
}

inline bool World::CastRayAny(const Ray& ray, const QueryFilter& filter, Many<Body> ignoredBodies) const {
    return TryCastRayAny(ray, filter, ignoredBodies).Value();
}

inline Result<bool> World::TryCastRayAny(const Ray& ray, const QueryFilter& filter, Many<Body> ignoredBodies) const {
    const auto nativeFilter = filter.ToNative();
    std::vector<BodyHandle> nativeIgnoredBodiesStorage;
    const auto nativeIgnoredBodies = detail::Gather("ignoredBodies", ignoredBodies, GetNative(),
            nativeIgnoredBodiesStorage);
    DETENT_TRY(nativeIgnoredBodies);
    bool out{};
    DETENT_TRY(detail::Check(detent_world_cast_ray_any(GetNative(), detail::As<DetentRay>(&ray), &nativeFilter,
            detail::As<DetentBody>(nativeIgnoredBodies->data()), nativeIgnoredBodies->size(),
            detail::As<DetentBool>(&out))));
    return out;
}

inline std::vector<Hit> World::CastRayAll(const Ray& ray, const QueryFilter& filter, Many<Body> ignoredBodies) const {
    return TryCastRayAll(ray, filter, ignoredBodies).Value();
}

inline Result<std::vector<Hit>> World::TryCastRayAll(const Ray& ray, const QueryFilter& filter,
        Many<Body> ignoredBodies) const {
    std::vector<Hit> out;
    DETENT_TRY(TryCastRayAll(ray, out, filter, ignoredBodies));
    return out;
}

inline std::size_t World::CastRayAll(const Ray& ray, Buffer<Hit> out, const QueryFilter& filter,
        Many<Body> ignoredBodies) const {
    return TryCastRayAll(ray, out, filter, ignoredBodies).Value();
}

inline Result<std::size_t> World::TryCastRayAll(const Ray& ray, Buffer<Hit> out, const QueryFilter& filter,
        Many<Body> ignoredBodies) const {
    const auto nativeFilter = filter.ToNative();
    std::vector<BodyHandle> nativeIgnoredBodiesStorage;
    const auto nativeIgnoredBodies = detail::Gather("ignoredBodies", ignoredBodies, GetNative(),
            nativeIgnoredBodiesStorage);
    DETENT_TRY(nativeIgnoredBodies);
    if (out.Resizable != nullptr) {
        out.Resizable->reserve(32);
    }
    return detail::Fill(out, [&](Hit* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_world_cast_ray_all(GetNative(), detail::As<DetentRay>(&ray), &nativeFilter,
                detail::As<DetentBody>(nativeIgnoredBodies->data()), nativeIgnoredBodies->size(),
                detail::As<DetentHit>(outElements), outCapacity, sizeof(Hit), outCount);
    });
}

inline std::vector<Hit> World::CastRays(Span<const Ray> rays, const QueryFilter& filter,
        Many<Body> ignoredBodies) const {
    return TryCastRays(rays, filter, ignoredBodies).Value();
}

inline Result<std::vector<Hit>> World::TryCastRays(Span<const Ray> rays, const QueryFilter& filter,
        Many<Body> ignoredBodies) const {
    std::vector<Hit> out;
    DETENT_TRY(TryCastRays(rays, out, filter, ignoredBodies));
    return out;
}

inline std::size_t World::CastRays(Span<const Ray> rays, Buffer<Hit> out, const QueryFilter& filter,
        Many<Body> ignoredBodies) const {
    return TryCastRays(rays, out, filter, ignoredBodies).Value();
}

inline Result<std::size_t> World::TryCastRays(Span<const Ray> rays, Buffer<Hit> out, const QueryFilter& filter,
        Many<Body> ignoredBodies) const {
    const auto nativeFilter = filter.ToNative();
    std::vector<BodyHandle> nativeIgnoredBodiesStorage;
    const auto nativeIgnoredBodies = detail::Gather("ignoredBodies", ignoredBodies, GetNative(),
            nativeIgnoredBodiesStorage);
    DETENT_TRY(nativeIgnoredBodies);
    if (out.Resizable != nullptr) {
        out.Resizable->reserve(rays.size());
    }
    return detail::Fill(out, [&](Hit* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_world_cast_rays(GetNative(), detail::As<DetentRay>(rays.data()), rays.size(), &nativeFilter,
                detail::As<DetentBody>(nativeIgnoredBodies->data()), nativeIgnoredBodies->size(),
                detail::As<DetentHit>(outElements), outCapacity, sizeof(Hit), outCount);
    });
}

inline std::optional<Hit> World::CastShape(const Shape& shape, const Quat& rotation, const Ray& path,
        const QueryFilter& filter, Many<Body> ignoredBodies) const {
    return TryCastShape(shape, rotation, path, filter, ignoredBodies).Value();
}

inline Result<std::optional<Hit>> World::TryCastShape(const Shape& shape, const Quat& rotation, const Ray& path,
        const QueryFilter& filter, Many<Body> ignoredBodies) const {
    const auto nativeFilter = filter.ToNative();
    std::vector<BodyHandle> nativeIgnoredBodiesStorage;
    const auto nativeIgnoredBodies = detail::Gather("ignoredBodies", ignoredBodies, GetNative(),
            nativeIgnoredBodiesStorage);
    DETENT_TRY(nativeIgnoredBodies);
    DetentBool outFound = 0;
    Hit out{};
    DETENT_TRY(detail::Check(detent_world_cast_shape(GetNative(), shape.GetNative(), detail::As<DetentQuat>(&rotation),
            detail::As<DetentRay>(&path), &nativeFilter, detail::As<DetentBody>(nativeIgnoredBodies->data()),
            nativeIgnoredBodies->size(), detail::As<DetentHit>(&out), sizeof out, &outFound)));
    return outFound != 0 ? std::optional<Hit>(out) : std::nullopt;
}

inline std::vector<Hit> World::CastShapeAll(const Shape& shape, const Quat& rotation, const Ray& path,
        const QueryFilter& filter, Many<Body> ignoredBodies) const {
    return TryCastShapeAll(shape, rotation, path, filter, ignoredBodies).Value();
}

inline Result<std::vector<Hit>> World::TryCastShapeAll(const Shape& shape, const Quat& rotation, const Ray& path,
        const QueryFilter& filter, Many<Body> ignoredBodies) const {
    std::vector<Hit> out;
    DETENT_TRY(TryCastShapeAll(shape, rotation, path, out, filter, ignoredBodies));
    return out;
}

inline std::size_t World::CastShapeAll(const Shape& shape, const Quat& rotation, const Ray& path, Buffer<Hit> out,
        const QueryFilter& filter, Many<Body> ignoredBodies) const {
    return TryCastShapeAll(shape, rotation, path, out, filter, ignoredBodies).Value();
}

inline Result<std::size_t> World::TryCastShapeAll(const Shape& shape, const Quat& rotation, const Ray& path,
        Buffer<Hit> out, const QueryFilter& filter, Many<Body> ignoredBodies) const {
    const auto nativeFilter = filter.ToNative();
    std::vector<BodyHandle> nativeIgnoredBodiesStorage;
    const auto nativeIgnoredBodies = detail::Gather("ignoredBodies", ignoredBodies, GetNative(),
            nativeIgnoredBodiesStorage);
    DETENT_TRY(nativeIgnoredBodies);
    if (out.Resizable != nullptr) {
        out.Resizable->reserve(32);
    }
    return detail::Fill(out, [&](Hit* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_world_cast_shape_all(GetNative(), shape.GetNative(), detail::As<DetentQuat>(&rotation),
                detail::As<DetentRay>(&path), &nativeFilter, detail::As<DetentBody>(nativeIgnoredBodies->data()),
                nativeIgnoredBodies->size(), detail::As<DetentHit>(outElements), outCapacity, sizeof(Hit), outCount);
    });
}

inline std::vector<Overlap> World::OverlapPoint(const Vec3& point, const QueryFilter& filter,
        Many<Body> ignoredBodies) const {
    return TryOverlapPoint(point, filter, ignoredBodies).Value();
}

inline Result<std::vector<Overlap>> World::TryOverlapPoint(const Vec3& point, const QueryFilter& filter,
        Many<Body> ignoredBodies) const {
    std::vector<Overlap> out;
    DETENT_TRY(TryOverlapPoint(point, out, filter, ignoredBodies));
    return out;
}

inline std::size_t World::OverlapPoint(const Vec3& point, Buffer<Overlap> out, const QueryFilter& filter,
        Many<Body> ignoredBodies) const {
    return TryOverlapPoint(point, out, filter, ignoredBodies).Value();
}

inline Result<std::size_t> World::TryOverlapPoint(const Vec3& point, Buffer<Overlap> out, const QueryFilter& filter,
        Many<Body> ignoredBodies) const {
    const auto nativeFilter = filter.ToNative();
    std::vector<BodyHandle> nativeIgnoredBodiesStorage;
    const auto nativeIgnoredBodies = detail::Gather("ignoredBodies", ignoredBodies, GetNative(),
            nativeIgnoredBodiesStorage);
    DETENT_TRY(nativeIgnoredBodies);
    if (out.Resizable != nullptr) {
        out.Resizable->reserve(32);
    }
    return detail::Fill(out, [&](Overlap* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_world_overlap_point(GetNative(), detail::As<DetentVec3>(&point), &nativeFilter,
                detail::As<DetentBody>(nativeIgnoredBodies->data()), nativeIgnoredBodies->size(),
                detail::As<DetentOverlap>(outElements), outCapacity, sizeof(Overlap), outCount);
    });
}

inline std::vector<Overlap> World::OverlapBox(const Vec3& min, const Vec3& max, const QueryFilter& filter,
        Many<Body> ignoredBodies) const {
    return TryOverlapBox(min, max, filter, ignoredBodies).Value();
}

inline Result<std::vector<Overlap>> World::TryOverlapBox(const Vec3& min, const Vec3& max, const QueryFilter& filter,
        Many<Body> ignoredBodies) const {
    std::vector<Overlap> out;
    DETENT_TRY(TryOverlapBox(min, max, out, filter, ignoredBodies));
    return out;
}

inline std::size_t World::OverlapBox(const Vec3& min, const Vec3& max, Buffer<Overlap> out, const QueryFilter& filter,
        Many<Body> ignoredBodies) const {
    return TryOverlapBox(min, max, out, filter, ignoredBodies).Value();
}

inline Result<std::size_t> World::TryOverlapBox(const Vec3& min, const Vec3& max, Buffer<Overlap> out,
        const QueryFilter& filter, Many<Body> ignoredBodies) const {
    const auto nativeFilter = filter.ToNative();
    std::vector<BodyHandle> nativeIgnoredBodiesStorage;
    const auto nativeIgnoredBodies = detail::Gather("ignoredBodies", ignoredBodies, GetNative(),
            nativeIgnoredBodiesStorage);
    DETENT_TRY(nativeIgnoredBodies);
    if (out.Resizable != nullptr) {
        out.Resizable->reserve(32);
    }
    return detail::Fill(out, [&](Overlap* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_world_overlap_box(GetNative(), detail::As<DetentVec3>(&min), detail::As<DetentVec3>(&max),
                &nativeFilter, detail::As<DetentBody>(nativeIgnoredBodies->data()), nativeIgnoredBodies->size(),
                detail::As<DetentOverlap>(outElements), outCapacity, sizeof(Overlap), outCount);
    });
}

inline std::vector<Overlap> World::OverlapShape(const Shape& shape, const Pose& pose, const QueryFilter& filter,
        Many<Body> ignoredBodies) const {
    return TryOverlapShape(shape, pose, filter, ignoredBodies).Value();
}

inline Result<std::vector<Overlap>> World::TryOverlapShape(const Shape& shape, const Pose& pose,
        const QueryFilter& filter, Many<Body> ignoredBodies) const {
    std::vector<Overlap> out;
    DETENT_TRY(TryOverlapShape(shape, pose, out, filter, ignoredBodies));
    return out;
}

inline std::size_t World::OverlapShape(const Shape& shape, const Pose& pose, Buffer<Overlap> out,
        const QueryFilter& filter, Many<Body> ignoredBodies) const {
    return TryOverlapShape(shape, pose, out, filter, ignoredBodies).Value();
}

inline Result<std::size_t> World::TryOverlapShape(const Shape& shape, const Pose& pose, Buffer<Overlap> out,
        const QueryFilter& filter, Many<Body> ignoredBodies) const {
    const auto nativeFilter = filter.ToNative();
    std::vector<BodyHandle> nativeIgnoredBodiesStorage;
    const auto nativeIgnoredBodies = detail::Gather("ignoredBodies", ignoredBodies, GetNative(),
            nativeIgnoredBodiesStorage);
    DETENT_TRY(nativeIgnoredBodies);
    if (out.Resizable != nullptr) {
        out.Resizable->reserve(32);
    }
    return detail::Fill(out, [&](Overlap* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_world_overlap_shape(GetNative(), shape.GetNative(), detail::As<DetentPose>(&pose), &nativeFilter,
                detail::As<DetentBody>(nativeIgnoredBodies->data()), nativeIgnoredBodies->size(),
                detail::As<DetentOverlap>(outElements), outCapacity, sizeof(Overlap), outCount);
    });
}

inline std::optional<Hit> World::GetClosestPoint(const Vec3& point, const Fix128& maxDistance,
        const QueryFilter& filter, Many<Body> ignoredBodies) const {
    return TryGetClosestPoint(point, maxDistance, filter, ignoredBodies).Value();
}

inline Result<std::optional<Hit>> World::TryGetClosestPoint(const Vec3& point, const Fix128& maxDistance,
        const QueryFilter& filter, Many<Body> ignoredBodies) const {
    const auto nativeFilter = filter.ToNative();
    std::vector<BodyHandle> nativeIgnoredBodiesStorage;
    const auto nativeIgnoredBodies = detail::Gather("ignoredBodies", ignoredBodies, GetNative(),
            nativeIgnoredBodiesStorage);
    DETENT_TRY(nativeIgnoredBodies);
    DetentBool outFound = 0;
    Hit out{};
    DETENT_TRY(detail::Check(detent_world_get_closest_point(GetNative(), detail::As<DetentVec3>(&point),
            detail::BitCast<DetentFix128>(maxDistance), &nativeFilter,
            detail::As<DetentBody>(nativeIgnoredBodies->data()), nativeIgnoredBodies->size(),
            detail::As<DetentHit>(&out), sizeof out, &outFound)));
    return outFound != 0 ? std::optional<Hit>(out) : std::nullopt;
}

inline std::optional<Hit> World::GetClosestToShape(const Shape& shape, const Pose& pose, const Fix128& maxDistance,
        const QueryFilter& filter, Many<Body> ignoredBodies) const {
    return TryGetClosestToShape(shape, pose, maxDistance, filter, ignoredBodies).Value();
}

inline Result<std::optional<Hit>> World::TryGetClosestToShape(const Shape& shape, const Pose& pose,
        const Fix128& maxDistance, const QueryFilter& filter, Many<Body> ignoredBodies) const {
    const auto nativeFilter = filter.ToNative();
    std::vector<BodyHandle> nativeIgnoredBodiesStorage;
    const auto nativeIgnoredBodies = detail::Gather("ignoredBodies", ignoredBodies, GetNative(),
            nativeIgnoredBodiesStorage);
    DETENT_TRY(nativeIgnoredBodies);
    DetentBool outFound = 0;
    Hit out{};
    DETENT_TRY(detail::Check(detent_world_get_closest_to_shape(GetNative(), shape.GetNative(),
            detail::As<DetentPose>(&pose), detail::BitCast<DetentFix128>(maxDistance), &nativeFilter,
            detail::As<DetentBody>(nativeIgnoredBodies->data()), nativeIgnoredBodies->size(),
            detail::As<DetentHit>(&out), sizeof out, &outFound)));
    return outFound != 0 ? std::optional<Hit>(out) : std::nullopt;
}

inline Checkpoint World::CreateCheckpoint() const {
    return TryCreateCheckpoint().Value();
}

inline Result<Checkpoint> World::TryCreateCheckpoint() const {
    DetentCheckpoint out{};
    DETENT_TRY(detail::Check(detent_world_create_checkpoint(GetNative(), &out)));
    return Checkpoint(out);
}

inline void World::SaveCheckpoint(Checkpoint& checkpoint) const {
    TrySaveCheckpoint(checkpoint).Value();
}

inline Result<void> World::TrySaveCheckpoint(Checkpoint& checkpoint) const {
    return detail::Check(detent_world_save_checkpoint(GetNative(), checkpoint.GetNative()));
}

inline void World::RestoreCheckpoint(const Checkpoint& checkpoint) {
    TryRestoreCheckpoint(checkpoint).Value();
}

inline Result<void> World::TryRestoreCheckpoint(const Checkpoint& checkpoint) {
    return detail::Check(detent_world_restore_checkpoint(GetNative(), checkpoint.GetNative()));
}

inline std::vector<std::uint8_t> World::SaveSnapshot() const {
    return TrySaveSnapshot().Value();
}

inline Result<std::vector<std::uint8_t>> World::TrySaveSnapshot() const {
    std::vector<std::uint8_t> out;
    DETENT_TRY(TrySaveSnapshot(out));
    return out;
}

inline std::size_t World::SaveSnapshot(Buffer<std::uint8_t> out) const {
    return TrySaveSnapshot(out).Value();
}

inline Result<std::size_t> World::TrySaveSnapshot(Buffer<std::uint8_t> out) const {
    return detail::Fill(out, [&](std::uint8_t* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_world_save_snapshot(GetNative(), outElements, outCapacity, outCount);
    });
}

inline std::vector<std::uint8_t> World::SaveSnapshotWithAttachments(const Attachments& attachments) const {
    return TrySaveSnapshotWithAttachments(attachments).Value();
}

inline Result<std::vector<std::uint8_t>> World::TrySaveSnapshotWithAttachments(const Attachments& attachments) const {
    std::vector<std::uint8_t> out;
    DETENT_TRY(TrySaveSnapshotWithAttachments(attachments, out));
    return out;
}

inline std::size_t World::SaveSnapshotWithAttachments(const Attachments& attachments, Buffer<std::uint8_t> out) const {
    return TrySaveSnapshotWithAttachments(attachments, out).Value();
}

inline Result<std::size_t> World::TrySaveSnapshotWithAttachments(const Attachments& attachments,
        Buffer<std::uint8_t> out) const {
    return detail::Fill(out, [&](std::uint8_t* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_world_save_snapshot_with_attachments(GetNative(), attachments.GetNative(), outElements,
                outCapacity, outCount);
    });
}

inline std::vector<std::uint8_t> World::SaveSnapshotWithoutGeometry() const {
    return TrySaveSnapshotWithoutGeometry().Value();
}

inline Result<std::vector<std::uint8_t>> World::TrySaveSnapshotWithoutGeometry() const {
    std::vector<std::uint8_t> out;
    DETENT_TRY(TrySaveSnapshotWithoutGeometry(out));
    return out;
}

inline std::size_t World::SaveSnapshotWithoutGeometry(Buffer<std::uint8_t> out) const {
    return TrySaveSnapshotWithoutGeometry(out).Value();
}

inline Result<std::size_t> World::TrySaveSnapshotWithoutGeometry(Buffer<std::uint8_t> out) const {
    return detail::Fill(out, [&](std::uint8_t* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_world_save_snapshot_without_geometry(GetNative(), outElements, outCapacity, outCount);
    });
}

inline std::vector<std::uint8_t> World::SaveSnapshotWithout(const GeometryLibrary& known,
        const Attachments& attachments) const {
    return TrySaveSnapshotWithout(known, attachments).Value();
}

inline Result<std::vector<std::uint8_t>> World::TrySaveSnapshotWithout(const GeometryLibrary& known,
        const Attachments& attachments) const {
    std::vector<std::uint8_t> out;
    DETENT_TRY(TrySaveSnapshotWithout(known, attachments, out));
    return out;
}

inline std::size_t World::SaveSnapshotWithout(const GeometryLibrary& known, const Attachments& attachments,
        Buffer<std::uint8_t> out) const {
    return TrySaveSnapshotWithout(known, attachments, out).Value();
}

inline Result<std::size_t> World::TrySaveSnapshotWithout(const GeometryLibrary& known, const Attachments& attachments,
        Buffer<std::uint8_t> out) const {
    return detail::Fill(out, [&](std::uint8_t* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_world_save_snapshot_without(GetNative(), known.GetNative(), attachments.GetNative(), outElements,
                outCapacity, outCount);
    });
}

inline void World::LoadSnapshot(Span<const std::uint8_t> snapshot) {
    TryLoadSnapshot(snapshot).Value();
}

inline Result<void> World::TryLoadSnapshot(Span<const std::uint8_t> snapshot) {
    return detail::Check(detent_world_load_snapshot(GetNative(), snapshot.data(), snapshot.size()));
}

inline void World::LoadSnapshotWithGeometry(Span<const std::uint8_t> snapshot, const GeometryLibrary& library) {
    TryLoadSnapshotWithGeometry(snapshot, library).Value();
}

inline Result<void> World::TryLoadSnapshotWithGeometry(Span<const std::uint8_t> snapshot,
        const GeometryLibrary& library) {
    return detail::Check(detent_world_load_snapshot_with_geometry(GetNative(), snapshot.data(), snapshot.size(),
            library.GetNative()));
}

inline std::vector<std::uint8_t> World::GetGameData() const {
    return TryGetGameData().Value();
}

inline Result<std::vector<std::uint8_t>> World::TryGetGameData() const {
    std::vector<std::uint8_t> out;
    DETENT_TRY(TryGetGameData(out));
    return out;
}

inline std::size_t World::GetGameData(Buffer<std::uint8_t> out) const {
    return TryGetGameData(out).Value();
}

inline Result<std::size_t> World::TryGetGameData(Buffer<std::uint8_t> out) const {
    return detail::Fill(out, [&](std::uint8_t* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_world_get_game_data(GetNative(), outElements, outCapacity, outCount);
    });
}

inline void World::SetGameData(Span<const std::uint8_t> bytes) {
    TrySetGameData(bytes).Value();
}

inline Result<void> World::TrySetGameData(Span<const std::uint8_t> bytes) {
    return detail::Check(detent_world_set_game_data(GetNative(), bytes.data(), bytes.size()));
}

inline GeometryLibrary World::CreateGeometryLibrary() const {
    return TryCreateGeometryLibrary().Value();
}

inline Result<GeometryLibrary> World::TryCreateGeometryLibrary() const {
    DetentGeometryLibrary out{};
    DETENT_TRY(detail::Check(detent_world_create_geometry_library(GetNative(), &out)));
    return GeometryLibrary(out);
}

inline Body World::FindBody(std::uint64_t userData) const {
    return TryFindBody(userData).Value();
}

inline Result<Body> World::TryFindBody(std::uint64_t userData) const {
    BodyHandle out{};
    DETENT_TRY(detail::Check(detent_world_find_body(GetNative(), userData, detail::As<DetentBody>(&out))));
    return Body(GetNative(), out);
}

inline Collider World::FindCollider(std::uint64_t userData) const {
    return TryFindCollider(userData).Value();
}

inline Result<Collider> World::TryFindCollider(std::uint64_t userData) const {
    ColliderHandle out{};
    DETENT_TRY(detail::Check(detent_world_find_collider(GetNative(), userData, detail::As<DetentCollider>(&out))));
    return Collider(GetNative(), out);
}

inline Joint World::FindJoint(std::uint64_t userData) const {
    return TryFindJoint(userData).Value();
}

inline Result<Joint> World::TryFindJoint(std::uint64_t userData) const {
    JointHandle out{};
    DETENT_TRY(detail::Check(detent_world_find_joint(GetNative(), userData, detail::As<DetentJoint>(&out))));
    return Joint(GetNative(), out);
}

inline Field World::FindField(std::uint64_t userData) const {
    return TryFindField(userData).Value();
}

inline Result<Field> World::TryFindField(std::uint64_t userData) const {
    FieldHandle out{};
    DETENT_TRY(detail::Check(detent_world_find_field(GetNative(), userData, detail::As<DetentField>(&out))));
    return Field(GetNative(), out);
}

inline Character World::FindCharacter(std::uint64_t userData) const {
    return TryFindCharacter(userData).Value();
}

inline Result<Character> World::TryFindCharacter(std::uint64_t userData) const {
    CharacterHandle out{};
    DETENT_TRY(detail::Check(detent_world_find_character(GetNative(), userData, detail::As<DetentCharacter>(&out))));
    return Character(GetNative(), out);
}

inline Vehicle World::FindVehicle(std::uint64_t userData) const {
    return TryFindVehicle(userData).Value();
}

inline Result<Vehicle> World::TryFindVehicle(std::uint64_t userData) const {
    VehicleHandle out{};
    DETENT_TRY(detail::Check(detent_world_find_vehicle(GetNative(), userData, detail::As<DetentVehicle>(&out))));
    return Vehicle(GetNative(), out);
}

inline Ragdoll World::FindRagdoll(std::uint64_t userData) const {
    return TryFindRagdoll(userData).Value();
}

inline Result<Ragdoll> World::TryFindRagdoll(std::uint64_t userData) const {
    RagdollHandle out{};
    DETENT_TRY(detail::Check(detent_world_find_ragdoll(GetNative(), userData, detail::As<DetentRagdoll>(&out))));
    return Ragdoll(GetNative(), out);
}

inline Clip World::FindClip(std::uint64_t userData) const {
    return TryFindClip(userData).Value();
}

inline Result<Clip> World::TryFindClip(std::uint64_t userData) const {
    ClipHandle out{};
    DETENT_TRY(detail::Check(detent_world_find_clip(GetNative(), userData, detail::As<DetentClip>(&out))));
    return Clip(GetNative(), out);
}

inline std::uint64_t World::Spawn(const Prefab& prefab, const Pose& pose, std::uint64_t cause) {
    return TrySpawn(prefab, pose, cause).Value();
}

inline Result<std::uint64_t> World::TrySpawn(const Prefab& prefab, const Pose& pose, std::uint64_t cause) {
    std::uint64_t out{};
    DETENT_TRY(detail::Check(detent_world_spawn(GetNative(), prefab.GetNative(), detail::As<DetentPose>(&pose), cause,
            &out)));
    return out;
}

inline bool World::Despawn(std::uint64_t key) {
    return TryDespawn(key).Value();
}

inline Result<bool> World::TryDespawn(std::uint64_t key) {
    bool out{};
    DETENT_TRY(detail::Check(detent_world_despawn(GetNative(), key, detail::As<DetentBool>(&out))));
    return out;
}

inline std::vector<std::uint64_t> World::GetInstances() const {
    return TryGetInstances().Value();
}

inline Result<std::vector<std::uint64_t>> World::TryGetInstances() const {
    std::vector<std::uint64_t> out;
    DETENT_TRY(TryGetInstances(out));
    return out;
}

inline std::size_t World::GetInstances(Buffer<std::uint64_t> out) const {
    return TryGetInstances(out).Value();
}

inline Result<std::size_t> World::TryGetInstances(Buffer<std::uint64_t> out) const {
    return detail::Fill(out, [&](std::uint64_t* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_world_get_instances(GetNative(), outElements, outCapacity, sizeof(std::uint64_t), outCount);
    });
}

inline std::vector<DebugLine> World::GetDebugLines(const DebugDrawSettings& settings) const {
    return TryGetDebugLines(settings).Value();
}

inline Result<std::vector<DebugLine>> World::TryGetDebugLines(const DebugDrawSettings& settings) const {
    std::vector<DebugLine> out;
    DETENT_TRY(TryGetDebugLines(settings, out));
    return out;
}

inline std::size_t World::GetDebugLines(const DebugDrawSettings& settings, Buffer<DebugLine> out) const {
    return TryGetDebugLines(settings, out).Value();
}

inline Result<std::size_t> World::TryGetDebugLines(const DebugDrawSettings& settings, Buffer<DebugLine> out) const {
    const auto nativeSettings = settings.ToNative();
    return detail::Fill(out, [&](DebugLine* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_world_get_debug_lines(GetNative(), &nativeSettings, detail::As<DetentDebugLine>(outElements),
                outCapacity, sizeof(DebugLine), outCount);
    });
}

inline std::vector<DebugPoint> World::GetDebugPoints(const DebugDrawSettings& settings) const {
    return TryGetDebugPoints(settings).Value();
}

inline Result<std::vector<DebugPoint>> World::TryGetDebugPoints(const DebugDrawSettings& settings) const {
    std::vector<DebugPoint> out;
    DETENT_TRY(TryGetDebugPoints(settings, out));
    return out;
}

inline std::size_t World::GetDebugPoints(const DebugDrawSettings& settings, Buffer<DebugPoint> out) const {
    return TryGetDebugPoints(settings, out).Value();
}

inline Result<std::size_t> World::TryGetDebugPoints(const DebugDrawSettings& settings, Buffer<DebugPoint> out) const {
    const auto nativeSettings = settings.ToNative();
    return detail::Fill(out, [&](DebugPoint* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_world_get_debug_points(GetNative(), &nativeSettings, detail::As<DetentDebugPoint>(outElements),
                outCapacity, sizeof(DebugPoint), outCount);
    });
}

inline std::vector<BodyLoad> World::GetBodyLoads() const {
    return TryGetBodyLoads().Value();
}

inline Result<std::vector<BodyLoad>> World::TryGetBodyLoads() const {
    std::vector<BodyLoad> out;
    DETENT_TRY(TryGetBodyLoads(out));
    return out;
}

inline std::size_t World::GetBodyLoads(Buffer<BodyLoad> out) const {
    return TryGetBodyLoads(out).Value();
}

inline Result<std::size_t> World::TryGetBodyLoads(Buffer<BodyLoad> out) const {
    return detail::Fill(out, [&](BodyLoad* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_world_get_body_loads(GetNative(), detail::As<DetentBodyLoad>(outElements), outCapacity,
                sizeof(BodyLoad), outCount);
    });
}

inline Energy World::GetEnergy() const {
    return TryGetEnergy().Value();
}

inline Result<Energy> World::TryGetEnergy() const {
    Energy out{};
    DETENT_TRY(detail::Check(detent_world_get_energy(GetNative(), detail::As<DetentEnergy>(&out), sizeof out)));
    return out;
}

inline Counters World::GetCounters() const {
    return TryGetCounters().Value();
}

inline Result<Counters> World::TryGetCounters() const {
    Counters out{};
    DETENT_TRY(detail::Check(detent_world_get_counters(GetNative(), detail::As<DetentCounters>(&out), sizeof out)));
    return out;
}

inline MemoryUsage World::GetMemoryUsage() const {
    return TryGetMemoryUsage().Value();
}

inline Result<MemoryUsage> World::TryGetMemoryUsage() const {
    MemoryUsage out{};
    DETENT_TRY(detail::Check(detent_world_get_memory_usage(GetNative(), detail::As<DetentMemoryUsage>(&out),
            sizeof out)));
    return out;
}

inline bool World::IsProfiling() const {
    return TryIsProfiling().Value();
}

inline Result<bool> World::TryIsProfiling() const {
    bool out{};
    DETENT_TRY(detail::Check(detent_world_is_profiling(GetNative(), detail::As<DetentBool>(&out))));
    return out;
}

inline void World::SetProfiling(bool enabled) {
    TrySetProfiling(enabled).Value();
}

inline Result<void> World::TrySetProfiling(bool enabled) {
    return detail::Check(detent_world_set_profiling(GetNative(), detail::BitCast<DetentBool>(enabled)));
}

inline Profile World::GetProfile() const {
    return TryGetProfile().Value();
}

inline Result<Profile> World::TryGetProfile() const {
    Profile out{};
    DETENT_TRY(detail::Check(detent_world_get_profile(GetNative(), detail::As<DetentProfile>(&out), sizeof out)));
    return out;
}

inline std::vector<PhaseTime> World::GetPhaseTimes() const {
    return TryGetPhaseTimes().Value();
}

inline Result<std::vector<PhaseTime>> World::TryGetPhaseTimes() const {
    std::vector<PhaseTime> out;
    DETENT_TRY(TryGetPhaseTimes(out));
    return out;
}

inline std::size_t World::GetPhaseTimes(Buffer<PhaseTime> out) const {
    return TryGetPhaseTimes(out).Value();
}

inline Result<std::size_t> World::TryGetPhaseTimes(Buffer<PhaseTime> out) const {
    if (out.Resizable != nullptr) {
        out.Resizable->reserve(32);
    }
    return detail::Fill(out, [&](PhaseTime* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_world_get_phase_times(GetNative(), detail::As<DetentPhaseTime>(outElements), outCapacity,
                sizeof(PhaseTime), outCount);
    });
}

inline void World::ResetProfile() {
    TryResetProfile().Value();
}

inline Result<void> World::TryResetProfile() {
    return detail::Check(detent_world_reset_profile(GetNative()));
}

inline Shape Shape::CreateSphere(const Fix128& radius) {
    return TryCreateSphere(radius).Value();
}

inline Result<Shape> Shape::TryCreateSphere(const Fix128& radius) {
    DETENT_TRY(TryCheckAbi());
    DetentShape out{};
    DETENT_TRY(detail::Check(detent_shape_create_sphere(detail::BitCast<DetentFix128>(radius), &out)));
    return Shape(out);
}

inline Shape Shape::CreateCapsule(const Fix128& halfHeight, const Fix128& radius) {
    return TryCreateCapsule(halfHeight, radius).Value();
}

inline Result<Shape> Shape::TryCreateCapsule(const Fix128& halfHeight, const Fix128& radius) {
    DETENT_TRY(TryCheckAbi());
    DetentShape out{};
    DETENT_TRY(detail::Check(detent_shape_create_capsule(detail::BitCast<DetentFix128>(halfHeight),
            detail::BitCast<DetentFix128>(radius), &out)));
    return Shape(out);
}

inline Shape Shape::CreateBox(const Vec3& halfExtents) {
    return TryCreateBox(halfExtents).Value();
}

inline Result<Shape> Shape::TryCreateBox(const Vec3& halfExtents) {
    DETENT_TRY(TryCheckAbi());
    DetentShape out{};
    DETENT_TRY(detail::Check(detent_shape_create_box(detail::As<DetentVec3>(&halfExtents), &out)));
    return Shape(out);
}

inline Shape Shape::CreatePlane(const Vec3& normal) {
    return TryCreatePlane(normal).Value();
}

inline Result<Shape> Shape::TryCreatePlane(const Vec3& normal) {
    DETENT_TRY(TryCheckAbi());
    DetentShape out{};
    DETENT_TRY(detail::Check(detent_shape_create_plane(detail::As<DetentVec3>(&normal), &out)));
    return Shape(out);
}

inline Shape Shape::CreateTaperedCapsule(const Fix128& halfHeight, const Fix128& bottomRadius,
        const Fix128& topRadius) {
    return TryCreateTaperedCapsule(halfHeight, bottomRadius, topRadius).Value();
}

inline Result<Shape> Shape::TryCreateTaperedCapsule(const Fix128& halfHeight, const Fix128& bottomRadius,
        const Fix128& topRadius) {
    DETENT_TRY(TryCheckAbi());
    DetentShape out{};
    DETENT_TRY(detail::Check(detent_shape_create_tapered_capsule(detail::BitCast<DetentFix128>(halfHeight),
            detail::BitCast<DetentFix128>(bottomRadius), detail::BitCast<DetentFix128>(topRadius), &out)));
    return Shape(out);
}

inline Shape Shape::CreateCylinder(const Fix128& halfHeight, const Fix128& radius) {
    return TryCreateCylinder(halfHeight, radius).Value();
}

inline Result<Shape> Shape::TryCreateCylinder(const Fix128& halfHeight, const Fix128& radius) {
    DETENT_TRY(TryCheckAbi());
    DetentShape out{};
    DETENT_TRY(detail::Check(detent_shape_create_cylinder(detail::BitCast<DetentFix128>(halfHeight),
            detail::BitCast<DetentFix128>(radius), &out)));
    return Shape(out);
}

inline Shape Shape::CreateTaperedCylinder(const Fix128& halfHeight, const Fix128& bottomRadius,
        const Fix128& topRadius) {
    return TryCreateTaperedCylinder(halfHeight, bottomRadius, topRadius).Value();
}

inline Result<Shape> Shape::TryCreateTaperedCylinder(const Fix128& halfHeight, const Fix128& bottomRadius,
        const Fix128& topRadius) {
    DETENT_TRY(TryCheckAbi());
    DetentShape out{};
    DETENT_TRY(detail::Check(detent_shape_create_tapered_cylinder(detail::BitCast<DetentFix128>(halfHeight),
            detail::BitCast<DetentFix128>(bottomRadius), detail::BitCast<DetentFix128>(topRadius), &out)));
    return Shape(out);
}

inline Shape Shape::CreateCone(const Fix128& halfHeight, const Fix128& radius) {
    return TryCreateCone(halfHeight, radius).Value();
}

inline Result<Shape> Shape::TryCreateCone(const Fix128& halfHeight, const Fix128& radius) {
    DETENT_TRY(TryCheckAbi());
    DetentShape out{};
    DETENT_TRY(detail::Check(detent_shape_create_cone(detail::BitCast<DetentFix128>(halfHeight),
            detail::BitCast<DetentFix128>(radius), &out)));
    return Shape(out);
}

inline Shape Shape::CreateEllipsoid(const Vec3& radii) {
    return TryCreateEllipsoid(radii).Value();
}

inline Result<Shape> Shape::TryCreateEllipsoid(const Vec3& radii) {
    DETENT_TRY(TryCheckAbi());
    DetentShape out{};
    DETENT_TRY(detail::Check(detent_shape_create_ellipsoid(detail::As<DetentVec3>(&radii), &out)));
    return Shape(out);
}

inline Shape Shape::CreateWedge(const Vec3& halfExtents) {
    return TryCreateWedge(halfExtents).Value();
}

inline Result<Shape> Shape::TryCreateWedge(const Vec3& halfExtents) {
    DETENT_TRY(TryCheckAbi());
    DetentShape out{};
    DETENT_TRY(detail::Check(detent_shape_create_wedge(detail::As<DetentVec3>(&halfExtents), &out)));
    return Shape(out);
}

inline Shape Shape::CreateTorus(const Fix128& majorRadius, const Fix128& minorRadius) {
    return TryCreateTorus(majorRadius, minorRadius).Value();
}

inline Result<Shape> Shape::TryCreateTorus(const Fix128& majorRadius, const Fix128& minorRadius) {
    DETENT_TRY(TryCheckAbi());
    DetentShape out{};
    DETENT_TRY(detail::Check(detent_shape_create_torus(detail::BitCast<DetentFix128>(majorRadius),
            detail::BitCast<DetentFix128>(minorRadius), &out)));
    return Shape(out);
}

inline bool Shape::IsValid() const {
    bool out{};
    detail::Check(detent_shape_is_valid(GetNative(), detail::As<DetentBool>(&out))).Value();
    return out;
}

inline Shape Shape::CreateMesh(Span<const Vec3> vertices, Span<const Triangle> triangles) {
    return TryCreateMesh(vertices, triangles).Value();
}

inline Result<Shape> Shape::TryCreateMesh(Span<const Vec3> vertices, Span<const Triangle> triangles) {
    DETENT_TRY(TryCheckAbi());
    DetentShape out{};
    DETENT_TRY(detail::Check(detent_shape_create_mesh(detail::As<DetentVec3>(vertices.data()), vertices.size(),
            detail::As<DetentTriangle>(triangles.data()), triangles.size(), &out)));
    return Shape(out);
}

inline Shape Shape::CreateMeshWithMaterials(Span<const Vec3> vertices, Span<const Triangle> triangles,
        Span<const std::uint32_t> materials) {
    return TryCreateMeshWithMaterials(vertices, triangles, materials).Value();
}

inline Result<Shape> Shape::TryCreateMeshWithMaterials(Span<const Vec3> vertices, Span<const Triangle> triangles,
        Span<const std::uint32_t> materials) {
    DETENT_TRY(TryCheckAbi());
    DetentShape out{};
    DETENT_TRY(detail::Check(detent_shape_create_mesh_with_materials(detail::As<DetentVec3>(vertices.data()),
            vertices.size(), detail::As<DetentTriangle>(triangles.data()), triangles.size(), materials.data(),
            materials.size(), &out)));
    return Shape(out);
}

inline Shape Shape::CreateHull(Span<const Vec3> points) {
    return TryCreateHull(points).Value();
}

inline Result<Shape> Shape::TryCreateHull(Span<const Vec3> points) {
    DETENT_TRY(TryCheckAbi());
    DetentShape out{};
    DETENT_TRY(detail::Check(detent_shape_create_hull(detail::As<DetentVec3>(points.data()), points.size(), &out)));
    return Shape(out);
}

inline Shape Shape::CreateHeightField(std::uint32_t columns, std::uint32_t rows, Span<const Fix128> heights,
        const Fix128& spacingX, const Fix128& spacingZ) {
    return TryCreateHeightField(columns, rows, heights, spacingX, spacingZ).Value();
}

inline Result<Shape> Shape::TryCreateHeightField(std::uint32_t columns, std::uint32_t rows, Span<const Fix128> heights,
        const Fix128& spacingX, const Fix128& spacingZ) {
    DETENT_TRY(TryCheckAbi());
    DetentShape out{};
    DETENT_TRY(detail::Check(detent_shape_create_height_field(columns, rows, detail::As<DetentFix128>(heights.data()),
            heights.size(), detail::BitCast<DetentFix128>(spacingX), detail::BitCast<DetentFix128>(spacingZ), &out)));
    return Shape(out);
}

inline Shape Shape::CreateHeightFieldWithCells(std::uint32_t columns, std::uint32_t rows, Span<const Fix128> heights,
        const Fix128& spacingX, const Fix128& spacingZ, Span<const std::uint8_t> holes,
        Span<const std::uint32_t> materials) {
    return TryCreateHeightFieldWithCells(columns, rows, heights, spacingX, spacingZ, holes, materials).Value();
}

inline Result<Shape> Shape::TryCreateHeightFieldWithCells(std::uint32_t columns, std::uint32_t rows,
        Span<const Fix128> heights, const Fix128& spacingX, const Fix128& spacingZ, Span<const std::uint8_t> holes,
        Span<const std::uint32_t> materials) {
    DETENT_TRY(TryCheckAbi());
    DetentShape out{};
    DETENT_TRY(detail::Check(detent_shape_create_height_field_with_cells(columns, rows,
            detail::As<DetentFix128>(heights.data()), heights.size(), detail::BitCast<DetentFix128>(spacingX),
            detail::BitCast<DetentFix128>(spacingZ), holes.data(), holes.size(), materials.data(), materials.size(),
            &out)));
    return Shape(out);
}

inline Shape Shape::CreateScaled(const Vec3& scale) const {
    return TryCreateScaled(scale).Value();
}

inline Result<Shape> Shape::TryCreateScaled(const Vec3& scale) const {
    DetentShape out{};
    DETENT_TRY(detail::Check(detent_shape_create_scaled(GetNative(), detail::As<DetentVec3>(&scale), &out)));
    return Shape(out);
}

inline ShapeType Shape::GetType() const {
    return TryGetType().Value();
}

inline Result<ShapeType> Shape::TryGetType() const {
    ShapeType out{};
    DETENT_TRY(detail::Check(detent_shape_get_type(GetNative(), detail::As<DetentShapeType>(&out))));
    return out;
}

inline Fix128 Shape::GetVolume() const {
    return TryGetVolume().Value();
}

inline Result<Fix128> Shape::TryGetVolume() const {
    Fix128 out{};
    DETENT_TRY(detail::Check(detent_shape_get_volume(GetNative(), detail::As<DetentFix128>(&out))));
    return out;
}

inline Bounds Shape::GetLocalBounds() const {
    return TryGetLocalBounds().Value();
}

inline Result<Bounds> Shape::TryGetLocalBounds() const {
    Bounds out{};
    DETENT_TRY(detail::Check(detent_shape_get_local_bounds(GetNative(), detail::As<DetentBounds>(&out))));
    return out;
}

inline Fix128 Shape::GetRadius() const {
    return TryGetRadius().Value();
}

inline Result<Fix128> Shape::TryGetRadius() const {
    Fix128 out{};
    DETENT_TRY(detail::Check(detent_shape_get_radius(GetNative(), detail::As<DetentFix128>(&out))));
    return out;
}

inline Fix128 Shape::GetHalfHeight() const {
    return TryGetHalfHeight().Value();
}

inline Result<Fix128> Shape::TryGetHalfHeight() const {
    Fix128 out{};
    DETENT_TRY(detail::Check(detent_shape_get_half_height(GetNative(), detail::As<DetentFix128>(&out))));
    return out;
}

inline Fix128 Shape::GetBottomRadius() const {
    return TryGetBottomRadius().Value();
}

inline Result<Fix128> Shape::TryGetBottomRadius() const {
    Fix128 out{};
    DETENT_TRY(detail::Check(detent_shape_get_bottom_radius(GetNative(), detail::As<DetentFix128>(&out))));
    return out;
}

inline Fix128 Shape::GetTopRadius() const {
    return TryGetTopRadius().Value();
}

inline Result<Fix128> Shape::TryGetTopRadius() const {
    Fix128 out{};
    DETENT_TRY(detail::Check(detent_shape_get_top_radius(GetNative(), detail::As<DetentFix128>(&out))));
    return out;
}

inline Vec3 Shape::GetHalfExtents() const {
    return TryGetHalfExtents().Value();
}

inline Result<Vec3> Shape::TryGetHalfExtents() const {
    Vec3 out{};
    DETENT_TRY(detail::Check(detent_shape_get_half_extents(GetNative(), detail::As<DetentVec3>(&out))));
    return out;
}

inline Vec3 Shape::GetRadii() const {
    return TryGetRadii().Value();
}

inline Result<Vec3> Shape::TryGetRadii() const {
    Vec3 out{};
    DETENT_TRY(detail::Check(detent_shape_get_radii(GetNative(), detail::As<DetentVec3>(&out))));
    return out;
}

inline Fix128 Shape::GetMajorRadius() const {
    return TryGetMajorRadius().Value();
}

inline Result<Fix128> Shape::TryGetMajorRadius() const {
    Fix128 out{};
    DETENT_TRY(detail::Check(detent_shape_get_major_radius(GetNative(), detail::As<DetentFix128>(&out))));
    return out;
}

inline Fix128 Shape::GetMinorRadius() const {
    return TryGetMinorRadius().Value();
}

inline Result<Fix128> Shape::TryGetMinorRadius() const {
    Fix128 out{};
    DETENT_TRY(detail::Check(detent_shape_get_minor_radius(GetNative(), detail::As<DetentFix128>(&out))));
    return out;
}

inline Vec3 Shape::GetNormal() const {
    return TryGetNormal().Value();
}

inline Result<Vec3> Shape::TryGetNormal() const {
    Vec3 out{};
    DETENT_TRY(detail::Check(detent_shape_get_normal(GetNative(), detail::As<DetentVec3>(&out))));
    return out;
}

inline std::vector<Vec3> Shape::GetVertices() const {
    return TryGetVertices().Value();
}

inline Result<std::vector<Vec3>> Shape::TryGetVertices() const {
    std::vector<Vec3> out;
    DETENT_TRY(TryGetVertices(out));
    return out;
}

inline std::size_t Shape::GetVertices(Buffer<Vec3> out) const {
    return TryGetVertices(out).Value();
}

inline Result<std::size_t> Shape::TryGetVertices(Buffer<Vec3> out) const {
    return detail::Fill(out, [&](Vec3* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_shape_get_vertices(GetNative(), detail::As<DetentVec3>(outElements), outCapacity, sizeof(Vec3),
                outCount);
    });
}

inline std::vector<Triangle> Shape::GetTriangles() const {
    return TryGetTriangles().Value();
}

inline Result<std::vector<Triangle>> Shape::TryGetTriangles() const {
    std::vector<Triangle> out;
    DETENT_TRY(TryGetTriangles(out));
    return out;
}

inline std::size_t Shape::GetTriangles(Buffer<Triangle> out) const {
    return TryGetTriangles(out).Value();
}

inline Result<std::size_t> Shape::TryGetTriangles(Buffer<Triangle> out) const {
    return detail::Fill(out, [&](Triangle* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_shape_get_triangles(GetNative(), detail::As<DetentTriangle>(outElements), outCapacity,
                sizeof(Triangle), outCount);
    });
}

inline std::vector<std::uint32_t> Shape::GetFaceSizes() const {
    return TryGetFaceSizes().Value();
}

inline Result<std::vector<std::uint32_t>> Shape::TryGetFaceSizes() const {
    std::vector<std::uint32_t> out;
    DETENT_TRY(TryGetFaceSizes(out));
    return out;
}

inline std::size_t Shape::GetFaceSizes(Buffer<std::uint32_t> out) const {
    return TryGetFaceSizes(out).Value();
}

inline Result<std::size_t> Shape::TryGetFaceSizes(Buffer<std::uint32_t> out) const {
    return detail::Fill(out, [&](std::uint32_t* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_shape_get_face_sizes(GetNative(), outElements, outCapacity, sizeof(std::uint32_t), outCount);
    });
}

inline std::vector<std::uint32_t> Shape::GetFaceCorners() const {
    return TryGetFaceCorners().Value();
}

inline Result<std::vector<std::uint32_t>> Shape::TryGetFaceCorners() const {
    std::vector<std::uint32_t> out;
    DETENT_TRY(TryGetFaceCorners(out));
    return out;
}

inline std::size_t Shape::GetFaceCorners(Buffer<std::uint32_t> out) const {
    return TryGetFaceCorners(out).Value();
}

inline Result<std::size_t> Shape::TryGetFaceCorners(Buffer<std::uint32_t> out) const {
    return detail::Fill(out, [&](std::uint32_t* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_shape_get_face_corners(GetNative(), outElements, outCapacity, sizeof(std::uint32_t), outCount);
    });
}

inline std::vector<std::uint32_t> Shape::GetMaterials() const {
    return TryGetMaterials().Value();
}

inline Result<std::vector<std::uint32_t>> Shape::TryGetMaterials() const {
    std::vector<std::uint32_t> out;
    DETENT_TRY(TryGetMaterials(out));
    return out;
}

inline std::size_t Shape::GetMaterials(Buffer<std::uint32_t> out) const {
    return TryGetMaterials(out).Value();
}

inline Result<std::size_t> Shape::TryGetMaterials(Buffer<std::uint32_t> out) const {
    return detail::Fill(out, [&](std::uint32_t* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_shape_get_materials(GetNative(), outElements, outCapacity, sizeof(std::uint32_t), outCount);
    });
}

inline bool Shape::IsWatertight() const {
    return TryIsWatertight().Value();
}

inline Result<bool> Shape::TryIsWatertight() const {
    bool out{};
    DETENT_TRY(detail::Check(detent_shape_is_watertight(GetNative(), detail::As<DetentBool>(&out))));
    return out;
}

inline Sha256 Shape::GetMeshHash() const {
    return TryGetMeshHash().Value();
}

inline Result<Sha256> Shape::TryGetMeshHash() const {
    Sha256 out{};
    DETENT_TRY(detail::Check(detent_shape_get_mesh_hash(GetNative(), detail::As<DetentSha256>(&out))));
    return out;
}

inline std::uint32_t Shape::GetColumns() const {
    return TryGetColumns().Value();
}

inline Result<std::uint32_t> Shape::TryGetColumns() const {
    std::uint32_t out{};
    DETENT_TRY(detail::Check(detent_shape_get_columns(GetNative(), &out)));
    return out;
}

inline std::uint32_t Shape::GetRows() const {
    return TryGetRows().Value();
}

inline Result<std::uint32_t> Shape::TryGetRows() const {
    std::uint32_t out{};
    DETENT_TRY(detail::Check(detent_shape_get_rows(GetNative(), &out)));
    return out;
}

inline Fix128 Shape::GetSpacingX() const {
    return TryGetSpacingX().Value();
}

inline Result<Fix128> Shape::TryGetSpacingX() const {
    Fix128 out{};
    DETENT_TRY(detail::Check(detent_shape_get_spacing_x(GetNative(), detail::As<DetentFix128>(&out))));
    return out;
}

inline Fix128 Shape::GetSpacingZ() const {
    return TryGetSpacingZ().Value();
}

inline Result<Fix128> Shape::TryGetSpacingZ() const {
    Fix128 out{};
    DETENT_TRY(detail::Check(detent_shape_get_spacing_z(GetNative(), detail::As<DetentFix128>(&out))));
    return out;
}

inline std::vector<Fix128> Shape::GetHeights() const {
    return TryGetHeights().Value();
}

inline Result<std::vector<Fix128>> Shape::TryGetHeights() const {
    std::vector<Fix128> out;
    DETENT_TRY(TryGetHeights(out));
    return out;
}

inline std::size_t Shape::GetHeights(Buffer<Fix128> out) const {
    return TryGetHeights(out).Value();
}

inline Result<std::size_t> Shape::TryGetHeights(Buffer<Fix128> out) const {
    return detail::Fill(out, [&](Fix128* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_shape_get_heights(GetNative(), detail::As<DetentFix128>(outElements), outCapacity, sizeof(Fix128),
                outCount);
    });
}

inline std::vector<std::uint8_t> Shape::GetHoles() const {
    return TryGetHoles().Value();
}

inline Result<std::vector<std::uint8_t>> Shape::TryGetHoles() const {
    std::vector<std::uint8_t> out;
    DETENT_TRY(TryGetHoles(out));
    return out;
}

inline std::size_t Shape::GetHoles(Buffer<std::uint8_t> out) const {
    return TryGetHoles(out).Value();
}

inline Result<std::size_t> Shape::TryGetHoles(Buffer<std::uint8_t> out) const {
    return detail::Fill(out, [&](std::uint8_t* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_shape_get_holes(GetNative(), outElements, outCapacity, outCount);
    });
}

inline std::optional<Impact> Shape::GetTimeOfImpact(const ShapeMotion& motion, const Shape& other,
        const ShapeMotion& otherMotion, const Fix128& maxTime) const {
    return TryGetTimeOfImpact(motion, other, otherMotion, maxTime).Value();
}

inline Result<std::optional<Impact>> Shape::TryGetTimeOfImpact(const ShapeMotion& motion, const Shape& other,
        const ShapeMotion& otherMotion, const Fix128& maxTime) const {
    const auto nativeMotion = motion.ToNative();
    const auto nativeOtherMotion = otherMotion.ToNative();
    DetentBool outFound = 0;
    Impact out{};
    DETENT_TRY(detail::Check(detent_shape_get_time_of_impact(GetNative(), &nativeMotion, other.GetNative(),
            &nativeOtherMotion, detail::BitCast<DetentFix128>(maxTime), detail::As<DetentImpact>(&out), sizeof out,
            &outFound)));
    return outFound != 0 ? std::optional<Impact>(out) : std::nullopt;
}

inline std::vector<DebugLine> Shape::GetDebugLines() const {
    return TryGetDebugLines().Value();
}

inline Result<std::vector<DebugLine>> Shape::TryGetDebugLines() const {
    std::vector<DebugLine> out;
    DETENT_TRY(TryGetDebugLines(out));
    return out;
}

inline std::size_t Shape::GetDebugLines(Buffer<DebugLine> out) const {
    return TryGetDebugLines(out).Value();
}

inline Result<std::size_t> Shape::TryGetDebugLines(Buffer<DebugLine> out) const {
    return detail::Fill(out, [&](DebugLine* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_shape_get_debug_lines(GetNative(), detail::As<DetentDebugLine>(outElements), outCapacity,
                sizeof(DebugLine), outCount);
    });
}

inline BodyDef::BodyDef() : BodyDef(TryDefault().Value()) {
}

inline Result<BodyDef> BodyDef::TryDefault() {
    DETENT_TRY(TryCheckAbi());
    DetentBodyDef out{};
    DETENT_TRY(detail::Check(detent_body_def_default(&out, sizeof out)));
    return BodyDef(out);
}

inline void Body::Remove() const {
    TryRemove().Value();
}

inline Result<void> Body::TryRemove() const {
    return detail::Check(detent_body_remove(GetNativeWorld(), detail::BitCast<DetentBody>(GetHandle())));
}

inline bool Body::IsValid() const {
    return TryIsValid().Value();
}

inline Result<bool> Body::TryIsValid() const {
    bool out{};
    DETENT_TRY(detail::CheckUnlessStale(detent_body_is_valid(GetNativeWorld(), detail::BitCast<DetentBody>(GetHandle()),
            detail::As<DetentBool>(&out))));
    return out;
}

inline BodyDef Body::GetDef() const {
    return TryGetDef().Value();
}

inline Result<BodyDef> Body::TryGetDef() const {
    DetentBodyDef out{};
    DETENT_TRY(detail::Check(detent_body_get_def(GetNativeWorld(), detail::BitCast<DetentBody>(GetHandle()), &out,
            sizeof out)));
    return BodyDef(out);
}

inline void Body::SetDef(const BodyDef& def) const {
    TrySetDef(def).Value();
}

inline Result<void> Body::TrySetDef(const BodyDef& def) const {
    const auto nativeDef = def.ToNative();
    return detail::Check(detent_body_set_def(GetNativeWorld(), detail::BitCast<DetentBody>(GetHandle()), &nativeDef));
}

inline BodyState Body::GetState() const {
    return TryGetState().Value();
}

inline Result<BodyState> Body::TryGetState() const {
    BodyState out{};
    DETENT_TRY(detail::Check(detent_body_get_state(GetNativeWorld(), detail::BitCast<DetentBody>(GetHandle()),
            detail::As<DetentBodyState>(&out), sizeof out)));
    return out;
}

inline Pose Body::GetPose() const {
    return TryGetPose().Value();
}

inline Result<Pose> Body::TryGetPose() const {
    Pose out{};
    DETENT_TRY(detail::Check(detent_body_get_pose(GetNativeWorld(), detail::BitCast<DetentBody>(GetHandle()),
            detail::As<DetentPose>(&out))));
    return out;
}

inline void Body::SetPose(const Pose& pose) const {
    TrySetPose(pose).Value();
}

inline Result<void> Body::TrySetPose(const Pose& pose) const {
    return detail::Check(detent_body_set_pose(GetNativeWorld(), detail::BitCast<DetentBody>(GetHandle()),
            detail::As<DetentPose>(&pose)));
}

inline Vec3 Body::GetVelocity() const {
    return TryGetVelocity().Value();
}

inline Result<Vec3> Body::TryGetVelocity() const {
    Vec3 out{};
    DETENT_TRY(detail::Check(detent_body_get_velocity(GetNativeWorld(), detail::BitCast<DetentBody>(GetHandle()),
            detail::As<DetentVec3>(&out))));
    return out;
}

inline void Body::SetVelocity(const Vec3& velocity) const {
    TrySetVelocity(velocity).Value();
}

inline Result<void> Body::TrySetVelocity(const Vec3& velocity) const {
    return detail::Check(detent_body_set_velocity(GetNativeWorld(), detail::BitCast<DetentBody>(GetHandle()),
            detail::As<DetentVec3>(&velocity)));
}

inline Vec3 Body::GetAngularVelocity() const {
    return TryGetAngularVelocity().Value();
}

inline Result<Vec3> Body::TryGetAngularVelocity() const {
    Vec3 out{};
    DETENT_TRY(detail::Check(detent_body_get_angular_velocity(GetNativeWorld(),
            detail::BitCast<DetentBody>(GetHandle()), detail::As<DetentVec3>(&out))));
    return out;
}

inline void Body::SetAngularVelocity(const Vec3& angularVelocity) const {
    TrySetAngularVelocity(angularVelocity).Value();
}

inline Result<void> Body::TrySetAngularVelocity(const Vec3& angularVelocity) const {
    return detail::Check(detent_body_set_angular_velocity(GetNativeWorld(), detail::BitCast<DetentBody>(GetHandle()),
            detail::As<DetentVec3>(&angularVelocity)));
}

inline std::uint64_t Body::GetUserData() const {
    return TryGetUserData().Value();
}

inline Result<std::uint64_t> Body::TryGetUserData() const {
    std::uint64_t out{};
    DETENT_TRY(detail::Check(detent_body_get_user_data(GetNativeWorld(), detail::BitCast<DetentBody>(GetHandle()),
            &out)));
    return out;
}

inline MassProperties Body::GetMassProperties() const {
    return TryGetMassProperties().Value();
}

inline Result<MassProperties> Body::TryGetMassProperties() const {
    MassProperties out{};
    DETENT_TRY(detail::Check(detent_body_get_mass_properties(GetNativeWorld(), detail::BitCast<DetentBody>(GetHandle()),
            detail::As<DetentMassProperties>(&out), sizeof out)));
    return out;
}

inline std::vector<Collider> Body::GetColliders() const {
    return TryGetColliders().Value();
}

inline Result<std::vector<Collider>> Body::TryGetColliders() const {
    std::vector<ColliderHandle> out;
    DETENT_TRY(TryGetColliders(out));
    return detail::BindAll<Collider>(GetNativeWorld(), out);
}

inline std::size_t Body::GetColliders(Buffer<ColliderHandle> out) const {
    return TryGetColliders(out).Value();
}

inline Result<std::size_t> Body::TryGetColliders(Buffer<ColliderHandle> out) const {
    return detail::Fill(out, [&](ColliderHandle* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_body_get_colliders(GetNativeWorld(), detail::BitCast<DetentBody>(GetHandle()),
                detail::As<DetentCollider>(outElements), outCapacity, sizeof(ColliderHandle), outCount);
    });
}

inline std::vector<Joint> Body::GetJoints() const {
    return TryGetJoints().Value();
}

inline Result<std::vector<Joint>> Body::TryGetJoints() const {
    std::vector<JointHandle> out;
    DETENT_TRY(TryGetJoints(out));
    return detail::BindAll<Joint>(GetNativeWorld(), out);
}

inline std::size_t Body::GetJoints(Buffer<JointHandle> out) const {
    return TryGetJoints(out).Value();
}

inline Result<std::size_t> Body::TryGetJoints(Buffer<JointHandle> out) const {
    return detail::Fill(out, [&](JointHandle* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_body_get_joints(GetNativeWorld(), detail::BitCast<DetentBody>(GetHandle()),
                detail::As<DetentJoint>(outElements), outCapacity, sizeof(JointHandle), outCount);
    });
}

inline void Body::ApplyForce(const Vec3& force) const {
    TryApplyForce(force).Value();
}

inline Result<void> Body::TryApplyForce(const Vec3& force) const {
    return detail::Check(detent_body_apply_force(GetNativeWorld(), detail::BitCast<DetentBody>(GetHandle()),
            detail::As<DetentVec3>(&force)));
}

inline void Body::ApplyForceAtPoint(const Vec3& force, const Vec3& point) const {
    TryApplyForceAtPoint(force, point).Value();
}

inline Result<void> Body::TryApplyForceAtPoint(const Vec3& force, const Vec3& point) const {
    return detail::Check(detent_body_apply_force_at_point(GetNativeWorld(), detail::BitCast<DetentBody>(GetHandle()),
            detail::As<DetentVec3>(&force), detail::As<DetentVec3>(&point)));
}

inline void Body::ApplyTorque(const Vec3& torque) const {
    TryApplyTorque(torque).Value();
}

inline Result<void> Body::TryApplyTorque(const Vec3& torque) const {
    return detail::Check(detent_body_apply_torque(GetNativeWorld(), detail::BitCast<DetentBody>(GetHandle()),
            detail::As<DetentVec3>(&torque)));
}

inline void Body::ApplyImpulse(const Vec3& impulse) const {
    TryApplyImpulse(impulse).Value();
}

inline Result<void> Body::TryApplyImpulse(const Vec3& impulse) const {
    return detail::Check(detent_body_apply_impulse(GetNativeWorld(), detail::BitCast<DetentBody>(GetHandle()),
            detail::As<DetentVec3>(&impulse)));
}

inline void Body::ApplyImpulseAtPoint(const Vec3& impulse, const Vec3& point) const {
    TryApplyImpulseAtPoint(impulse, point).Value();
}

inline Result<void> Body::TryApplyImpulseAtPoint(const Vec3& impulse, const Vec3& point) const {
    return detail::Check(detent_body_apply_impulse_at_point(GetNativeWorld(), detail::BitCast<DetentBody>(GetHandle()),
            detail::As<DetentVec3>(&impulse), detail::As<DetentVec3>(&point)));
}

inline void Body::ApplyAngularImpulse(const Vec3& impulse) const {
    TryApplyAngularImpulse(impulse).Value();
}

inline Result<void> Body::TryApplyAngularImpulse(const Vec3& impulse) const {
    return detail::Check(detent_body_apply_angular_impulse(GetNativeWorld(), detail::BitCast<DetentBody>(GetHandle()),
            detail::As<DetentVec3>(&impulse)));
}

inline Vec3 Body::GetVelocityAtPoint(const Vec3& point) const {
    return TryGetVelocityAtPoint(point).Value();
}

inline Result<Vec3> Body::TryGetVelocityAtPoint(const Vec3& point) const {
    Vec3 out{};
    DETENT_TRY(detail::Check(detent_body_get_velocity_at_point(GetNativeWorld(),
            detail::BitCast<DetentBody>(GetHandle()), detail::As<DetentVec3>(&point), detail::As<DetentVec3>(&out))));
    return out;
}

inline void Body::SetKinematicTarget(const Pose& target) const {
    TrySetKinematicTarget(target).Value();
}

inline Result<void> Body::TrySetKinematicTarget(const Pose& target) const {
    return detail::Check(detent_body_set_kinematic_target(GetNativeWorld(), detail::BitCast<DetentBody>(GetHandle()),
            detail::As<DetentPose>(&target)));
}

inline Collider Body::CreateCollider(const Shape& shape, const ColliderDef& def) const {
    return TryCreateCollider(shape, def).Value();
}

inline Result<Collider> Body::TryCreateCollider(const Shape& shape, const ColliderDef& def) const {
    const auto nativeDef = def.ToNative();
    ColliderHandle out{};
    DETENT_TRY(detail::Check(detent_body_create_collider(GetNativeWorld(), detail::BitCast<DetentBody>(GetHandle()),
            shape.GetNative(), &nativeDef, detail::As<DetentCollider>(&out))));
    return Collider(GetNativeWorld(), out);
}

inline void Body::SetIgnoring(Body other, bool ignoring) const {
    TrySetIgnoring(other, ignoring).Value();
}

inline Result<void> Body::TrySetIgnoring(Body other, bool ignoring) const {
    DETENT_TRY(detail::CheckWorld("other", other, GetNativeWorld()));
    return detail::Check(detent_body_set_ignoring(GetNativeWorld(), detail::BitCast<DetentBody>(GetHandle()),
            detail::BitCast<DetentBody>(other.GetHandle()), detail::BitCast<DetentBool>(ignoring)));
}

inline bool Body::IsIgnoring(Body other) const {
    return TryIsIgnoring(other).Value();
}

inline Result<bool> Body::TryIsIgnoring(Body other) const {
    DETENT_TRY(detail::CheckWorld("other", other, GetNativeWorld()));
    bool out{};
    DETENT_TRY(detail::Check(detent_body_is_ignoring(GetNativeWorld(), detail::BitCast<DetentBody>(GetHandle()),
            detail::BitCast<DetentBody>(other.GetHandle()), detail::As<DetentBool>(&out))));
    return out;
}

inline bool Body::IsSleeping() const {
    return TryIsSleeping().Value();
}

inline Result<bool> Body::TryIsSleeping() const {
    bool out{};
    DETENT_TRY(detail::Check(detent_body_is_sleeping(GetNativeWorld(), detail::BitCast<DetentBody>(GetHandle()),
            detail::As<DetentBool>(&out))));
    return out;
}

inline void Body::Wake() const {
    TryWake().Value();
}

inline Result<void> Body::TryWake() const {
    return detail::Check(detent_body_wake(GetNativeWorld(), detail::BitCast<DetentBody>(GetHandle())));
}

inline void Body::PutToSleep() const {
    TryPutToSleep().Value();
}

inline Result<void> Body::TryPutToSleep() const {
    return detail::Check(detent_body_put_to_sleep(GetNativeWorld(), detail::BitCast<DetentBody>(GetHandle())));
}

inline std::vector<Contact> Body::GetContacts() const {
    return TryGetContacts().Value();
}

inline Result<std::vector<Contact>> Body::TryGetContacts() const {
    std::vector<Contact> out;
    DETENT_TRY(TryGetContacts(out));
    return out;
}

inline std::size_t Body::GetContacts(Buffer<Contact> out) const {
    return TryGetContacts(out).Value();
}

inline Result<std::size_t> Body::TryGetContacts(Buffer<Contact> out) const {
    if (out.Resizable != nullptr) {
        out.Resizable->reserve(32);
    }
    return detail::Fill(out, [&](Contact* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_body_get_contacts(GetNativeWorld(), detail::BitCast<DetentBody>(GetHandle()),
                detail::As<DetentContact>(outElements), outCapacity, sizeof(Contact), outCount);
    });
}

inline Vec3 Body::GetContactForce() const {
    return TryGetContactForce().Value();
}

inline Result<Vec3> Body::TryGetContactForce() const {
    Vec3 out{};
    DETENT_TRY(detail::Check(detent_body_get_contact_force(GetNativeWorld(), detail::BitCast<DetentBody>(GetHandle()),
            detail::As<DetentVec3>(&out))));
    return out;
}

inline Character Body::GetCharacter() const {
    return TryGetCharacter().Value();
}

inline Result<Character> Body::TryGetCharacter() const {
    CharacterHandle out{};
    DETENT_TRY(detail::Check(detent_body_get_character(GetNativeWorld(), detail::BitCast<DetentBody>(GetHandle()),
            detail::As<DetentCharacter>(&out))));
    return Character(GetNativeWorld(), out);
}

inline Ragdoll Body::GetRagdoll() const {
    return TryGetRagdoll().Value();
}

inline Result<Ragdoll> Body::TryGetRagdoll() const {
    RagdollHandle out{};
    DETENT_TRY(detail::Check(detent_body_get_ragdoll(GetNativeWorld(), detail::BitCast<DetentBody>(GetHandle()),
            detail::As<DetentRagdoll>(&out))));
    return Ragdoll(GetNativeWorld(), out);
}

inline std::uint32_t Body::FindBone() const {
    return TryFindBone().Value();
}

inline Result<std::uint32_t> Body::TryFindBone() const {
    std::uint32_t out{};
    DETENT_TRY(detail::Check(detent_body_find_bone(GetNativeWorld(), detail::BitCast<DetentBody>(GetHandle()), &out)));
    return out;
}

inline std::optional<Impact> Body::GetTimeOfImpact(Body second, const Fix128& maxTime) const {
    return TryGetTimeOfImpact(second, maxTime).Value();
}

inline Result<std::optional<Impact>> Body::TryGetTimeOfImpact(Body second, const Fix128& maxTime) const {
    DETENT_TRY(detail::CheckWorld("second", second, GetNativeWorld()));
    DetentBool outFound = 0;
    Impact out{};
    DETENT_TRY(detail::Check(detent_body_get_time_of_impact(GetNativeWorld(), detail::BitCast<DetentBody>(GetHandle()),
            detail::BitCast<DetentBody>(second.GetHandle()), detail::BitCast<DetentFix128>(maxTime),
            detail::As<DetentImpact>(&out), sizeof out, &outFound)));
    return outFound != 0 ? std::optional<Impact>(out) : std::nullopt;
}

inline std::vector<Hit> Body::ScanLidar(const Lidar& lidar, const QueryFilter& filter, Many<Body> ignoredBodies) const {
    return TryScanLidar(lidar, filter, ignoredBodies).Value();
}

inline Result<std::vector<Hit>> Body::TryScanLidar(const Lidar& lidar, const QueryFilter& filter,
        Many<Body> ignoredBodies) const {
    std::vector<Hit> out;
    DETENT_TRY(TryScanLidar(lidar, out, filter, ignoredBodies));
    return out;
}

inline std::size_t Body::ScanLidar(const Lidar& lidar, Buffer<Hit> out, const QueryFilter& filter,
        Many<Body> ignoredBodies) const {
    return TryScanLidar(lidar, out, filter, ignoredBodies).Value();
}

inline Result<std::size_t> Body::TryScanLidar(const Lidar& lidar, Buffer<Hit> out, const QueryFilter& filter,
        Many<Body> ignoredBodies) const {
    const auto nativeLidar = lidar.ToNative();
    const auto nativeFilter = filter.ToNative();
    std::vector<BodyHandle> nativeIgnoredBodiesStorage;
    const auto nativeIgnoredBodies = detail::Gather("ignoredBodies", ignoredBodies, GetNativeWorld(),
            nativeIgnoredBodiesStorage);
    DETENT_TRY(nativeIgnoredBodies);
    if (out.Resizable != nullptr) {
        out.Resizable->reserve(lidar.GetCount());
    }
    return detail::Fill(out, [&](Hit* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_body_scan_lidar(GetNativeWorld(), detail::BitCast<DetentBody>(GetHandle()), &nativeLidar,
                &nativeFilter, detail::As<DetentBody>(nativeIgnoredBodies->data()), nativeIgnoredBodies->size(),
                detail::As<DetentHit>(outElements), outCapacity, sizeof(Hit), outCount);
    });
}

inline ImuSample Body::GetImuSample() const {
    return TryGetImuSample().Value();
}

inline Result<ImuSample> Body::TryGetImuSample() const {
    ImuSample out{};
    DETENT_TRY(detail::Check(detent_body_get_imu_sample(GetNativeWorld(), detail::BitCast<DetentBody>(GetHandle()),
            detail::As<DetentImuSample>(&out))));
    return out;
}

inline ImuReading Body::ReadImu(const Pose& mount, const ImuSample& previous) const {
    return TryReadImu(mount, previous).Value();
}

inline Result<ImuReading> Body::TryReadImu(const Pose& mount, const ImuSample& previous) const {
    ImuReading out{};
    DETENT_TRY(detail::Check(detent_body_read_imu(GetNativeWorld(), detail::BitCast<DetentBody>(GetHandle()),
            detail::As<DetentPose>(&mount), detail::As<DetentImuSample>(&previous), detail::As<DetentImuReading>(&out),
            sizeof out)));
    return out;
}

inline ContactReading Body::ReadContactSensor() const {
    return TryReadContactSensor().Value();
}

inline Result<ContactReading> Body::TryReadContactSensor() const {
    ContactReading out{};
    DETENT_TRY(detail::Check(detent_body_read_contact_sensor(GetNativeWorld(), detail::BitCast<DetentBody>(GetHandle()),
            detail::As<DetentContactReading>(&out), sizeof out)));
    return out;
}

inline std::vector<std::uint8_t> Body::GetGameData() const {
    return TryGetGameData().Value();
}

inline Result<std::vector<std::uint8_t>> Body::TryGetGameData() const {
    std::vector<std::uint8_t> out;
    DETENT_TRY(TryGetGameData(out));
    return out;
}

inline std::size_t Body::GetGameData(Buffer<std::uint8_t> out) const {
    return TryGetGameData(out).Value();
}

inline Result<std::size_t> Body::TryGetGameData(Buffer<std::uint8_t> out) const {
    return detail::Fill(out, [&](std::uint8_t* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_body_get_game_data(GetNativeWorld(), detail::BitCast<DetentBody>(GetHandle()), outElements,
                outCapacity, outCount);
    });
}

inline void Body::SetGameData(Span<const std::uint8_t> bytes) const {
    TrySetGameData(bytes).Value();
}

inline Result<void> Body::TrySetGameData(Span<const std::uint8_t> bytes) const {
    return detail::Check(detent_body_set_game_data(GetNativeWorld(), detail::BitCast<DetentBody>(GetHandle()),
            bytes.data(), bytes.size()));
}

inline void Collider::Remove() const {
    TryRemove().Value();
}

inline Result<void> Collider::TryRemove() const {
    return detail::Check(detent_collider_remove(GetNativeWorld(), detail::BitCast<DetentCollider>(GetHandle())));
}

inline bool Collider::IsValid() const {
    return TryIsValid().Value();
}

inline Result<bool> Collider::TryIsValid() const {
    bool out{};
    DETENT_TRY(detail::CheckUnlessStale(detent_collider_is_valid(GetNativeWorld(),
            detail::BitCast<DetentCollider>(GetHandle()), detail::As<DetentBool>(&out))));
    return out;
}

inline Body Collider::GetBody() const {
    return TryGetBody().Value();
}

inline Result<Body> Collider::TryGetBody() const {
    BodyHandle out{};
    DETENT_TRY(detail::Check(detent_collider_get_body(GetNativeWorld(), detail::BitCast<DetentCollider>(GetHandle()),
            detail::As<DetentBody>(&out))));
    return Body(GetNativeWorld(), out);
}

inline ColliderDef Collider::GetDef() const {
    return TryGetDef().Value();
}

inline Result<ColliderDef> Collider::TryGetDef() const {
    DetentColliderDef out{};
    DETENT_TRY(detail::Check(detent_collider_get_def(GetNativeWorld(), detail::BitCast<DetentCollider>(GetHandle()),
            &out, sizeof out)));
    return ColliderDef(out);
}

inline void Collider::SetDef(const ColliderDef& def) const {
    TrySetDef(def).Value();
}

inline Result<void> Collider::TrySetDef(const ColliderDef& def) const {
    const auto nativeDef = def.ToNative();
    return detail::Check(detent_collider_set_def(GetNativeWorld(), detail::BitCast<DetentCollider>(GetHandle()),
            &nativeDef));
}

inline Shape Collider::CopyShape() const {
    return TryCopyShape().Value();
}

inline Result<Shape> Collider::TryCopyShape() const {
    DetentShape out{};
    DETENT_TRY(detail::Check(detent_collider_copy_shape(GetNativeWorld(), detail::BitCast<DetentCollider>(GetHandle()),
            &out)));
    return Shape(out);
}

inline void Collider::SetShape(const Shape& shape) const {
    TrySetShape(shape).Value();
}

inline Result<void> Collider::TrySetShape(const Shape& shape) const {
    return detail::Check(detent_collider_set_shape(GetNativeWorld(), detail::BitCast<DetentCollider>(GetHandle()),
            shape.GetNative()));
}

inline std::uint64_t Collider::GetUserData() const {
    return TryGetUserData().Value();
}

inline Result<std::uint64_t> Collider::TryGetUserData() const {
    std::uint64_t out{};
    DETENT_TRY(detail::Check(detent_collider_get_user_data(GetNativeWorld(),
            detail::BitCast<DetentCollider>(GetHandle()), &out)));
    return out;
}

inline void Collider::SetIgnoring(Collider other, bool ignoring) const {
    TrySetIgnoring(other, ignoring).Value();
}

inline Result<void> Collider::TrySetIgnoring(Collider other, bool ignoring) const {
    DETENT_TRY(detail::CheckWorld("other", other, GetNativeWorld()));
    return detail::Check(detent_collider_set_ignoring(GetNativeWorld(), detail::BitCast<DetentCollider>(GetHandle()),
            detail::BitCast<DetentCollider>(other.GetHandle()), detail::BitCast<DetentBool>(ignoring)));
}

inline bool Collider::IsIgnoring(Collider other) const {
    return TryIsIgnoring(other).Value();
}

inline Result<bool> Collider::TryIsIgnoring(Collider other) const {
    DETENT_TRY(detail::CheckWorld("other", other, GetNativeWorld()));
    bool out{};
    DETENT_TRY(detail::Check(detent_collider_is_ignoring(GetNativeWorld(), detail::BitCast<DetentCollider>(GetHandle()),
            detail::BitCast<DetentCollider>(other.GetHandle()), detail::As<DetentBool>(&out))));
    return out;
}

inline std::vector<Collider> Collider::GetTriggerOverlaps() const {
    return TryGetTriggerOverlaps().Value();
}

inline Result<std::vector<Collider>> Collider::TryGetTriggerOverlaps() const {
    std::vector<ColliderHandle> out;
    DETENT_TRY(TryGetTriggerOverlaps(out));
    return detail::BindAll<Collider>(GetNativeWorld(), out);
}

inline std::size_t Collider::GetTriggerOverlaps(Buffer<ColliderHandle> out) const {
    return TryGetTriggerOverlaps(out).Value();
}

inline Result<std::size_t> Collider::TryGetTriggerOverlaps(Buffer<ColliderHandle> out) const {
    return detail::Fill(out, [&](ColliderHandle* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_collider_get_trigger_overlaps(GetNativeWorld(), detail::BitCast<DetentCollider>(GetHandle()),
                detail::As<DetentCollider>(outElements), outCapacity, sizeof(ColliderHandle), outCount);
    });
}

inline ClosestPoints Collider::GetClosestPoints(Collider second) const {
    return TryGetClosestPoints(second).Value();
}

inline Result<ClosestPoints> Collider::TryGetClosestPoints(Collider second) const {
    DETENT_TRY(detail::CheckWorld("second", second, GetNativeWorld()));
    ClosestPoints out{};
    DETENT_TRY(detail::Check(detent_collider_get_closest_points(GetNativeWorld(),
            detail::BitCast<DetentCollider>(GetHandle()), detail::BitCast<DetentCollider>(second.GetHandle()),
            detail::As<DetentClosestPoints>(&out), sizeof out)));
    return out;
}

inline ClosestPoints Collider::GetClosestPointsToShape(const Shape& shape, const Pose& pose) const {
    return TryGetClosestPointsToShape(shape, pose).Value();
}

inline Result<ClosestPoints> Collider::TryGetClosestPointsToShape(const Shape& shape, const Pose& pose) const {
    ClosestPoints out{};
    DETENT_TRY(detail::Check(detent_collider_get_closest_points_to_shape(GetNativeWorld(),
            detail::BitCast<DetentCollider>(GetHandle()), shape.GetNative(), detail::As<DetentPose>(&pose),
            detail::As<DetentClosestPoints>(&out), sizeof out)));
    return out;
}

inline std::optional<Impact> Collider::GetTimeOfImpact(Collider second, const Fix128& maxTime) const {
    return TryGetTimeOfImpact(second, maxTime).Value();
}

inline Result<std::optional<Impact>> Collider::TryGetTimeOfImpact(Collider second, const Fix128& maxTime) const {
    DETENT_TRY(detail::CheckWorld("second", second, GetNativeWorld()));
    DetentBool outFound = 0;
    Impact out{};
    DETENT_TRY(detail::Check(detent_collider_get_time_of_impact(GetNativeWorld(),
            detail::BitCast<DetentCollider>(GetHandle()), detail::BitCast<DetentCollider>(second.GetHandle()),
            detail::BitCast<DetentFix128>(maxTime), detail::As<DetentImpact>(&out), sizeof out, &outFound)));
    return outFound != 0 ? std::optional<Impact>(out) : std::nullopt;
}

inline ContactReading Collider::ReadContactSensor() const {
    return TryReadContactSensor().Value();
}

inline Result<ContactReading> Collider::TryReadContactSensor() const {
    ContactReading out{};
    DETENT_TRY(detail::Check(detent_collider_read_contact_sensor(GetNativeWorld(),
            detail::BitCast<DetentCollider>(GetHandle()), detail::As<DetentContactReading>(&out), sizeof out)));
    return out;
}

inline ColliderDef::ColliderDef() : ColliderDef(TryDefault().Value()) {
}

inline Result<ColliderDef> ColliderDef::TryDefault() {
    DETENT_TRY(TryCheckAbi());
    DetentColliderDef out{};
    DETENT_TRY(detail::Check(detent_collider_def_default(&out, sizeof out)));
    return ColliderDef(out);
}

inline Material::Material() : Material(TryDefault().Value()) {
}

inline Result<Material> Material::TryDefault() {
    DETENT_TRY(TryCheckAbi());
    DetentMaterial out{};
    DETENT_TRY(detail::Check(detent_material_default(&out, sizeof out)));
    return Material(out);
}

inline MaterialPair::MaterialPair() : MaterialPair(TryDefault().Value()) {
}

inline Result<MaterialPair> MaterialPair::TryDefault() {
    DETENT_TRY(TryCheckAbi());
    DetentMaterialPair out{};
    DETENT_TRY(detail::Check(detent_material_pair_default(&out, sizeof out)));
    return MaterialPair(out);
}

inline void Joint::Remove() const {
    TryRemove().Value();
}

inline Result<void> Joint::TryRemove() const {
    return detail::Check(detent_joint_remove(GetNativeWorld(), detail::BitCast<DetentJoint>(GetHandle())));
}

inline bool Joint::IsValid() const {
    return TryIsValid().Value();
}

inline Result<bool> Joint::TryIsValid() const {
    bool out{};
    DETENT_TRY(detail::CheckUnlessStale(detent_joint_is_valid(GetNativeWorld(),
            detail::BitCast<DetentJoint>(GetHandle()), detail::As<DetentBool>(&out))));
    return out;
}

inline JointDef Joint::GetDef() const {
    return TryGetDef().Value();
}

inline Result<JointDef> Joint::TryGetDef() const {
    DetentJointDef out{};
    DETENT_TRY(detail::Check(detent_joint_get_def(GetNativeWorld(), detail::BitCast<DetentJoint>(GetHandle()), &out,
            sizeof out)));
    return JointDef(out);
}

inline void Joint::SetDef(const JointDef& def) const {
    TrySetDef(def).Value();
}

inline Result<void> Joint::TrySetDef(const JointDef& def) const {
    const auto nativeDef = def.ToNative();
    return detail::Check(detent_joint_set_def(GetNativeWorld(), detail::BitCast<DetentJoint>(GetHandle()), &nativeDef));
}

inline JointState Joint::GetState() const {
    return TryGetState().Value();
}

inline Result<JointState> Joint::TryGetState() const {
    JointState out{};
    DETENT_TRY(detail::Check(detent_joint_get_state(GetNativeWorld(), detail::BitCast<DetentJoint>(GetHandle()),
            detail::As<DetentJointState>(&out), sizeof out)));
    return out;
}

inline Motor Joint::GetMotor() const {
    return TryGetMotor().Value();
}

inline Result<Motor> Joint::TryGetMotor() const {
    Motor out{};
    DETENT_TRY(detail::Check(detent_joint_get_motor(GetNativeWorld(), detail::BitCast<DetentJoint>(GetHandle()),
            detail::As<DetentMotor>(&out))));
    return out;
}

inline void Joint::SetMotor(const Motor& motor) const {
    TrySetMotor(motor).Value();
}

inline Result<void> Joint::TrySetMotor(const Motor& motor) const {
    return detail::Check(detent_joint_set_motor(GetNativeWorld(), detail::BitCast<DetentJoint>(GetHandle()),
            detail::As<DetentMotor>(&motor)));
}

inline RotationMotor Joint::GetRotationMotor() const {
    return TryGetRotationMotor().Value();
}

inline Result<RotationMotor> Joint::TryGetRotationMotor() const {
    RotationMotor out{};
    DETENT_TRY(detail::Check(detent_joint_get_rotation_motor(GetNativeWorld(),
            detail::BitCast<DetentJoint>(GetHandle()), detail::As<DetentRotationMotor>(&out))));
    return out;
}

inline void Joint::SetRotationMotor(const RotationMotor& rotationMotor) const {
    TrySetRotationMotor(rotationMotor).Value();
}

inline Result<void> Joint::TrySetRotationMotor(const RotationMotor& rotationMotor) const {
    return detail::Check(detent_joint_set_rotation_motor(GetNativeWorld(), detail::BitCast<DetentJoint>(GetHandle()),
            detail::As<DetentRotationMotor>(&rotationMotor)));
}

inline void Joint::SetLimits(const JointLimits& limits) const {
    TrySetLimits(limits).Value();
}

inline Result<void> Joint::TrySetLimits(const JointLimits& limits) const {
    return detail::Check(detent_joint_set_limits(GetNativeWorld(), detail::BitCast<DetentJoint>(GetHandle()),
            detail::As<DetentJointLimits>(&limits)));
}

inline void Joint::ClearLimits() const {
    TryClearLimits().Value();
}

inline Result<void> Joint::TryClearLimits() const {
    return detail::Check(detent_joint_clear_limits(GetNativeWorld(), detail::BitCast<DetentJoint>(GetHandle())));
}

inline void Joint::SetTarget(const Vec3& point) const {
    TrySetTarget(point).Value();
}

inline Result<void> Joint::TrySetTarget(const Vec3& point) const {
    return detail::Check(detent_joint_set_target(GetNativeWorld(), detail::BitCast<DetentJoint>(GetHandle()),
            detail::As<DetentVec3>(&point)));
}

inline std::uint64_t Joint::GetUserData() const {
    return TryGetUserData().Value();
}

inline Result<std::uint64_t> Joint::TryGetUserData() const {
    std::uint64_t out{};
    DETENT_TRY(detail::Check(detent_joint_get_user_data(GetNativeWorld(), detail::BitCast<DetentJoint>(GetHandle()),
            &out)));
    return out;
}

inline FieldDef::FieldDef() : FieldDef(TryDefault().Value()) {
}

inline Result<FieldDef> FieldDef::TryDefault() {
    DETENT_TRY(TryCheckAbi());
    DetentFieldDef out{};
    DETENT_TRY(detail::Check(detent_field_def_default(&out, sizeof out)));
    return FieldDef(out);
}

inline void Field::Remove() const {
    TryRemove().Value();
}

inline Result<void> Field::TryRemove() const {
    return detail::Check(detent_field_remove(GetNativeWorld(), detail::BitCast<DetentField>(GetHandle())));
}

inline bool Field::IsValid() const {
    return TryIsValid().Value();
}

inline Result<bool> Field::TryIsValid() const {
    bool out{};
    DETENT_TRY(detail::CheckUnlessStale(detent_field_is_valid(GetNativeWorld(),
            detail::BitCast<DetentField>(GetHandle()), detail::As<DetentBool>(&out))));
    return out;
}

inline FieldDef Field::GetDef() const {
    return TryGetDef().Value();
}

inline Result<FieldDef> Field::TryGetDef() const {
    DetentFieldDef out{};
    DETENT_TRY(detail::Check(detent_field_get_def(GetNativeWorld(), detail::BitCast<DetentField>(GetHandle()), &out,
            sizeof out)));
    return FieldDef(out);
}

inline void Field::SetDef(const FieldDef& def) const {
    TrySetDef(def).Value();
}

inline Result<void> Field::TrySetDef(const FieldDef& def) const {
    const auto nativeDef = def.ToNative();
    return detail::Check(detent_field_set_def(GetNativeWorld(), detail::BitCast<DetentField>(GetHandle()), &nativeDef));
}

inline bool Field::IsLimitedToBodies() const {
    return TryIsLimitedToBodies().Value();
}

inline Result<bool> Field::TryIsLimitedToBodies() const {
    bool out{};
    DETENT_TRY(detail::Check(detent_field_is_limited_to_bodies(GetNativeWorld(),
            detail::BitCast<DetentField>(GetHandle()), detail::As<DetentBool>(&out))));
    return out;
}

inline std::vector<Body> Field::GetBodies() const {
    return TryGetBodies().Value();
}

inline Result<std::vector<Body>> Field::TryGetBodies() const {
    std::vector<BodyHandle> out;
    DETENT_TRY(TryGetBodies(out));
    return detail::BindAll<Body>(GetNativeWorld(), out);
}

inline std::size_t Field::GetBodies(Buffer<BodyHandle> out) const {
    return TryGetBodies(out).Value();
}

inline Result<std::size_t> Field::TryGetBodies(Buffer<BodyHandle> out) const {
    return detail::Fill(out, [&](BodyHandle* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_field_get_bodies(GetNativeWorld(), detail::BitCast<DetentField>(GetHandle()),
                detail::As<DetentBody>(outElements), outCapacity, sizeof(BodyHandle), outCount);
    });
}

inline void Field::LimitToBodies(Many<Body> bodies) const {
    TryLimitToBodies(bodies).Value();
}

inline Result<void> Field::TryLimitToBodies(Many<Body> bodies) const {
    std::vector<BodyHandle> nativeBodiesStorage;
    const auto nativeBodies = detail::Gather("bodies", bodies, GetNativeWorld(), nativeBodiesStorage);
    DETENT_TRY(nativeBodies);
    return detail::Check(detent_field_limit_to_bodies(GetNativeWorld(), detail::BitCast<DetentField>(GetHandle()),
            detail::As<DetentBody>(nativeBodies->data()), nativeBodies->size()));
}

inline void Field::AllowAllBodies() const {
    TryAllowAllBodies().Value();
}

inline Result<void> Field::TryAllowAllBodies() const {
    return detail::Check(detent_field_allow_all_bodies(GetNativeWorld(), detail::BitCast<DetentField>(GetHandle())));
}

inline std::uint64_t Field::GetUserData() const {
    return TryGetUserData().Value();
}

inline Result<std::uint64_t> Field::TryGetUserData() const {
    std::uint64_t out{};
    DETENT_TRY(detail::Check(detent_field_get_user_data(GetNativeWorld(), detail::BitCast<DetentField>(GetHandle()),
            &out)));
    return out;
}

inline Spring Spring::FromStiffness(const Fix128& stiffness, const Fix128& damping) {
    Spring out{};
    detail::Check(detent_spring_from_stiffness(detail::BitCast<DetentFix128>(stiffness),
            detail::BitCast<DetentFix128>(damping), detail::As<DetentSpring>(&out))).Value();
    return out;
}

inline Spring Spring::FromFrequency(const Fix128& hertz, const Fix128& dampingRatio) {
    Spring out{};
    detail::Check(detent_spring_from_frequency(detail::BitCast<DetentFix128>(hertz),
            detail::BitCast<DetentFix128>(dampingRatio), detail::As<DetentSpring>(&out))).Value();
    return out;
}

inline JointLimits JointLimits::Hard(const Fix128& low, const Fix128& high) {
    JointLimits out{};
    detail::Check(detent_joint_limits_hard(detail::BitCast<DetentFix128>(low), detail::BitCast<DetentFix128>(high),
            detail::As<DetentJointLimits>(&out))).Value();
    return out;
}

inline JointLimits JointLimits::Soft(const Fix128& low, const Fix128& high, const detent::Spring& spring) {
    JointLimits out{};
    detail::Check(detent_joint_limits_soft(detail::BitCast<DetentFix128>(low), detail::BitCast<DetentFix128>(high),
            detail::As<DetentSpring>(&spring), detail::As<DetentJointLimits>(&out))).Value();
    return out;
}

inline SwingLimits SwingLimits::Hard(const Fix128& angleY, const Fix128& angleZ) {
    SwingLimits out{};
    detail::Check(detent_swing_limits_hard(detail::BitCast<DetentFix128>(angleY), detail::BitCast<DetentFix128>(angleZ),
            detail::As<DetentSwingLimits>(&out))).Value();
    return out;
}

inline SwingLimits SwingLimits::Soft(const Fix128& angleY, const Fix128& angleZ, const detent::Spring& spring) {
    SwingLimits out{};
    detail::Check(detent_swing_limits_soft(detail::BitCast<DetentFix128>(angleY), detail::BitCast<DetentFix128>(angleZ),
            detail::As<DetentSpring>(&spring), detail::As<DetentSwingLimits>(&out))).Value();
    return out;
}

inline Motor Motor::Off() {
    Motor out{};
    detail::Check(detent_motor_off(detail::As<DetentMotor>(&out))).Value();
    return out;
}

inline Motor Motor::FromForce(const Fix128& force) {
    Motor out{};
    detail::Check(detent_motor_from_force(detail::BitCast<DetentFix128>(force), detail::As<DetentMotor>(&out))).Value();
    return out;
}

inline Motor Motor::FromVelocity(const Fix128& velocity, const Fix128& maxForce) {
    Motor out{};
    detail::Check(detent_motor_from_velocity(detail::BitCast<DetentFix128>(velocity),
            detail::BitCast<DetentFix128>(maxForce), detail::As<DetentMotor>(&out))).Value();
    return out;
}

inline Motor Motor::FromPosition(const Fix128& position, const detent::Spring& spring, const Fix128& maxForce) {
    Motor out{};
    detail::Check(detent_motor_from_position(detail::BitCast<DetentFix128>(position), detail::As<DetentSpring>(&spring),
            detail::BitCast<DetentFix128>(maxForce), detail::As<DetentMotor>(&out))).Value();
    return out;
}

inline RotationMotor RotationMotor::Off() {
    RotationMotor out{};
    detail::Check(detent_rotation_motor_off(detail::As<DetentRotationMotor>(&out))).Value();
    return out;
}

inline RotationMotor RotationMotor::FromTorque(const Vec3& torque) {
    RotationMotor out{};
    detail::Check(detent_rotation_motor_from_torque(detail::As<DetentVec3>(&torque),
            detail::As<DetentRotationMotor>(&out))).Value();
    return out;
}

inline RotationMotor RotationMotor::FromVelocity(const Vec3& velocity, const Fix128& maxTorque) {
    RotationMotor out{};
    detail::Check(detent_rotation_motor_from_velocity(detail::As<DetentVec3>(&velocity),
            detail::BitCast<DetentFix128>(maxTorque), detail::As<DetentRotationMotor>(&out))).Value();
    return out;
}

inline RotationMotor RotationMotor::FromRotation(const Quat& rotation, const detent::Spring& spring,
        const Fix128& maxTorque) {
    RotationMotor out{};
    detail::Check(detent_rotation_motor_from_rotation(detail::As<DetentQuat>(&rotation),
            detail::As<DetentSpring>(&spring), detail::BitCast<DetentFix128>(maxTorque),
            detail::As<DetentRotationMotor>(&out))).Value();
    return out;
}

inline JointAxis JointAxis::Free() {
    JointAxis out{};
    detail::Check(detent_joint_axis_free(detail::As<DetentJointAxis>(&out))).Value();
    return out;
}

inline JointAxis JointAxis::Locked() {
    JointAxis out{};
    detail::Check(detent_joint_axis_locked(detail::As<DetentJointAxis>(&out))).Value();
    return out;
}

inline JointAxis JointAxis::Limited(const Fix128& low, const Fix128& high) {
    JointAxis out{};
    detail::Check(detent_joint_axis_limited(detail::BitCast<DetentFix128>(low), detail::BitCast<DetentFix128>(high),
            detail::As<DetentJointAxis>(&out))).Value();
    return out;
}

inline JointAxis JointAxis::Driven(const detent::Motor& motor) {
    JointAxis out{};
    detail::Check(detent_joint_axis_driven(detail::As<DetentMotor>(&motor), detail::As<DetentJointAxis>(&out))).Value();
    return out;
}

inline JointDef::JointDef() : JointDef(TryDefault().Value()) {
}

inline Result<JointDef> JointDef::TryDefault() {
    DETENT_TRY(TryCheckAbi());
    DetentJointDef out{};
    DETENT_TRY(detail::Check(detent_joint_def_default(&out, sizeof out)));
    return JointDef(out);
}

inline JointDef JointDef::FromType(detent::JointType jointType) {
    return TryFromType(jointType).Value();
}

inline Result<JointDef> JointDef::TryFromType(detent::JointType jointType) {
    DetentJointDef out{};
    DETENT_TRY(detail::Check(detent_joint_def_from_type(detail::BitCast<DetentJointType>(jointType), &out,
            sizeof out)));
    return JointDef(out);
}

inline CharacterDef::CharacterDef() : CharacterDef(TryDefault().Value()) {
}

inline Result<CharacterDef> CharacterDef::TryDefault() {
    DETENT_TRY(TryCheckAbi());
    DetentCharacterDef out{};
    DETENT_TRY(detail::Check(detent_character_def_default(&out, sizeof out)));
    return CharacterDef(out);
}

inline CharacterInput::CharacterInput() : CharacterInput(TryDefault().Value()) {
}

inline Result<CharacterInput> CharacterInput::TryDefault() {
    DETENT_TRY(TryCheckAbi());
    DetentCharacterInput out{};
    DETENT_TRY(detail::Check(detent_character_input_default(&out, sizeof out)));
    return CharacterInput(out);
}

inline void Character::Remove() const {
    TryRemove().Value();
}

inline Result<void> Character::TryRemove() const {
    return detail::Check(detent_character_remove(GetNativeWorld(), detail::BitCast<DetentCharacter>(GetHandle())));
}

inline bool Character::IsValid() const {
    return TryIsValid().Value();
}

inline Result<bool> Character::TryIsValid() const {
    bool out{};
    DETENT_TRY(detail::CheckUnlessStale(detent_character_is_valid(GetNativeWorld(),
            detail::BitCast<DetentCharacter>(GetHandle()), detail::As<DetentBool>(&out))));
    return out;
}

inline Body Character::GetBody() const {
    return TryGetBody().Value();
}

inline Result<Body> Character::TryGetBody() const {
    BodyHandle out{};
    DETENT_TRY(detail::Check(detent_character_get_body(GetNativeWorld(), detail::BitCast<DetentCharacter>(GetHandle()),
            detail::As<DetentBody>(&out))));
    return Body(GetNativeWorld(), out);
}

inline Collider Character::GetCollider() const {
    return TryGetCollider().Value();
}

inline Result<Collider> Character::TryGetCollider() const {
    ColliderHandle out{};
    DETENT_TRY(detail::Check(detent_character_get_collider(GetNativeWorld(),
            detail::BitCast<DetentCharacter>(GetHandle()), detail::As<DetentCollider>(&out))));
    return Collider(GetNativeWorld(), out);
}

inline CharacterDef Character::GetDef() const {
    return TryGetDef().Value();
}

inline Result<CharacterDef> Character::TryGetDef() const {
    DetentCharacterDef out{};
    DETENT_TRY(detail::Check(detent_character_get_def(GetNativeWorld(), detail::BitCast<DetentCharacter>(GetHandle()),
            &out, sizeof out)));
    return CharacterDef(out);
}

inline void Character::SetDef(const CharacterDef& def) const {
    TrySetDef(def).Value();
}

inline Result<void> Character::TrySetDef(const CharacterDef& def) const {
    const auto nativeDef = def.ToNative();
    return detail::Check(detent_character_set_def(GetNativeWorld(), detail::BitCast<DetentCharacter>(GetHandle()),
            &nativeDef));
}

inline CharacterState Character::GetState() const {
    return TryGetState().Value();
}

inline Result<CharacterState> Character::TryGetState() const {
    CharacterState out{};
    DETENT_TRY(detail::Check(detent_character_get_state(GetNativeWorld(), detail::BitCast<DetentCharacter>(GetHandle()),
            detail::As<DetentCharacterState>(&out), sizeof out)));
    return out;
}

inline std::vector<Hit> Character::GetHits() const {
    return TryGetHits().Value();
}

inline Result<std::vector<Hit>> Character::TryGetHits() const {
    std::vector<Hit> out;
    DETENT_TRY(TryGetHits(out));
    return out;
}

inline std::size_t Character::GetHits(Buffer<Hit> out) const {
    return TryGetHits(out).Value();
}

inline Result<std::size_t> Character::TryGetHits(Buffer<Hit> out) const {
    return detail::Fill(out, [&](Hit* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_character_get_hits(GetNativeWorld(), detail::BitCast<DetentCharacter>(GetHandle()),
                detail::As<DetentHit>(outElements), outCapacity, sizeof(Hit), outCount);
    });
}

inline CharacterInput Character::GetInput() const {
    return TryGetInput().Value();
}

inline Result<CharacterInput> Character::TryGetInput() const {
    DetentCharacterInput out{};
    DETENT_TRY(detail::Check(detent_character_get_input(GetNativeWorld(), detail::BitCast<DetentCharacter>(GetHandle()),
            &out, sizeof out)));
    return CharacterInput(out);
}

inline void Character::SetInput(const CharacterInput& input) const {
    TrySetInput(input).Value();
}

inline Result<void> Character::TrySetInput(const CharacterInput& input) const {
    const auto nativeInput = input.ToNative();
    return detail::Check(detent_character_set_input(GetNativeWorld(), detail::BitCast<DetentCharacter>(GetHandle()),
            &nativeInput));
}

inline CharacterMove Character::Move(const Vec3& displacement) const {
    return TryMove(displacement).Value();
}

inline Result<CharacterMove> Character::TryMove(const Vec3& displacement) const {
    CharacterMove out{};
    DETENT_TRY(detail::Check(detent_character_move(GetNativeWorld(), detail::BitCast<DetentCharacter>(GetHandle()),
            detail::As<DetentVec3>(&displacement), detail::As<DetentCharacterMove>(&out), sizeof out)));
    return out;
}

inline Pose Character::GetPose() const {
    return TryGetPose().Value();
}

inline Result<Pose> Character::TryGetPose() const {
    Pose out{};
    DETENT_TRY(detail::Check(detent_character_get_pose(GetNativeWorld(), detail::BitCast<DetentCharacter>(GetHandle()),
            detail::As<DetentPose>(&out))));
    return out;
}

inline void Character::SetPose(const Pose& pose) const {
    TrySetPose(pose).Value();
}

inline Result<void> Character::TrySetPose(const Pose& pose) const {
    return detail::Check(detent_character_set_pose(GetNativeWorld(), detail::BitCast<DetentCharacter>(GetHandle()),
            detail::As<DetentPose>(&pose)));
}

inline Vec3 Character::GetVelocity() const {
    return TryGetVelocity().Value();
}

inline Result<Vec3> Character::TryGetVelocity() const {
    Vec3 out{};
    DETENT_TRY(detail::Check(detent_character_get_velocity(GetNativeWorld(),
            detail::BitCast<DetentCharacter>(GetHandle()), detail::As<DetentVec3>(&out))));
    return out;
}

inline void Character::SetVelocity(const Vec3& velocity) const {
    TrySetVelocity(velocity).Value();
}

inline Result<void> Character::TrySetVelocity(const Vec3& velocity) const {
    return detail::Check(detent_character_set_velocity(GetNativeWorld(), detail::BitCast<DetentCharacter>(GetHandle()),
            detail::As<DetentVec3>(&velocity)));
}

inline std::uint64_t Character::GetUserData() const {
    return TryGetUserData().Value();
}

inline Result<std::uint64_t> Character::TryGetUserData() const {
    std::uint64_t out{};
    DETENT_TRY(detail::Check(detent_character_get_user_data(GetNativeWorld(),
            detail::BitCast<DetentCharacter>(GetHandle()), &out)));
    return out;
}

inline WheelDef::WheelDef() : WheelDef(TryDefault().Value()) {
}

inline Result<WheelDef> WheelDef::TryDefault() {
    DETENT_TRY(TryCheckAbi());
    DetentWheelDef out{};
    DETENT_TRY(detail::Check(detent_wheel_def_default(&out, sizeof out)));
    return WheelDef(out);
}

inline AxleDef::AxleDef() : AxleDef(TryDefault().Value()) {
}

inline Result<AxleDef> AxleDef::TryDefault() {
    DETENT_TRY(TryCheckAbi());
    DetentAxleDef out{};
    DETENT_TRY(detail::Check(detent_axle_def_default(&out, sizeof out)));
    return AxleDef(out);
}

inline VehicleDef::VehicleDef() : VehicleDef(TryDefault().Value()) {
}

inline Result<VehicleDef> VehicleDef::TryDefault() {
    DETENT_TRY(TryCheckAbi());
    DetentVehicleDef out{};
    DETENT_TRY(detail::Check(detent_vehicle_def_default(&out, sizeof out)));
    return VehicleDef(out);
}

inline VehicleInput::VehicleInput() : VehicleInput(TryDefault().Value()) {
}

inline Result<VehicleInput> VehicleInput::TryDefault() {
    DETENT_TRY(TryCheckAbi());
    DetentVehicleInput out{};
    DETENT_TRY(detail::Check(detent_vehicle_input_default(&out, sizeof out)));
    return VehicleInput(out);
}

inline void Vehicle::Remove() const {
    TryRemove().Value();
}

inline Result<void> Vehicle::TryRemove() const {
    return detail::Check(detent_vehicle_remove(GetNativeWorld(), detail::BitCast<DetentVehicle>(GetHandle())));
}

inline bool Vehicle::IsValid() const {
    return TryIsValid().Value();
}

inline Result<bool> Vehicle::TryIsValid() const {
    bool out{};
    DETENT_TRY(detail::CheckUnlessStale(detent_vehicle_is_valid(GetNativeWorld(),
            detail::BitCast<DetentVehicle>(GetHandle()), detail::As<DetentBool>(&out))));
    return out;
}

inline Body Vehicle::GetChassis() const {
    return TryGetChassis().Value();
}

inline Result<Body> Vehicle::TryGetChassis() const {
    BodyHandle out{};
    DETENT_TRY(detail::Check(detent_vehicle_get_chassis(GetNativeWorld(), detail::BitCast<DetentVehicle>(GetHandle()),
            detail::As<DetentBody>(&out))));
    return Body(GetNativeWorld(), out);
}

inline VehicleDef Vehicle::GetDef() const {
    return TryGetDef().Value();
}

inline Result<VehicleDef> Vehicle::TryGetDef() const {
    DetentVehicleDef out{};
    DETENT_TRY(detail::Check(detent_vehicle_get_def(GetNativeWorld(), detail::BitCast<DetentVehicle>(GetHandle()), &out,
            sizeof out)));
    return VehicleDef(out);
}

inline void Vehicle::SetDef(const VehicleDef& def) const {
    TrySetDef(def).Value();
}

inline Result<void> Vehicle::TrySetDef(const VehicleDef& def) const {
    const auto nativeDef = def.ToNative();
    return detail::Check(detent_vehicle_set_def(GetNativeWorld(), detail::BitCast<DetentVehicle>(GetHandle()),
            &nativeDef));
}

inline void Vehicle::SetWheels(Span<const WheelDef> wheels, Span<const AxleDef> axles) const {
    TrySetWheels(wheels, axles).Value();
}

inline Result<void> Vehicle::TrySetWheels(Span<const WheelDef> wheels, Span<const AxleDef> axles) const {
    const auto nativeWheels = detail::EachToNative(wheels);
    const auto nativeAxles = detail::EachToNative(axles);
    return detail::Check(detent_vehicle_set_wheels(GetNativeWorld(), detail::BitCast<DetentVehicle>(GetHandle()),
            nativeWheels.data(), nativeWheels.size(), sizeof(DetentWheelDef), nativeAxles.data(), nativeAxles.size(),
            sizeof(DetentAxleDef)));
}

inline std::uint32_t Vehicle::GetWheelCount() const {
    return TryGetWheelCount().Value();
}

inline Result<std::uint32_t> Vehicle::TryGetWheelCount() const {
    std::uint32_t out{};
    DETENT_TRY(detail::Check(detent_vehicle_get_wheel_count(GetNativeWorld(),
            detail::BitCast<DetentVehicle>(GetHandle()), &out)));
    return out;
}

inline WheelDef Vehicle::GetWheelDef(std::uint32_t wheel) const {
    return TryGetWheelDef(wheel).Value();
}

inline Result<WheelDef> Vehicle::TryGetWheelDef(std::uint32_t wheel) const {
    DetentWheelDef out{};
    DETENT_TRY(detail::Check(detent_vehicle_get_wheel_def(GetNativeWorld(), detail::BitCast<DetentVehicle>(GetHandle()),
            wheel, &out, sizeof out)));
    return WheelDef(out);
}

inline void Vehicle::SetWheelDef(std::uint32_t wheel, const WheelDef& def) const {
    TrySetWheelDef(wheel, def).Value();
}

inline Result<void> Vehicle::TrySetWheelDef(std::uint32_t wheel, const WheelDef& def) const {
    const auto nativeDef = def.ToNative();
    return detail::Check(detent_vehicle_set_wheel_def(GetNativeWorld(), detail::BitCast<DetentVehicle>(GetHandle()),
            wheel, &nativeDef));
}

inline std::uint32_t Vehicle::GetAxleCount() const {
    return TryGetAxleCount().Value();
}

inline Result<std::uint32_t> Vehicle::TryGetAxleCount() const {
    std::uint32_t out{};
    DETENT_TRY(detail::Check(detent_vehicle_get_axle_count(GetNativeWorld(),
            detail::BitCast<DetentVehicle>(GetHandle()), &out)));
    return out;
}

inline AxleDef Vehicle::GetAxleDef(std::uint32_t axle) const {
    return TryGetAxleDef(axle).Value();
}

inline Result<AxleDef> Vehicle::TryGetAxleDef(std::uint32_t axle) const {
    DetentAxleDef out{};
    DETENT_TRY(detail::Check(detent_vehicle_get_axle_def(GetNativeWorld(), detail::BitCast<DetentVehicle>(GetHandle()),
            axle, &out, sizeof out)));
    return AxleDef(out);
}

inline void Vehicle::SetAxleDef(std::uint32_t axle, const AxleDef& def) const {
    TrySetAxleDef(axle, def).Value();
}

inline Result<void> Vehicle::TrySetAxleDef(std::uint32_t axle, const AxleDef& def) const {
    const auto nativeDef = def.ToNative();
    return detail::Check(detent_vehicle_set_axle_def(GetNativeWorld(), detail::BitCast<DetentVehicle>(GetHandle()),
            axle, &nativeDef));
}

inline std::vector<TorquePoint> Vehicle::GetTorqueCurve() const {
    return TryGetTorqueCurve().Value();
}

inline Result<std::vector<TorquePoint>> Vehicle::TryGetTorqueCurve() const {
    std::vector<TorquePoint> out;
    DETENT_TRY(TryGetTorqueCurve(out));
    return out;
}

inline std::size_t Vehicle::GetTorqueCurve(Buffer<TorquePoint> out) const {
    return TryGetTorqueCurve(out).Value();
}

inline Result<std::size_t> Vehicle::TryGetTorqueCurve(Buffer<TorquePoint> out) const {
    return detail::Fill(out, [&](TorquePoint* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_vehicle_get_torque_curve(GetNativeWorld(), detail::BitCast<DetentVehicle>(GetHandle()),
                detail::As<DetentTorquePoint>(outElements), outCapacity, sizeof(TorquePoint), outCount);
    });
}

inline void Vehicle::SetTorqueCurve(Span<const TorquePoint> torqueCurve) const {
    TrySetTorqueCurve(torqueCurve).Value();
}

inline Result<void> Vehicle::TrySetTorqueCurve(Span<const TorquePoint> torqueCurve) const {
    return detail::Check(detent_vehicle_set_torque_curve(GetNativeWorld(), detail::BitCast<DetentVehicle>(GetHandle()),
            detail::As<DetentTorquePoint>(torqueCurve.data()), torqueCurve.size()));
}

inline std::vector<Fix128> Vehicle::GetGearRatios() const {
    return TryGetGearRatios().Value();
}

inline Result<std::vector<Fix128>> Vehicle::TryGetGearRatios() const {
    std::vector<Fix128> out;
    DETENT_TRY(TryGetGearRatios(out));
    return out;
}

inline std::size_t Vehicle::GetGearRatios(Buffer<Fix128> out) const {
    return TryGetGearRatios(out).Value();
}

inline Result<std::size_t> Vehicle::TryGetGearRatios(Buffer<Fix128> out) const {
    return detail::Fill(out, [&](Fix128* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_vehicle_get_gear_ratios(GetNativeWorld(), detail::BitCast<DetentVehicle>(GetHandle()),
                detail::As<DetentFix128>(outElements), outCapacity, sizeof(Fix128), outCount);
    });
}

inline void Vehicle::SetGearRatios(Span<const Fix128> gearRatios) const {
    TrySetGearRatios(gearRatios).Value();
}

inline Result<void> Vehicle::TrySetGearRatios(Span<const Fix128> gearRatios) const {
    return detail::Check(detent_vehicle_set_gear_ratios(GetNativeWorld(), detail::BitCast<DetentVehicle>(GetHandle()),
            detail::As<DetentFix128>(gearRatios.data()), gearRatios.size()));
}

inline VehicleInput Vehicle::GetInput() const {
    return TryGetInput().Value();
}

inline Result<VehicleInput> Vehicle::TryGetInput() const {
    DetentVehicleInput out{};
    DETENT_TRY(detail::Check(detent_vehicle_get_input(GetNativeWorld(), detail::BitCast<DetentVehicle>(GetHandle()),
            &out, sizeof out)));
    return VehicleInput(out);
}

inline void Vehicle::SetInput(const VehicleInput& input) const {
    TrySetInput(input).Value();
}

inline Result<void> Vehicle::TrySetInput(const VehicleInput& input) const {
    const auto nativeInput = input.ToNative();
    return detail::Check(detent_vehicle_set_input(GetNativeWorld(), detail::BitCast<DetentVehicle>(GetHandle()),
            &nativeInput));
}

inline std::int32_t Vehicle::GetGear() const {
    return TryGetGear().Value();
}

inline Result<std::int32_t> Vehicle::TryGetGear() const {
    std::int32_t out{};
    DETENT_TRY(detail::Check(detent_vehicle_get_gear(GetNativeWorld(), detail::BitCast<DetentVehicle>(GetHandle()),
            &out)));
    return out;
}

inline void Vehicle::SetGear(std::int32_t gear) const {
    TrySetGear(gear).Value();
}

inline Result<void> Vehicle::TrySetGear(std::int32_t gear) const {
    return detail::Check(detent_vehicle_set_gear(GetNativeWorld(), detail::BitCast<DetentVehicle>(GetHandle()), gear));
}

inline VehicleState Vehicle::GetState() const {
    return TryGetState().Value();
}

inline Result<VehicleState> Vehicle::TryGetState() const {
    VehicleState out{};
    DETENT_TRY(detail::Check(detent_vehicle_get_state(GetNativeWorld(), detail::BitCast<DetentVehicle>(GetHandle()),
            detail::As<DetentVehicleState>(&out), sizeof out)));
    return out;
}

inline WheelState Vehicle::GetWheelState(std::uint32_t wheel) const {
    return TryGetWheelState(wheel).Value();
}

inline Result<WheelState> Vehicle::TryGetWheelState(std::uint32_t wheel) const {
    WheelState out{};
    DETENT_TRY(detail::Check(detent_vehicle_get_wheel_state(GetNativeWorld(),
            detail::BitCast<DetentVehicle>(GetHandle()), wheel, detail::As<DetentWheelState>(&out), sizeof out)));
    return out;
}

inline std::vector<WheelState> Vehicle::GetWheelStates() const {
    return TryGetWheelStates().Value();
}

inline Result<std::vector<WheelState>> Vehicle::TryGetWheelStates() const {
    std::vector<WheelState> out;
    DETENT_TRY(TryGetWheelStates(out));
    return out;
}

inline std::size_t Vehicle::GetWheelStates(Buffer<WheelState> out) const {
    return TryGetWheelStates(out).Value();
}

inline Result<std::size_t> Vehicle::TryGetWheelStates(Buffer<WheelState> out) const {
    return detail::Fill(out, [&](WheelState* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_vehicle_get_wheel_states(GetNativeWorld(), detail::BitCast<DetentVehicle>(GetHandle()),
                detail::As<DetentWheelState>(outElements), outCapacity, sizeof(WheelState), outCount);
    });
}

inline std::uint64_t Vehicle::GetUserData() const {
    return TryGetUserData().Value();
}

inline Result<std::uint64_t> Vehicle::TryGetUserData() const {
    std::uint64_t out{};
    DETENT_TRY(detail::Check(detent_vehicle_get_user_data(GetNativeWorld(), detail::BitCast<DetentVehicle>(GetHandle()),
            &out)));
    return out;
}

inline Muscle Muscle::FromStiffness(const Fix128& stiffness, const Fix128& damping, const Fix128& maxTorque,
        const Fix128& friction) {
    Muscle out{};
    detail::Check(detent_muscle_from_stiffness(detail::BitCast<DetentFix128>(stiffness),
            detail::BitCast<DetentFix128>(damping), detail::BitCast<DetentFix128>(maxTorque),
            detail::BitCast<DetentFix128>(friction), detail::As<DetentMuscle>(&out))).Value();
    return out;
}

inline BoneDef::BoneDef() : BoneDef(TryDefault().Value()) {
}

inline Result<BoneDef> BoneDef::TryDefault() {
    DETENT_TRY(TryCheckAbi());
    DetentBoneDef out{};
    DETENT_TRY(detail::Check(detent_bone_def_default(&out, sizeof out)));
    return BoneDef(out);
}

inline Skeleton::Skeleton() : Skeleton(TryCreate().Value()) {
}

inline Result<Skeleton> Skeleton::TryCreate() {
    DETENT_TRY(TryCheckAbi());
    DetentSkeleton out{};
    DETENT_TRY(detail::Check(detent_skeleton_create(&out)));
    return Skeleton(out);
}

inline Skeleton Skeleton::CreateHumanoid(const Fix128& height, const Fix128& mass) {
    return TryCreateHumanoid(height, mass).Value();
}

inline Result<Skeleton> Skeleton::TryCreateHumanoid(const Fix128& height, const Fix128& mass) {
    DETENT_TRY(TryCheckAbi());
    DetentSkeleton out{};
    DETENT_TRY(detail::Check(detent_skeleton_create_humanoid(detail::BitCast<DetentFix128>(height),
            detail::BitCast<DetentFix128>(mass), &out)));
    return Skeleton(out);
}

inline bool Skeleton::IsValid() const {
    bool out{};
    detail::Check(detent_skeleton_is_valid(GetNative(), detail::As<DetentBool>(&out))).Value();
    return out;
}

inline std::uint32_t Skeleton::AddBone(const BoneDef& def, const Shape& shape, const ColliderDef& colliderDef) {
    return TryAddBone(def, shape, colliderDef).Value();
}

inline Result<std::uint32_t> Skeleton::TryAddBone(const BoneDef& def, const Shape& shape,
        const ColliderDef& colliderDef) {
    const auto nativeDef = def.ToNative();
    const auto nativeColliderDef = colliderDef.ToNative();
    std::uint32_t out{};
    DETENT_TRY(detail::Check(detent_skeleton_add_bone(GetNative(), &nativeDef, shape.GetNative(), &nativeColliderDef,
            &out)));
    return out;
}

inline std::uint32_t Skeleton::GetBoneCount() const {
    return TryGetBoneCount().Value();
}

inline Result<std::uint32_t> Skeleton::TryGetBoneCount() const {
    std::uint32_t out{};
    DETENT_TRY(detail::Check(detent_skeleton_get_bone_count(GetNative(), &out)));
    return out;
}

inline BoneDef Skeleton::GetBoneDef(std::uint32_t bone) const {
    return TryGetBoneDef(bone).Value();
}

inline Result<BoneDef> Skeleton::TryGetBoneDef(std::uint32_t bone) const {
    DetentBoneDef out{};
    DETENT_TRY(detail::Check(detent_skeleton_get_bone_def(GetNative(), bone, &out, sizeof out)));
    return BoneDef(out);
}

inline void Skeleton::SetBoneDef(std::uint32_t bone, const BoneDef& def) {
    TrySetBoneDef(bone, def).Value();
}

inline Result<void> Skeleton::TrySetBoneDef(std::uint32_t bone, const BoneDef& def) {
    const auto nativeDef = def.ToNative();
    return detail::Check(detent_skeleton_set_bone_def(GetNative(), bone, &nativeDef));
}

inline ColliderDef Skeleton::GetBoneColliderDef(std::uint32_t bone) const {
    return TryGetBoneColliderDef(bone).Value();
}

inline Result<ColliderDef> Skeleton::TryGetBoneColliderDef(std::uint32_t bone) const {
    DetentColliderDef out{};
    DETENT_TRY(detail::Check(detent_skeleton_get_bone_collider_def(GetNative(), bone, &out, sizeof out)));
    return ColliderDef(out);
}

inline Shape Skeleton::CopyBoneShape(std::uint32_t bone) const {
    return TryCopyBoneShape(bone).Value();
}

inline Result<Shape> Skeleton::TryCopyBoneShape(std::uint32_t bone) const {
    DetentShape out{};
    DETENT_TRY(detail::Check(detent_skeleton_copy_bone_shape(GetNative(), bone, &out)));
    return Shape(out);
}

inline void Skeleton::SetBoneCollider(std::uint32_t bone, const Shape& shape, const ColliderDef& def) {
    TrySetBoneCollider(bone, shape, def).Value();
}

inline Result<void> Skeleton::TrySetBoneCollider(std::uint32_t bone, const Shape& shape, const ColliderDef& def) {
    const auto nativeDef = def.ToNative();
    return detail::Check(detent_skeleton_set_bone_collider(GetNative(), bone, shape.GetNative(), &nativeDef));
}

inline std::vector<Pose> Skeleton::BlendPoses(Span<const Pose> from, Span<const Pose> to, const Fix128& fraction) {
    return TryBlendPoses(from, to, fraction).Value();
}

inline Result<std::vector<Pose>> Skeleton::TryBlendPoses(Span<const Pose> from, Span<const Pose> to,
        const Fix128& fraction) {
    std::vector<Pose> out;
    DETENT_TRY(TryBlendPoses(from, to, fraction, out));
    return out;
}

inline std::size_t Skeleton::BlendPoses(Span<const Pose> from, Span<const Pose> to, const Fix128& fraction,
        Buffer<Pose> out) {
    return TryBlendPoses(from, to, fraction, out).Value();
}

inline Result<std::size_t> Skeleton::TryBlendPoses(Span<const Pose> from, Span<const Pose> to, const Fix128& fraction,
        Buffer<Pose> out) {
    if (out.Resizable != nullptr) {
        out.Resizable->reserve(from.size());
    }
    return detail::Fill(out, [&](Pose* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_skeleton_blend_poses(detail::As<DetentPose>(from.data()), from.size(),
                detail::As<DetentPose>(to.data()), to.size(), detail::BitCast<DetentFix128>(fraction),
                detail::As<DetentPose>(outElements), outCapacity, sizeof(Pose), outCount);
    });
}

inline void Ragdoll::Remove() const {
    TryRemove().Value();
}

inline Result<void> Ragdoll::TryRemove() const {
    return detail::Check(detent_ragdoll_remove(GetNativeWorld(), detail::BitCast<DetentRagdoll>(GetHandle())));
}

inline bool Ragdoll::IsValid() const {
    return TryIsValid().Value();
}

inline Result<bool> Ragdoll::TryIsValid() const {
    bool out{};
    DETENT_TRY(detail::CheckUnlessStale(detent_ragdoll_is_valid(GetNativeWorld(),
            detail::BitCast<DetentRagdoll>(GetHandle()), detail::As<DetentBool>(&out))));
    return out;
}

inline std::vector<RagdollBone> Ragdoll::GetBones() const {
    return TryGetBones().Value();
}

inline Result<std::vector<RagdollBone>> Ragdoll::TryGetBones() const {
    std::vector<RagdollBone> out;
    DETENT_TRY(TryGetBones(out));
    return out;
}

inline std::size_t Ragdoll::GetBones(Buffer<RagdollBone> out) const {
    return TryGetBones(out).Value();
}

inline Result<std::size_t> Ragdoll::TryGetBones(Buffer<RagdollBone> out) const {
    return detail::Fill(out, [&](RagdollBone* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_ragdoll_get_bones(GetNativeWorld(), detail::BitCast<DetentRagdoll>(GetHandle()),
                detail::As<DetentRagdollBone>(outElements), outCapacity, sizeof(RagdollBone), outCount);
    });
}

inline std::vector<Pose> Ragdoll::GetPose(PoseSpace space) const {
    return TryGetPose(space).Value();
}

inline Result<std::vector<Pose>> Ragdoll::TryGetPose(PoseSpace space) const {
    std::vector<Pose> out;
    DETENT_TRY(TryGetPose(space, out));
    return out;
}

inline std::size_t Ragdoll::GetPose(PoseSpace space, Buffer<Pose> out) const {
    return TryGetPose(space, out).Value();
}

inline Result<std::size_t> Ragdoll::TryGetPose(PoseSpace space, Buffer<Pose> out) const {
    return detail::Fill(out, [&](Pose* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_ragdoll_get_pose(GetNativeWorld(), detail::BitCast<DetentRagdoll>(GetHandle()),
                detail::BitCast<DetentPoseSpace>(space), detail::As<DetentPose>(outElements), outCapacity, sizeof(Pose),
                outCount);
    });
}

inline void Ragdoll::SetPose(PoseSpace space, Span<const Pose> pose) const {
    TrySetPose(space, pose).Value();
}

inline Result<void> Ragdoll::TrySetPose(PoseSpace space, Span<const Pose> pose) const {
    return detail::Check(detent_ragdoll_set_pose(GetNativeWorld(), detail::BitCast<DetentRagdoll>(GetHandle()),
            detail::BitCast<DetentPoseSpace>(space), detail::As<DetentPose>(pose.data()), pose.size()));
}

inline void Ragdoll::SetVelocity(const Vec3& velocity) const {
    TrySetVelocity(velocity).Value();
}

inline Result<void> Ragdoll::TrySetVelocity(const Vec3& velocity) const {
    return detail::Check(detent_ragdoll_set_velocity(GetNativeWorld(), detail::BitCast<DetentRagdoll>(GetHandle()),
            detail::As<DetentVec3>(&velocity)));
}

inline std::uint64_t Ragdoll::GetUserData() const {
    return TryGetUserData().Value();
}

inline Result<std::uint64_t> Ragdoll::TryGetUserData() const {
    std::uint64_t out{};
    DETENT_TRY(detail::Check(detent_ragdoll_get_user_data(GetNativeWorld(), detail::BitCast<DetentRagdoll>(GetHandle()),
            &out)));
    return out;
}

inline void Ragdoll::SetUserData(std::uint64_t userData) const {
    TrySetUserData(userData).Value();
}

inline Result<void> Ragdoll::TrySetUserData(std::uint64_t userData) const {
    return detail::Check(detent_ragdoll_set_user_data(GetNativeWorld(), detail::BitCast<DetentRagdoll>(GetHandle()),
            userData));
}

inline RagdollDrive Ragdoll::GetDrive() const {
    return TryGetDrive().Value();
}

inline Result<RagdollDrive> Ragdoll::TryGetDrive() const {
    DetentRagdollDrive out{};
    DETENT_TRY(detail::Check(detent_ragdoll_get_drive(GetNativeWorld(), detail::BitCast<DetentRagdoll>(GetHandle()),
            &out, sizeof out)));
    return RagdollDrive(out);
}

inline void Ragdoll::SetDrive(const RagdollDrive& drive) const {
    TrySetDrive(drive).Value();
}

inline Result<void> Ragdoll::TrySetDrive(const RagdollDrive& drive) const {
    const auto nativeDrive = drive.ToNative();
    return detail::Check(detent_ragdoll_set_drive(GetNativeWorld(), detail::BitCast<DetentRagdoll>(GetHandle()),
            &nativeDrive));
}

inline Fix128 Ragdoll::GetBlend() const {
    return TryGetBlend().Value();
}

inline Result<Fix128> Ragdoll::TryGetBlend() const {
    Fix128 out{};
    DETENT_TRY(detail::Check(detent_ragdoll_get_blend(GetNativeWorld(), detail::BitCast<DetentRagdoll>(GetHandle()),
            detail::As<DetentFix128>(&out))));
    return out;
}

inline void Ragdoll::SetBlend(const Fix128& blend) const {
    TrySetBlend(blend).Value();
}

inline Result<void> Ragdoll::TrySetBlend(const Fix128& blend) const {
    return detail::Check(detent_ragdoll_set_blend(GetNativeWorld(), detail::BitCast<DetentRagdoll>(GetHandle()),
            detail::BitCast<DetentFix128>(blend)));
}

inline Muscle Ragdoll::GetMuscle(std::uint32_t bone) const {
    return TryGetMuscle(bone).Value();
}

inline Result<Muscle> Ragdoll::TryGetMuscle(std::uint32_t bone) const {
    Muscle out{};
    DETENT_TRY(detail::Check(detent_ragdoll_get_muscle(GetNativeWorld(), detail::BitCast<DetentRagdoll>(GetHandle()),
            bone, detail::As<DetentMuscle>(&out))));
    return out;
}

inline void Ragdoll::SetMuscle(std::uint32_t bone, const Muscle& muscle) const {
    TrySetMuscle(bone, muscle).Value();
}

inline Result<void> Ragdoll::TrySetMuscle(std::uint32_t bone, const Muscle& muscle) const {
    return detail::Check(detent_ragdoll_set_muscle(GetNativeWorld(), detail::BitCast<DetentRagdoll>(GetHandle()), bone,
            detail::As<DetentMuscle>(&muscle)));
}

inline std::vector<Pose> Ragdoll::GetTarget(PoseSpace space) const {
    return TryGetTarget(space).Value();
}

inline Result<std::vector<Pose>> Ragdoll::TryGetTarget(PoseSpace space) const {
    std::vector<Pose> out;
    DETENT_TRY(TryGetTarget(space, out));
    return out;
}

inline std::size_t Ragdoll::GetTarget(PoseSpace space, Buffer<Pose> out) const {
    return TryGetTarget(space, out).Value();
}

inline Result<std::size_t> Ragdoll::TryGetTarget(PoseSpace space, Buffer<Pose> out) const {
    return detail::Fill(out, [&](Pose* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_ragdoll_get_target(GetNativeWorld(), detail::BitCast<DetentRagdoll>(GetHandle()),
                detail::BitCast<DetentPoseSpace>(space), detail::As<DetentPose>(outElements), outCapacity, sizeof(Pose),
                outCount);
    });
}

inline std::vector<Pose> Ragdoll::GetBasePose(PoseSpace space) const {
    return TryGetBasePose(space).Value();
}

inline Result<std::vector<Pose>> Ragdoll::TryGetBasePose(PoseSpace space) const {
    std::vector<Pose> out;
    DETENT_TRY(TryGetBasePose(space, out));
    return out;
}

inline std::size_t Ragdoll::GetBasePose(PoseSpace space, Buffer<Pose> out) const {
    return TryGetBasePose(space, out).Value();
}

inline Result<std::size_t> Ragdoll::TryGetBasePose(PoseSpace space, Buffer<Pose> out) const {
    return detail::Fill(out, [&](Pose* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_ragdoll_get_base_pose(GetNativeWorld(), detail::BitCast<DetentRagdoll>(GetHandle()),
                detail::BitCast<DetentPoseSpace>(space), detail::As<DetentPose>(outElements), outCapacity, sizeof(Pose),
                outCount);
    });
}

inline void Ragdoll::SetBasePose(PoseSpace space, Span<const Pose> pose) const {
    TrySetBasePose(space, pose).Value();
}

inline Result<void> Ragdoll::TrySetBasePose(PoseSpace space, Span<const Pose> pose) const {
    return detail::Check(detent_ragdoll_set_base_pose(GetNativeWorld(), detail::BitCast<DetentRagdoll>(GetHandle()),
            detail::BitCast<DetentPoseSpace>(space), detail::As<DetentPose>(pose.data()), pose.size()));
}

inline std::uint32_t Ragdoll::GetLayerCount() const {
    return TryGetLayerCount().Value();
}

inline Result<std::uint32_t> Ragdoll::TryGetLayerCount() const {
    std::uint32_t out{};
    DETENT_TRY(detail::Check(detent_ragdoll_get_layer_count(GetNativeWorld(),
            detail::BitCast<DetentRagdoll>(GetHandle()), &out)));
    return out;
}

inline ClipLayer Ragdoll::GetLayer(std::uint32_t index) const {
    return TryGetLayer(index).Value();
}

inline Result<ClipLayer> Ragdoll::TryGetLayer(std::uint32_t index) const {
    DetentClipLayer out{};
    DETENT_TRY(detail::Check(detent_ragdoll_get_layer(GetNativeWorld(), detail::BitCast<DetentRagdoll>(GetHandle()),
            index, &out, sizeof out)));
    return ClipLayer(out);
}

inline void Ragdoll::SetLayer(std::uint32_t index, const ClipLayer& layer) const {
    TrySetLayer(index, layer).Value();
}

inline Result<void> Ragdoll::TrySetLayer(std::uint32_t index, const ClipLayer& layer) const {
    const auto nativeLayer = layer.ToNative();
    return detail::Check(detent_ragdoll_set_layer(GetNativeWorld(), detail::BitCast<DetentRagdoll>(GetHandle()), index,
            &nativeLayer));
}

inline void Ragdoll::SetLayers(Span<const ClipLayer> layers) const {
    TrySetLayers(layers).Value();
}

inline Result<void> Ragdoll::TrySetLayers(Span<const ClipLayer> layers) const {
    const auto nativeLayers = detail::EachToNative(layers);
    return detail::Check(detent_ragdoll_set_layers(GetNativeWorld(), detail::BitCast<DetentRagdoll>(GetHandle()),
            nativeLayers.data(), nativeLayers.size(), sizeof(DetentClipLayer)));
}

inline std::uint32_t Ragdoll::GetIkGoalCount() const {
    return TryGetIkGoalCount().Value();
}

inline Result<std::uint32_t> Ragdoll::TryGetIkGoalCount() const {
    std::uint32_t out{};
    DETENT_TRY(detail::Check(detent_ragdoll_get_ik_goal_count(GetNativeWorld(),
            detail::BitCast<DetentRagdoll>(GetHandle()), &out)));
    return out;
}

inline IkGoal Ragdoll::GetIkGoal(std::uint32_t index) const {
    return TryGetIkGoal(index).Value();
}

inline Result<IkGoal> Ragdoll::TryGetIkGoal(std::uint32_t index) const {
    DetentIkGoal out{};
    DETENT_TRY(detail::Check(detent_ragdoll_get_ik_goal(GetNativeWorld(), detail::BitCast<DetentRagdoll>(GetHandle()),
            index, &out, sizeof out)));
    return IkGoal(out);
}

inline void Ragdoll::SetIkGoals(Span<const IkGoal> goals) const {
    TrySetIkGoals(goals).Value();
}

inline Result<void> Ragdoll::TrySetIkGoals(Span<const IkGoal> goals) const {
    const auto nativeGoals = detail::EachToNative(goals);
    return detail::Check(detent_ragdoll_set_ik_goals(GetNativeWorld(), detail::BitCast<DetentRagdoll>(GetHandle()),
            nativeGoals.data(), nativeGoals.size(), sizeof(DetentIkGoal)));
}

inline std::vector<Pose> Ragdoll::SolveIk(PoseSpace space, Span<const Pose> pose, const IkGoal& goal) const {
    return TrySolveIk(space, pose, goal).Value();
}

inline Result<std::vector<Pose>> Ragdoll::TrySolveIk(PoseSpace space, Span<const Pose> pose, const IkGoal& goal) const {
    std::vector<Pose> out;
    DETENT_TRY(TrySolveIk(space, pose, goal, out));
    return out;
}

inline std::size_t Ragdoll::SolveIk(PoseSpace space, Span<const Pose> pose, const IkGoal& goal,
        Buffer<Pose> out) const {
    return TrySolveIk(space, pose, goal, out).Value();
}

inline Result<std::size_t> Ragdoll::TrySolveIk(PoseSpace space, Span<const Pose> pose, const IkGoal& goal,
        Buffer<Pose> out) const {
    const auto nativeGoal = goal.ToNative();
    if (out.Resizable != nullptr) {
        out.Resizable->reserve(pose.size());
    }
    return detail::Fill(out, [&](Pose* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_ragdoll_solve_ik(GetNativeWorld(), detail::BitCast<DetentRagdoll>(GetHandle()),
                detail::BitCast<DetentPoseSpace>(space), detail::As<DetentPose>(pose.data()), pose.size(), &nativeGoal,
                detail::As<DetentPose>(outElements), outCapacity, sizeof(Pose), outCount);
    });
}

inline RagdollDef::RagdollDef() : RagdollDef(TryDefault().Value()) {
}

inline Result<RagdollDef> RagdollDef::TryDefault() {
    DETENT_TRY(TryCheckAbi());
    DetentRagdollDef out{};
    DETENT_TRY(detail::Check(detent_ragdoll_def_default(&out, sizeof out)));
    return RagdollDef(out);
}

inline RagdollDrive::RagdollDrive() : RagdollDrive(TryDefault().Value()) {
}

inline Result<RagdollDrive> RagdollDrive::TryDefault() {
    DETENT_TRY(TryCheckAbi());
    DetentRagdollDrive out{};
    DETENT_TRY(detail::Check(detent_ragdoll_drive_default(&out, sizeof out)));
    return RagdollDrive(out);
}

inline void Clip::Remove() const {
    TryRemove().Value();
}

inline Result<void> Clip::TryRemove() const {
    return detail::Check(detent_clip_remove(GetNativeWorld(), detail::BitCast<DetentClip>(GetHandle())));
}

inline bool Clip::IsValid() const {
    return TryIsValid().Value();
}

inline Result<bool> Clip::TryIsValid() const {
    bool out{};
    DETENT_TRY(detail::CheckUnlessStale(detent_clip_is_valid(GetNativeWorld(), detail::BitCast<DetentClip>(GetHandle()),
            detail::As<DetentBool>(&out))));
    return out;
}

inline ClipDef Clip::GetDef() const {
    return TryGetDef().Value();
}

inline Result<ClipDef> Clip::TryGetDef() const {
    DetentClipDef out{};
    DETENT_TRY(detail::Check(detent_clip_get_def(GetNativeWorld(), detail::BitCast<DetentClip>(GetHandle()), &out,
            sizeof out)));
    return ClipDef(out);
}

inline std::vector<Keyframe> Clip::GetKeyframes() const {
    return TryGetKeyframes().Value();
}

inline Result<std::vector<Keyframe>> Clip::TryGetKeyframes() const {
    std::vector<Keyframe> out;
    DETENT_TRY(TryGetKeyframes(out));
    return out;
}

inline std::size_t Clip::GetKeyframes(Buffer<Keyframe> out) const {
    return TryGetKeyframes(out).Value();
}

inline Result<std::size_t> Clip::TryGetKeyframes(Buffer<Keyframe> out) const {
    return detail::Fill(out, [&](Keyframe* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_clip_get_keyframes(GetNativeWorld(), detail::BitCast<DetentClip>(GetHandle()),
                detail::As<DetentKeyframe>(outElements), outCapacity, sizeof(Keyframe), outCount);
    });
}

inline std::vector<Pose> Clip::Sample(const Fix128& time, Span<const Pose> pose) const {
    return TrySample(time, pose).Value();
}

inline Result<std::vector<Pose>> Clip::TrySample(const Fix128& time, Span<const Pose> pose) const {
    std::vector<Pose> out;
    DETENT_TRY(TrySample(time, pose, out));
    return out;
}

inline std::size_t Clip::Sample(const Fix128& time, Span<const Pose> pose, Buffer<Pose> out) const {
    return TrySample(time, pose, out).Value();
}

inline Result<std::size_t> Clip::TrySample(const Fix128& time, Span<const Pose> pose, Buffer<Pose> out) const {
    if (out.Resizable != nullptr) {
        out.Resizable->reserve(pose.size());
    }
    return detail::Fill(out, [&](Pose* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_clip_sample(GetNativeWorld(), detail::BitCast<DetentClip>(GetHandle()),
                detail::BitCast<DetentFix128>(time), detail::As<DetentPose>(pose.data()), pose.size(),
                detail::As<DetentPose>(outElements), outCapacity, sizeof(Pose), outCount);
    });
}

inline std::uint64_t Clip::GetUserData() const {
    return TryGetUserData().Value();
}

inline Result<std::uint64_t> Clip::TryGetUserData() const {
    std::uint64_t out{};
    DETENT_TRY(detail::Check(detent_clip_get_user_data(GetNativeWorld(), detail::BitCast<DetentClip>(GetHandle()),
            &out)));
    return out;
}

inline ClipDef::ClipDef() : ClipDef(TryDefault().Value()) {
}

inline Result<ClipDef> ClipDef::TryDefault() {
    DETENT_TRY(TryCheckAbi());
    DetentClipDef out{};
    DETENT_TRY(detail::Check(detent_clip_def_default(&out, sizeof out)));
    return ClipDef(out);
}

inline ClipLayer::ClipLayer() : ClipLayer(TryDefault().Value()) {
}

inline Result<ClipLayer> ClipLayer::TryDefault() {
    DETENT_TRY(TryCheckAbi());
    DetentClipLayer out{};
    DETENT_TRY(detail::Check(detent_clip_layer_default(&out, sizeof out)));
    return ClipLayer(out);
}

inline IkGoal::IkGoal() : IkGoal(TryDefault().Value()) {
}

inline Result<IkGoal> IkGoal::TryDefault() {
    DETENT_TRY(TryCheckAbi());
    DetentIkGoal out{};
    DETENT_TRY(detail::Check(detent_ik_goal_default(&out, sizeof out)));
    return IkGoal(out);
}

inline Ray Ray::FromDirection(const Vec3& origin, const Vec3& direction) {
    Ray out{};
    detail::Check(detent_ray_from_direction(detail::As<DetentVec3>(&origin), detail::As<DetentVec3>(&direction),
            detail::As<DetentRay>(&out))).Value();
    return out;
}

inline Ray Ray::Between(const Vec3& from, const Vec3& to) {
    Ray out{};
    detail::Check(detent_ray_between(detail::As<DetentVec3>(&from), detail::As<DetentVec3>(&to),
            detail::As<DetentRay>(&out))).Value();
    return out;
}

inline QueryFilter::QueryFilter() : QueryFilter(TryDefault().Value()) {
}

inline Result<QueryFilter> QueryFilter::TryDefault() {
    DETENT_TRY(TryCheckAbi());
    DetentQueryFilter out{};
    DETENT_TRY(detail::Check(detent_query_filter_default(&out, sizeof out)));
    return QueryFilter(out);
}

inline ShapeMotion::ShapeMotion() : ShapeMotion(TryDefault().Value()) {
}

inline Result<ShapeMotion> ShapeMotion::TryDefault() {
    DETENT_TRY(TryCheckAbi());
    DetentShapeMotion out{};
    DETENT_TRY(detail::Check(detent_shape_motion_default(&out, sizeof out)));
    return ShapeMotion(out);
}

inline Lidar::Lidar() : Lidar(TryDefault().Value()) {
}

inline Result<Lidar> Lidar::TryDefault() {
    DETENT_TRY(TryCheckAbi());
    DetentLidar out{};
    DETENT_TRY(detail::Check(detent_lidar_default(&out, sizeof out)));
    return Lidar(out);
}

inline Lidar Lidar::Fan(std::uint32_t columns, const Fix128& angle) {
    DetentLidar out{};
    detail::Check(detent_lidar_fan(columns, detail::BitCast<DetentFix128>(angle), &out, sizeof out)).Value();
    return Lidar(out);
}

inline Lidar Lidar::Ring(std::uint32_t columns) {
    DetentLidar out{};
    detail::Check(detent_lidar_ring(columns, &out, sizeof out)).Value();
    return Lidar(out);
}

inline std::uint32_t Lidar::GetCount() const {
    const auto nativeThis = ToNative();
    std::uint32_t out{};
    detail::Check(detent_lidar_get_count(&nativeThis, &out)).Value();
    return out;
}

inline Checkpoint Checkpoint::Copy() const {
    return TryCopy().Value();
}

inline Result<Checkpoint> Checkpoint::TryCopy() const {
    DetentCheckpoint out{};
    DETENT_TRY(detail::Check(detent_checkpoint_copy(GetNative(), &out)));
    return Checkpoint(out);
}

inline bool Checkpoint::IsValid() const {
    bool out{};
    detail::Check(detent_checkpoint_is_valid(GetNative(), detail::As<DetentBool>(&out))).Value();
    return out;
}

inline std::uint64_t Checkpoint::GetTick() const {
    return TryGetTick().Value();
}

inline Result<std::uint64_t> Checkpoint::TryGetTick() const {
    std::uint64_t out{};
    DETENT_TRY(detail::Check(detent_checkpoint_get_tick(GetNative(), &out)));
    return out;
}

inline std::uint64_t Checkpoint::GetChecksum() const {
    return TryGetChecksum().Value();
}

inline Result<std::uint64_t> Checkpoint::TryGetChecksum() const {
    std::uint64_t out{};
    DETENT_TRY(detail::Check(detent_checkpoint_get_checksum(GetNative(), &out)));
    return out;
}

inline Attachments::Attachments() : Attachments(TryCreate().Value()) {
}

inline Result<Attachments> Attachments::TryCreate() {
    DETENT_TRY(TryCheckAbi());
    DetentAttachments out{};
    DETENT_TRY(detail::Check(detent_attachments_create(&out)));
    return Attachments(out);
}

inline bool Attachments::IsValid() const {
    bool out{};
    detail::Check(detent_attachments_is_valid(GetNative(), detail::As<DetentBool>(&out))).Value();
    return out;
}

inline void Attachments::Set(std::string_view name, Span<const std::uint8_t> bytes) {
    TrySet(name, bytes).Value();
}

inline Result<void> Attachments::TrySet(std::string_view name, Span<const std::uint8_t> bytes) {
    DETENT_TRY(detail::CheckText("name", name));
    return detail::Check(detent_attachments_set(GetNative(), std::string(name).c_str(), bytes.data(), bytes.size()));
}

inline CheckpointRing::CheckpointRing(std::uint32_t capacity) : CheckpointRing(TryCreate(capacity).Value()) {
}

inline Result<CheckpointRing> CheckpointRing::TryCreate(std::uint32_t capacity) {
    DETENT_TRY(TryCheckAbi());
    DetentCheckpointRing out{};
    DETENT_TRY(detail::Check(detent_checkpoint_ring_create(capacity, &out)));
    return CheckpointRing(out);
}

inline bool CheckpointRing::IsValid() const {
    bool out{};
    detail::Check(detent_checkpoint_ring_is_valid(GetNative(), detail::As<DetentBool>(&out))).Value();
    return out;
}

inline void CheckpointRing::Save(const World& world) {
    TrySave(world).Value();
}

inline Result<void> CheckpointRing::TrySave(const World& world) {
    return detail::Check(detent_checkpoint_ring_save(GetNative(), world.GetNative()));
}

inline void CheckpointRing::Restore(World& world, std::uint64_t tick) const {
    TryRestore(world, tick).Value();
}

inline Result<void> CheckpointRing::TryRestore(World& world, std::uint64_t tick) const {
    return detail::Check(detent_checkpoint_ring_restore(GetNative(), world.GetNative(), tick));
}

inline bool CheckpointRing::Contains(std::uint64_t tick) const {
    return TryContains(tick).Value();
}

inline Result<bool> CheckpointRing::TryContains(std::uint64_t tick) const {
    bool out{};
    DETENT_TRY(detail::Check(detent_checkpoint_ring_contains(GetNative(), tick, detail::As<DetentBool>(&out))));
    return out;
}

inline std::vector<std::uint64_t> CheckpointRing::GetTicks() const {
    return TryGetTicks().Value();
}

inline Result<std::vector<std::uint64_t>> CheckpointRing::TryGetTicks() const {
    std::vector<std::uint64_t> out;
    DETENT_TRY(TryGetTicks(out));
    return out;
}

inline std::size_t CheckpointRing::GetTicks(Buffer<std::uint64_t> out) const {
    return TryGetTicks(out).Value();
}

inline Result<std::size_t> CheckpointRing::TryGetTicks(Buffer<std::uint64_t> out) const {
    return detail::Fill(out, [&](std::uint64_t* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_checkpoint_ring_get_ticks(GetNative(), outElements, outCapacity, sizeof(std::uint64_t), outCount);
    });
}

inline void CheckpointRing::ForgetBefore(std::uint64_t tick) {
    TryForgetBefore(tick).Value();
}

inline Result<void> CheckpointRing::TryForgetBefore(std::uint64_t tick) {
    return detail::Check(detent_checkpoint_ring_forget_before(GetNative(), tick));
}

inline std::uint32_t CheckpointRing::GetCapacity() const {
    return TryGetCapacity().Value();
}

inline Result<std::uint32_t> CheckpointRing::TryGetCapacity() const {
    std::uint32_t out{};
    DETENT_TRY(detail::Check(detent_checkpoint_ring_get_capacity(GetNative(), &out)));
    return out;
}

inline GeometryLibrary::GeometryLibrary() : GeometryLibrary(TryCreate().Value()) {
}

inline Result<GeometryLibrary> GeometryLibrary::TryCreate() {
    DETENT_TRY(TryCheckAbi());
    DetentGeometryLibrary out{};
    DETENT_TRY(detail::Check(detent_geometry_library_create(&out)));
    return GeometryLibrary(out);
}

inline bool GeometryLibrary::IsValid() const {
    bool out{};
    detail::Check(detent_geometry_library_is_valid(GetNative(), detail::As<DetentBool>(&out))).Value();
    return out;
}

inline void GeometryLibrary::Insert(const Shape& shape) {
    TryInsert(shape).Value();
}

inline Result<void> GeometryLibrary::TryInsert(const Shape& shape) {
    return detail::Check(detent_geometry_library_insert(GetNative(), shape.GetNative()));
}

inline std::vector<Sha256> GeometryLibrary::GetHashes() const {
    return TryGetHashes().Value();
}

inline Result<std::vector<Sha256>> GeometryLibrary::TryGetHashes() const {
    std::vector<Sha256> out;
    DETENT_TRY(TryGetHashes(out));
    return out;
}

inline std::size_t GeometryLibrary::GetHashes(Buffer<Sha256> out) const {
    return TryGetHashes(out).Value();
}

inline Result<std::size_t> GeometryLibrary::TryGetHashes(Buffer<Sha256> out) const {
    return detail::Fill(out, [&](Sha256* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_geometry_library_get_hashes(GetNative(), detail::As<DetentSha256>(outElements), outCapacity,
                sizeof(Sha256), outCount);
    });
}

inline LoadOptions::LoadOptions() : LoadOptions(TryDefault().Value()) {
}

inline Result<LoadOptions> LoadOptions::TryDefault() {
    DETENT_TRY(TryCheckAbi());
    DetentLoadOptions out{};
    DETENT_TRY(detail::Check(detent_load_options_default(&out, sizeof out)));
    return LoadOptions(out);
}

inline SceneFile::SceneFile(Span<const std::uint8_t> bytes) : SceneFile(TryCreate(bytes).Value()) {
}

inline Result<SceneFile> SceneFile::TryCreate(Span<const std::uint8_t> bytes) {
    DETENT_TRY(TryCheckAbi());
    DetentSceneFile out{};
    DETENT_TRY(detail::Check(detent_scene_file_create(bytes.data(), bytes.size(), &out)));
    return SceneFile(out);
}

inline SceneFile SceneFile::CreateWith(Span<const std::uint8_t> bytes, std::string_view folder,
        const LoadOptions& options) {
    return TryCreateWith(bytes, folder, options).Value();
}

inline Result<SceneFile> SceneFile::TryCreateWith(Span<const std::uint8_t> bytes, std::string_view folder,
        const LoadOptions& options) {
    DETENT_TRY(TryCheckAbi());
    DETENT_TRY(detail::CheckText("folder", folder));
    const auto nativeOptions = options.ToNative();
    DetentSceneFile out{};
    DETENT_TRY(detail::Check(detent_scene_file_create_with(bytes.data(), bytes.size(), std::string(folder).c_str(),
            &nativeOptions, &out)));
    return SceneFile(out);
}

inline SceneFile SceneFile::Open(std::string_view path) {
    return TryOpen(path).Value();
}

inline Result<SceneFile> SceneFile::TryOpen(std::string_view path) {
    DETENT_TRY(TryCheckAbi());
    DETENT_TRY(detail::CheckText("path", path));
    DetentSceneFile out{};
    DETENT_TRY(detail::Check(detent_scene_file_open(std::string(path).c_str(), &out)));
    return SceneFile(out);
}

inline SceneFile SceneFile::OpenWith(std::string_view path, const LoadOptions& options) {
    return TryOpenWith(path, options).Value();
}

inline Result<SceneFile> SceneFile::TryOpenWith(std::string_view path, const LoadOptions& options) {
    DETENT_TRY(TryCheckAbi());
    DETENT_TRY(detail::CheckText("path", path));
    const auto nativeOptions = options.ToNative();
    DetentSceneFile out{};
    DETENT_TRY(detail::Check(detent_scene_file_open_with(std::string(path).c_str(), &nativeOptions, &out)));
    return SceneFile(out);
}

inline std::string SceneFile::Convert(std::string_view path, const LoadOptions& options) {
    return TryConvert(path, options).Value();
}

inline Result<std::string> SceneFile::TryConvert(std::string_view path, const LoadOptions& options) {
    DETENT_TRY(detail::CheckText("path", path));
    const auto nativeOptions = options.ToNative();
    return detail::ReadText([&](char* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_scene_file_convert(std::string(path).c_str(), &nativeOptions, outElements, outCapacity, outCount);
    });
}

inline bool SceneFile::IsValid() const {
    bool out{};
    detail::Check(detent_scene_file_is_valid(GetNative(), detail::As<DetentBool>(&out))).Value();
    return out;
}

inline World SceneFile::CreateWorld() const {
    return TryCreateWorld().Value();
}

inline Result<World> SceneFile::TryCreateWorld() const {
    DetentWorld out{};
    DETENT_TRY(detail::Check(detent_scene_file_create_world(GetNative(), &out)));
    return World(out);
}

inline std::uint64_t SceneFile::GetHash() const {
    return TryGetHash().Value();
}

inline Result<std::uint64_t> SceneFile::TryGetHash() const {
    std::uint64_t out{};
    DETENT_TRY(detail::Check(detent_scene_file_get_hash(GetNative(), &out)));
    return out;
}

inline void SceneFile::ApplyTimeline(World& world) {
    TryApplyTimeline(world).Value();
}

inline Result<void> SceneFile::TryApplyTimeline(World& world) {
    return detail::Check(detent_scene_file_apply_timeline(GetNative(), world.GetNative()));
}

inline std::string SceneFile::GetNotes() const {
    return TryGetNotes().Value();
}

inline Result<std::string> SceneFile::TryGetNotes() const {
    return detail::ReadText([&](char* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_scene_file_get_notes(GetNative(), outElements, outCapacity, outCount);
    });
}

inline std::vector<SceneBody> SceneFile::GetBodies(const World& world) const {
    return TryGetBodies(world).Value();
}

inline Result<std::vector<SceneBody>> SceneFile::TryGetBodies(const World& world) const {
    std::vector<SceneBody> out;
    DETENT_TRY(TryGetBodies(world, out));
    return out;
}

inline std::size_t SceneFile::GetBodies(const World& world, Buffer<SceneBody> out) const {
    return TryGetBodies(world, out).Value();
}

inline Result<std::size_t> SceneFile::TryGetBodies(const World& world, Buffer<SceneBody> out) const {
    return detail::Fill(out, [&](SceneBody* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_scene_file_get_bodies(GetNative(), world.GetNative(), detail::As<DetentSceneBody>(outElements),
                outCapacity, sizeof(SceneBody), outCount);
    });
}

inline std::string SceneFile::GetBodyName(std::uint32_t index) const {
    return TryGetBodyName(index).Value();
}

inline Result<std::string> SceneFile::TryGetBodyName(std::uint32_t index) const {
    return detail::ReadText([&](char* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_scene_file_get_body_name(GetNative(), index, outElements, outCapacity, outCount);
    });
}

inline Body SceneFile::FindBody(const World& world, std::string_view name) const {
    return TryFindBody(world, name).Value();
}

inline Result<Body> SceneFile::TryFindBody(const World& world, std::string_view name) const {
    DETENT_TRY(detail::CheckText("name", name));
    BodyHandle out{};
    DETENT_TRY(detail::Check(detent_scene_file_find_body(GetNative(), world.GetNative(), std::string(name).c_str(),
            detail::As<DetentBody>(&out))));
    return Body(world.GetNative(), out);
}

inline std::uint32_t SceneFile::FindMaterial(std::string_view name) const {
    return TryFindMaterial(name).Value();
}

inline Result<std::uint32_t> SceneFile::TryFindMaterial(std::string_view name) const {
    DETENT_TRY(detail::CheckText("name", name));
    std::uint32_t out{};
    DETENT_TRY(detail::Check(detent_scene_file_find_material(GetNative(), std::string(name).c_str(), &out)));
    return out;
}

inline Prefab::Prefab(Span<const std::uint8_t> bytes, std::uint32_t number) : Prefab(TryCreate(bytes, number).Value()) {
}

inline Result<Prefab> Prefab::TryCreate(Span<const std::uint8_t> bytes, std::uint32_t number) {
    DETENT_TRY(TryCheckAbi());
    DetentPrefab out{};
    DETENT_TRY(detail::Check(detent_prefab_create(bytes.data(), bytes.size(), number, &out)));
    return Prefab(out);
}

inline Prefab Prefab::Open(std::string_view path, std::uint32_t number) {
    return TryOpen(path, number).Value();
}

inline Result<Prefab> Prefab::TryOpen(std::string_view path, std::uint32_t number) {
    DETENT_TRY(TryCheckAbi());
    DETENT_TRY(detail::CheckText("path", path));
    DetentPrefab out{};
    DETENT_TRY(detail::Check(detent_prefab_open(std::string(path).c_str(), number, &out)));
    return Prefab(out);
}

inline bool Prefab::IsValid() const {
    bool out{};
    detail::Check(detent_prefab_is_valid(GetNative(), detail::As<DetentBool>(&out))).Value();
    return out;
}

inline std::uint32_t Prefab::GetNumber() const {
    return TryGetNumber().Value();
}

inline Result<std::uint32_t> Prefab::TryGetNumber() const {
    std::uint32_t out{};
    DETENT_TRY(detail::Check(detent_prefab_get_number(GetNative(), &out)));
    return out;
}

inline std::uint64_t Prefab::GetHash() const {
    return TryGetHash().Value();
}

inline Result<std::uint64_t> Prefab::TryGetHash() const {
    std::uint64_t out{};
    DETENT_TRY(detail::Check(detent_prefab_get_hash(GetNative(), &out)));
    return out;
}

inline std::uint64_t Prefab::GetKey(std::uint64_t instance, std::uint64_t id) const {
    return TryGetKey(instance, id).Value();
}

inline Result<std::uint64_t> Prefab::TryGetKey(std::uint64_t instance, std::uint64_t id) const {
    std::uint64_t out{};
    DETENT_TRY(detail::Check(detent_prefab_get_key(GetNative(), instance, id, &out)));
    return out;
}

inline Body Prefab::FindBody(const World& world, std::uint64_t instance, std::uint64_t id) const {
    return TryFindBody(world, instance, id).Value();
}

inline Result<Body> Prefab::TryFindBody(const World& world, std::uint64_t instance, std::uint64_t id) const {
    BodyHandle out{};
    DETENT_TRY(detail::Check(detent_prefab_find_body(GetNative(), world.GetNative(), instance, id,
            detail::As<DetentBody>(&out))));
    return Body(world.GetNative(), out);
}

inline std::uint32_t Prefab::FindMaterial(std::string_view name) const {
    return TryFindMaterial(name).Value();
}

inline Result<std::uint32_t> Prefab::TryFindMaterial(std::string_view name) const {
    DETENT_TRY(detail::CheckText("name", name));
    std::uint32_t out{};
    DETENT_TRY(detail::Check(detent_prefab_find_material(GetNative(), std::string(name).c_str(), &out)));
    return out;
}

inline Vec3 StandardInput::Aim() const {
    Vec3 out{};
    detail::Check(detent_standard_input_aim(detail::As<DetentStandardInput>(this),
            detail::As<DetentVec3>(&out))).Value();
    return out;
}

inline Tick::Tick() : Tick(TryCreate().Value()) {
}

inline Result<Tick> Tick::TryCreate() {
    DETENT_TRY(TryCheckAbi());
    DetentTick out{};
    DETENT_TRY(detail::Check(detent_tick_create(&out)));
    return Tick(out);
}

inline bool Tick::IsValid() const {
    bool out{};
    detail::Check(detent_tick_is_valid(GetNative(), detail::As<DetentBool>(&out))).Value();
    return out;
}

inline std::uint64_t Tick::GetNumber() const {
    return TryGetNumber().Value();
}

inline Result<std::uint64_t> Tick::TryGetNumber() const {
    std::uint64_t out{};
    DETENT_TRY(detail::Check(detent_tick_get_number(GetNative(), &out)));
    return out;
}

inline bool Tick::IsRepeat() const {
    return TryIsRepeat().Value();
}

inline Result<bool> Tick::TryIsRepeat() const {
    bool out{};
    DETENT_TRY(detail::Check(detent_tick_is_repeat(GetNative(), detail::As<DetentBool>(&out))));
    return out;
}

inline bool Tick::IsConfirmed() const {
    return TryIsConfirmed().Value();
}

inline Result<bool> Tick::TryIsConfirmed() const {
    bool out{};
    DETENT_TRY(detail::Check(detent_tick_is_confirmed(GetNative(), detail::As<DetentBool>(&out))));
    return out;
}

inline std::uint32_t Tick::GetPlayerCount() const {
    return TryGetPlayerCount().Value();
}

inline Result<std::uint32_t> Tick::TryGetPlayerCount() const {
    std::uint32_t out{};
    DETENT_TRY(detail::Check(detent_tick_get_player_count(GetNative(), &out)));
    return out;
}

inline bool Tick::IsPresent(std::uint32_t player) const {
    return TryIsPresent(player).Value();
}

inline Result<bool> Tick::TryIsPresent(std::uint32_t player) const {
    bool out{};
    DETENT_TRY(detail::Check(detent_tick_is_present(GetNative(), player, detail::As<DetentBool>(&out))));
    return out;
}

inline bool Tick::IsGuessed(std::uint32_t player) const {
    return TryIsGuessed(player).Value();
}

inline Result<bool> Tick::TryIsGuessed(std::uint32_t player) const {
    bool out{};
    DETENT_TRY(detail::Check(detent_tick_is_guessed(GetNative(), player, detail::As<DetentBool>(&out))));
    return out;
}

inline std::vector<std::uint8_t> Tick::GetInput(std::uint32_t player) const {
    return TryGetInput(player).Value();
}

inline Result<std::vector<std::uint8_t>> Tick::TryGetInput(std::uint32_t player) const {
    std::vector<std::uint8_t> out;
    DETENT_TRY(TryGetInput(player, out));
    return out;
}

inline std::size_t Tick::GetInput(std::uint32_t player, Buffer<std::uint8_t> out) const {
    return TryGetInput(player, out).Value();
}

inline Result<std::size_t> Tick::TryGetInput(std::uint32_t player, Buffer<std::uint8_t> out) const {
    return detail::Fill(out, [&](std::uint8_t* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_tick_get_input(GetNative(), player, outElements, outCapacity, outCount);
    });
}

inline StandardInput Tick::GetStandardInput(std::uint32_t player) const {
    return TryGetStandardInput(player).Value();
}

inline Result<StandardInput> Tick::TryGetStandardInput(std::uint32_t player) const {
    StandardInput out{};
    DETENT_TRY(detail::Check(detent_tick_get_standard_input(GetNative(), player,
            detail::As<DetentStandardInput>(&out))));
    return out;
}

inline void Tick::Emit(const GameEvent& gameEvent, Span<const std::uint8_t> data) const {
    TryEmit(gameEvent, data).Value();
}

inline Result<void> Tick::TryEmit(const GameEvent& gameEvent, Span<const std::uint8_t> data) const {
    const auto nativeGameEvent = gameEvent.ToNative();
    return detail::Check(detent_tick_emit(GetNative(), &nativeGameEvent, data.data(), data.size()));
}

inline DebugDrawSettings::DebugDrawSettings() : DebugDrawSettings(TryDefault().Value()) {
}

inline Result<DebugDrawSettings> DebugDrawSettings::TryDefault() {
    DETENT_TRY(TryCheckAbi());
    DetentDebugDrawSettings out{};
    DETENT_TRY(detail::Check(detent_debug_draw_settings_default(&out, sizeof out)));
    return DebugDrawSettings(out);
}

inline SessionSettings::SessionSettings() : SessionSettings(TryDefault().Value()) {
}

inline Result<SessionSettings> SessionSettings::TryDefault() {
    DETENT_TRY(TryCheckAbi());
    DetentSessionSettings out{};
    DETENT_TRY(detail::Check(detent_session_settings_default(&out, sizeof out)));
    return SessionSettings(out);
}

inline SessionSettings SessionSettings::Offline() {
    DetentSessionSettings out{};
    detail::Check(detent_session_settings_offline(&out, sizeof out)).Value();
    return SessionSettings(out);
}

inline std::vector<DrawPose> Session::GetDrawPoses(const World& world) const {
    return TryGetDrawPoses(world).Value();
}

inline Result<std::vector<DrawPose>> Session::TryGetDrawPoses(const World& world) const {
    std::vector<DrawPose> out;
    DETENT_TRY(TryGetDrawPoses(world, out));
    return out;
}

inline std::size_t Session::GetDrawPoses(const World& world, Buffer<DrawPose> out) const {
    return TryGetDrawPoses(world, out).Value();
}

inline Result<std::size_t> Session::TryGetDrawPoses(const World& world, Buffer<DrawPose> out) const {
    return detail::Fill(out, [&](DrawPose* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_session_get_draw_poses(GetNative(), world.GetNative(), detail::As<DetentDrawPose>(outElements),
                outCapacity, sizeof(DrawPose), outCount);
    });
}

inline Session::Session(const World& world, Span<const std::uint32_t> playerPeers,
        const SessionSettings& settings) : Session(TryCreate(world, playerPeers, settings).Value()) {
}

inline Result<Session> Session::TryCreate(const World& world, Span<const std::uint32_t> playerPeers,
        const SessionSettings& settings) {
    DETENT_TRY(TryCheckAbi());
    const auto nativeSettings = settings.ToNative();
    DetentSession out{};
    DETENT_TRY(detail::Check(detent_session_create(world.GetNative(), playerPeers.data(), playerPeers.size(),
            &nativeSettings, &out)));
    return Session(out);
}

inline bool Session::IsValid() const {
    bool out{};
    detail::Check(detent_session_is_valid(GetNative(), detail::As<DetentBool>(&out))).Value();
    return out;
}

inline SessionSettings Session::GetSettings() const {
    return TryGetSettings().Value();
}

inline Result<SessionSettings> Session::TryGetSettings() const {
    DetentSessionSettings out{};
    DETENT_TRY(detail::Check(detent_session_get_settings(GetNative(), &out, sizeof out)));
    return SessionSettings(out);
}

inline void Session::SetInput(std::uint32_t player, Span<const std::uint8_t> input) {
    TrySetInput(player, input).Value();
}

inline Result<void> Session::TrySetInput(std::uint32_t player, Span<const std::uint8_t> input) {
    return detail::Check(detent_session_set_input(GetNative(), player, input.data(), input.size()));
}

inline void Session::SetStandardInput(std::uint32_t player, const StandardInput& input) {
    TrySetStandardInput(player, input).Value();
}

inline Result<void> Session::TrySetStandardInput(std::uint32_t player, const StandardInput& input) {
    return detail::Check(detent_session_set_standard_input(GetNative(), player,
            detail::As<DetentStandardInput>(&input)));
}

inline void Session::SetInputDelay(std::uint32_t ticks) {
    TrySetInputDelay(ticks).Value();
}

inline Result<void> Session::TrySetInputDelay(std::uint32_t ticks) {
    return detail::Check(detent_session_set_input_delay(GetNative(), ticks));
}

inline std::uint32_t Session::Update(double seconds) {
    return TryUpdate(seconds).Value();
}

inline Result<std::uint32_t> Session::TryUpdate(double seconds) {
    std::uint32_t out{};
    DETENT_TRY(detail::Check(detent_session_update(GetNative(), seconds, &out)));
    return out;
}

inline bool Session::NextTick(World& world, Tick& tick) {
    return TryNextTick(world, tick).Value();
}

inline Result<bool> Session::TryNextTick(World& world, Tick& tick) {
    bool out{};
    DETENT_TRY(detail::Check(detent_session_next_tick(GetNative(), world.GetNative(), tick.GetNative(),
            detail::As<DetentBool>(&out))));
    return out;
}

inline void Session::Leave() {
    TryLeave().Value();
}

inline Result<void> Session::TryLeave() {
    return detail::Check(detent_session_leave(GetNative()));
}

inline SessionState Session::GetState() const {
    return TryGetState().Value();
}

inline Result<SessionState> Session::TryGetState() const {
    SessionState out{};
    DETENT_TRY(detail::Check(detent_session_get_state(GetNative(), detail::As<DetentSessionState>(&out))));
    return out;
}

inline EndReason Session::GetEndReason() const {
    return TryGetEndReason().Value();
}

inline Result<EndReason> Session::TryGetEndReason() const {
    EndReason out{};
    DETENT_TRY(detail::Check(detent_session_get_end_reason(GetNative(), detail::As<DetentEndReason>(&out))));
    return out;
}

inline std::string Session::GetEndMessage() const {
    return TryGetEndMessage().Value();
}

inline Result<std::string> Session::TryGetEndMessage() const {
    return detail::ReadText([&](char* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_session_get_end_message(GetNative(), outElements, outCapacity, outCount);
    });
}

inline double Session::GetDownloadProgress() const {
    return TryGetDownloadProgress().Value();
}

inline Result<double> Session::TryGetDownloadProgress() const {
    double out{};
    DETENT_TRY(detail::Check(detent_session_get_download_progress(GetNative(), &out)));
    return out;
}

inline bool Session::IsWaiting() const {
    return TryIsWaiting().Value();
}

inline Result<bool> Session::TryIsWaiting() const {
    bool out{};
    DETENT_TRY(detail::Check(detent_session_is_waiting(GetNative(), detail::As<DetentBool>(&out))));
    return out;
}

inline std::uint64_t Session::GetConfirmedTick() const {
    return TryGetConfirmedTick().Value();
}

inline Result<std::uint64_t> Session::TryGetConfirmedTick() const {
    std::uint64_t out{};
    DETENT_TRY(detail::Check(detent_session_get_confirmed_tick(GetNative(), &out)));
    return out;
}

inline std::vector<std::uint8_t> Session::GetConfirmedGameData() const {
    return TryGetConfirmedGameData().Value();
}

inline Result<std::vector<std::uint8_t>> Session::TryGetConfirmedGameData() const {
    std::vector<std::uint8_t> out;
    DETENT_TRY(TryGetConfirmedGameData(out));
    return out;
}

inline std::size_t Session::GetConfirmedGameData(Buffer<std::uint8_t> out) const {
    return TryGetConfirmedGameData(out).Value();
}

inline Result<std::size_t> Session::TryGetConfirmedGameData(Buffer<std::uint8_t> out) const {
    return detail::Fill(out, [&](std::uint8_t* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_session_get_confirmed_game_data(GetNative(), outElements, outCapacity, outCount);
    });
}

inline std::uint64_t Session::GetChecksumAt(std::uint64_t tick) const {
    return TryGetChecksumAt(tick).Value();
}

inline Result<std::uint64_t> Session::TryGetChecksumAt(std::uint64_t tick) const {
    std::uint64_t out{};
    DETENT_TRY(detail::Check(detent_session_get_checksum_at(GetNative(), tick, &out)));
    return out;
}

inline double Session::GetTickFraction() const {
    return TryGetTickFraction().Value();
}

inline Result<double> Session::TryGetTickFraction() const {
    double out{};
    DETENT_TRY(detail::Check(detent_session_get_tick_fraction(GetNative(), &out)));
    return out;
}

inline std::uint32_t Session::GetPlayerCount() const {
    return TryGetPlayerCount().Value();
}

inline Result<std::uint32_t> Session::TryGetPlayerCount() const {
    std::uint32_t out{};
    DETENT_TRY(detail::Check(detent_session_get_player_count(GetNative(), &out)));
    return out;
}

inline PlayerInfo Session::GetPlayer(std::uint32_t player) const {
    return TryGetPlayer(player).Value();
}

inline Result<PlayerInfo> Session::TryGetPlayer(std::uint32_t player) const {
    PlayerInfo out{};
    DETENT_TRY(detail::Check(detent_session_get_player(GetNative(), player, detail::As<DetentPlayerInfo>(&out),
            sizeof out)));
    return out;
}

inline SessionStatistics Session::GetStatistics() const {
    return TryGetStatistics().Value();
}

inline Result<SessionStatistics> Session::TryGetStatistics() const {
    SessionStatistics out{};
    DETENT_TRY(detail::Check(detent_session_get_statistics(GetNative(), detail::As<DetentSessionStatistics>(&out),
            sizeof out)));
    return out;
}

inline bool Session::IsDesynced() const {
    return TryIsDesynced().Value();
}

inline Result<bool> Session::TryIsDesynced() const {
    bool out{};
    DETENT_TRY(detail::Check(detent_session_is_desynced(GetNative(), detail::As<DetentBool>(&out))));
    return out;
}

inline Desync Session::DescribeDesync() const {
    return TryDescribeDesync().Value();
}

inline Result<Desync> Session::TryDescribeDesync() const {
    Desync out{};
    DETENT_TRY(detail::Check(detent_session_describe_desync(GetNative(), detail::As<DetentDesync>(&out), sizeof out)));
    return out;
}

inline std::vector<std::uint8_t> Session::SaveDesyncSnapshot() const {
    return TrySaveDesyncSnapshot().Value();
}

inline Result<std::vector<std::uint8_t>> Session::TrySaveDesyncSnapshot() const {
    std::vector<std::uint8_t> out;
    DETENT_TRY(TrySaveDesyncSnapshot(out));
    return out;
}

inline std::size_t Session::SaveDesyncSnapshot(Buffer<std::uint8_t> out) const {
    return TrySaveDesyncSnapshot(out).Value();
}

inline Result<std::size_t> Session::TrySaveDesyncSnapshot(Buffer<std::uint8_t> out) const {
    return detail::Fill(out, [&](std::uint8_t* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_session_save_desync_snapshot(GetNative(), outElements, outCapacity, outCount);
    });
}

inline std::vector<std::uint8_t> Session::SaveRepeatedSnapshot() const {
    return TrySaveRepeatedSnapshot().Value();
}

inline Result<std::vector<std::uint8_t>> Session::TrySaveRepeatedSnapshot() const {
    std::vector<std::uint8_t> out;
    DETENT_TRY(TrySaveRepeatedSnapshot(out));
    return out;
}

inline std::size_t Session::SaveRepeatedSnapshot(Buffer<std::uint8_t> out) const {
    return TrySaveRepeatedSnapshot(out).Value();
}

inline Result<std::size_t> Session::TrySaveRepeatedSnapshot(Buffer<std::uint8_t> out) const {
    return detail::Fill(out, [&](std::uint8_t* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_session_save_repeated_snapshot(GetNative(), outElements, outCapacity, outCount);
    });
}

inline void Session::StartRecordingToFile(std::string_view path) {
    TryStartRecordingToFile(path).Value();
}

inline Result<void> Session::TryStartRecordingToFile(std::string_view path) {
    DETENT_TRY(detail::CheckText("path", path));
    return detail::Check(detent_session_start_recording_to_file(GetNative(), std::string(path).c_str()));
}

inline void Session::StartRecordingInMemory() {
    TryStartRecordingInMemory().Value();
}

inline Result<void> Session::TryStartRecordingInMemory() {
    return detail::Check(detent_session_start_recording_in_memory(GetNative()));
}

inline bool Session::IsRecording() const {
    return TryIsRecording().Value();
}

inline Result<bool> Session::TryIsRecording() const {
    bool out{};
    DETENT_TRY(detail::Check(detent_session_is_recording(GetNative(), detail::As<DetentBool>(&out))));
    return out;
}

inline void Session::StopRecording() {
    TryStopRecording().Value();
}

inline Result<void> Session::TryStopRecording() {
    return detail::Check(detent_session_stop_recording(GetNative()));
}

inline std::vector<std::uint8_t> Session::GetRecording() const {
    return TryGetRecording().Value();
}

inline Result<std::vector<std::uint8_t>> Session::TryGetRecording() const {
    std::vector<std::uint8_t> out;
    DETENT_TRY(TryGetRecording(out));
    return out;
}

inline std::size_t Session::GetRecording(Buffer<std::uint8_t> out) const {
    return TryGetRecording(out).Value();
}

inline Result<std::size_t> Session::TryGetRecording(Buffer<std::uint8_t> out) const {
    return detail::Fill(out, [&](std::uint8_t* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_session_get_recording(GetNative(), outElements, outCapacity, outCount);
    });
}

inline std::vector<Effect> Session::GetEffects() const {
    return TryGetEffects().Value();
}

inline Result<std::vector<Effect>> Session::TryGetEffects() const {
    std::vector<Effect> out;
    DETENT_TRY(TryGetEffects(out));
    return out;
}

inline std::size_t Session::GetEffects(Buffer<Effect> out) const {
    return TryGetEffects(out).Value();
}

inline Result<std::size_t> Session::TryGetEffects(Buffer<Effect> out) const {
    return detail::Fill(out, [&](Effect* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_session_get_effects(GetNative(), detail::As<DetentEffect>(outElements), outCapacity,
                sizeof(Effect), outCount);
    });
}

inline void Session::SetEffectEventTypes(Span<const EventType> eventTypes) {
    TrySetEffectEventTypes(eventTypes).Value();
}

inline Result<void> Session::TrySetEffectEventTypes(Span<const EventType> eventTypes) {
    return detail::Check(detent_session_set_effect_event_types(GetNative(),
            detail::As<DetentEventType>(eventTypes.data()), eventTypes.size()));
}

inline bool Session::PollPacket(Packet& packet) {
    return TryPollPacket(packet).Value();
}

inline Result<bool> Session::TryPollPacket(Packet& packet) {
    bool out{};
    DETENT_TRY(detail::Check(detent_session_poll_packet(GetNative(), packet.GetNative(),
            detail::As<DetentBool>(&out))));
    return out;
}

inline void Session::PushPacket(std::uint32_t peer, Span<const std::uint8_t> bytes) {
    TryPushPacket(peer, bytes).Value();
}

inline Result<void> Session::TryPushPacket(std::uint32_t peer, Span<const std::uint8_t> bytes) {
    return detail::Check(detent_session_push_packet(GetNative(), peer, bytes.data(), bytes.size()));
}

inline std::vector<DrawPose> Replay::GetDrawPoses(const World& world) const {
    return TryGetDrawPoses(world).Value();
}

inline Result<std::vector<DrawPose>> Replay::TryGetDrawPoses(const World& world) const {
    std::vector<DrawPose> out;
    DETENT_TRY(TryGetDrawPoses(world, out));
    return out;
}

inline std::size_t Replay::GetDrawPoses(const World& world, Buffer<DrawPose> out) const {
    return TryGetDrawPoses(world, out).Value();
}

inline Result<std::size_t> Replay::TryGetDrawPoses(const World& world, Buffer<DrawPose> out) const {
    return detail::Fill(out, [&](DrawPose* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_replay_get_draw_poses(GetNative(), world.GetNative(), detail::As<DetentDrawPose>(outElements),
                outCapacity, sizeof(DrawPose), outCount);
    });
}

inline Replay::Replay(Span<const std::uint8_t> bytes) : Replay(TryCreate(bytes).Value()) {
}

inline Result<Replay> Replay::TryCreate(Span<const std::uint8_t> bytes) {
    DETENT_TRY(TryCheckAbi());
    DetentReplay out{};
    DETENT_TRY(detail::Check(detent_replay_create(bytes.data(), bytes.size(), &out)));
    return Replay(out);
}

inline Replay Replay::Open(std::string_view path) {
    return TryOpen(path).Value();
}

inline Result<Replay> Replay::TryOpen(std::string_view path) {
    DETENT_TRY(TryCheckAbi());
    DETENT_TRY(detail::CheckText("path", path));
    DetentReplay out{};
    DETENT_TRY(detail::Check(detent_replay_open(std::string(path).c_str(), &out)));
    return Replay(out);
}

inline bool Replay::IsValid() const {
    bool out{};
    detail::Check(detent_replay_is_valid(GetNative(), detail::As<DetentBool>(&out))).Value();
    return out;
}

inline ReplayInfo Replay::GetInfo() const {
    return TryGetInfo().Value();
}

inline Result<ReplayInfo> Replay::TryGetInfo() const {
    ReplayInfo out{};
    DETENT_TRY(detail::Check(detent_replay_get_info(GetNative(), detail::As<DetentReplayInfo>(&out), sizeof out)));
    return out;
}

inline std::vector<Stint> Replay::GetStints() const {
    return TryGetStints().Value();
}

inline Result<std::vector<Stint>> Replay::TryGetStints() const {
    std::vector<Stint> out;
    DETENT_TRY(TryGetStints(out));
    return out;
}

inline std::size_t Replay::GetStints(Buffer<Stint> out) const {
    return TryGetStints(out).Value();
}

inline Result<std::size_t> Replay::TryGetStints(Buffer<Stint> out) const {
    return detail::Fill(out, [&](Stint* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_replay_get_stints(GetNative(), detail::As<DetentStint>(outElements), outCapacity, sizeof(Stint),
                outCount);
    });
}

inline std::vector<std::uint64_t> Replay::GetSnapshotTicks() const {
    return TryGetSnapshotTicks().Value();
}

inline Result<std::vector<std::uint64_t>> Replay::TryGetSnapshotTicks() const {
    std::vector<std::uint64_t> out;
    DETENT_TRY(TryGetSnapshotTicks(out));
    return out;
}

inline std::size_t Replay::GetSnapshotTicks(Buffer<std::uint64_t> out) const {
    return TryGetSnapshotTicks(out).Value();
}

inline Result<std::size_t> Replay::TryGetSnapshotTicks(Buffer<std::uint64_t> out) const {
    return detail::Fill(out, [&](std::uint64_t* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_replay_get_snapshot_ticks(GetNative(), outElements, outCapacity, sizeof(std::uint64_t), outCount);
    });
}

inline std::uint64_t Replay::GetChecksumAt(std::uint64_t tick) const {
    return TryGetChecksumAt(tick).Value();
}

inline Result<std::uint64_t> Replay::TryGetChecksumAt(std::uint64_t tick) const {
    std::uint64_t out{};
    DETENT_TRY(detail::Check(detent_replay_get_checksum_at(GetNative(), tick, &out)));
    return out;
}

inline void Replay::ReadTick(std::uint64_t number, Tick& tick) const {
    TryReadTick(number, tick).Value();
}

inline Result<void> Replay::TryReadTick(std::uint64_t number, Tick& tick) const {
    return detail::Check(detent_replay_read_tick(GetNative(), number, tick.GetNative()));
}

inline void Replay::Seek(World& world, std::uint64_t tick) {
    TrySeek(world, tick).Value();
}

inline Result<void> Replay::TrySeek(World& world, std::uint64_t tick) {
    return detail::Check(detent_replay_seek(GetNative(), world.GetNative(), tick));
}

inline void Replay::PlayTo(std::uint64_t tick) {
    TryPlayTo(tick).Value();
}

inline Result<void> Replay::TryPlayTo(std::uint64_t tick) {
    return detail::Check(detent_replay_play_to(GetNative(), tick));
}

inline void Replay::Update(double seconds) {
    TryUpdate(seconds).Value();
}

inline Result<void> Replay::TryUpdate(double seconds) {
    return detail::Check(detent_replay_update(GetNative(), seconds));
}

inline bool Replay::NextTick(const World& world, Tick& tick) {
    return TryNextTick(world, tick).Value();
}

inline Result<bool> Replay::TryNextTick(const World& world, Tick& tick) {
    bool out{};
    DETENT_TRY(detail::Check(detent_replay_next_tick(GetNative(), world.GetNative(), tick.GetNative(),
            detail::As<DetentBool>(&out))));
    return out;
}

inline std::vector<Effect> Replay::GetEffects() const {
    return TryGetEffects().Value();
}

inline Result<std::vector<Effect>> Replay::TryGetEffects() const {
    std::vector<Effect> out;
    DETENT_TRY(TryGetEffects(out));
    return out;
}

inline std::size_t Replay::GetEffects(Buffer<Effect> out) const {
    return TryGetEffects(out).Value();
}

inline Result<std::size_t> Replay::TryGetEffects(Buffer<Effect> out) const {
    return detail::Fill(out, [&](Effect* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_replay_get_effects(GetNative(), detail::As<DetentEffect>(outElements), outCapacity,
                sizeof(Effect), outCount);
    });
}

inline void Replay::SetEffectEventTypes(Span<const EventType> eventTypes) {
    TrySetEffectEventTypes(eventTypes).Value();
}

inline Result<void> Replay::TrySetEffectEventTypes(Span<const EventType> eventTypes) {
    return detail::Check(detent_replay_set_effect_event_types(GetNative(),
            detail::As<DetentEventType>(eventTypes.data()), eventTypes.size()));
}

inline GameEvent::GameEvent() : GameEvent(TryDefault().Value()) {
}

inline Result<GameEvent> GameEvent::TryDefault() {
    DETENT_TRY(TryCheckAbi());
    DetentGameEvent out{};
    DETENT_TRY(detail::Check(detent_game_event_default(&out, sizeof out)));
    return GameEvent(out);
}

inline Packet::Packet() : Packet(TryCreate().Value()) {
}

inline Result<Packet> Packet::TryCreate() {
    DETENT_TRY(TryCheckAbi());
    DetentPacket out{};
    DETENT_TRY(detail::Check(detent_packet_create(&out)));
    return Packet(out);
}

inline bool Packet::IsValid() const {
    bool out{};
    detail::Check(detent_packet_is_valid(GetNative(), detail::As<DetentBool>(&out))).Value();
    return out;
}

inline std::uint32_t Packet::GetPeer() const {
    return TryGetPeer().Value();
}

inline Result<std::uint32_t> Packet::TryGetPeer() const {
    std::uint32_t out{};
    DETENT_TRY(detail::Check(detent_packet_get_peer(GetNative(), &out)));
    return out;
}

inline std::vector<std::uint8_t> Packet::GetBytes() const {
    return TryGetBytes().Value();
}

inline Result<std::vector<std::uint8_t>> Packet::TryGetBytes() const {
    std::vector<std::uint8_t> out;
    DETENT_TRY(TryGetBytes(out));
    return out;
}

inline std::size_t Packet::GetBytes(Buffer<std::uint8_t> out) const {
    return TryGetBytes(out).Value();
}

inline Result<std::size_t> Packet::TryGetBytes(Buffer<std::uint8_t> out) const {
    return detail::Fill(out, [&](std::uint8_t* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_packet_get_bytes(GetNative(), outElements, outCapacity, outCount);
    });
}

inline LinkConditions::LinkConditions() : LinkConditions(TryDefault().Value()) {
}

inline Result<LinkConditions> LinkConditions::TryDefault() {
    DETENT_TRY(TryCheckAbi());
    DetentLinkConditions out{};
    DETENT_TRY(detail::Check(detent_link_conditions_default(&out, sizeof out)));
    return LinkConditions(out);
}

inline UdpTransport::UdpTransport(std::string_view address) : UdpTransport(TryCreate(address).Value()) {
}

inline Result<UdpTransport> UdpTransport::TryCreate(std::string_view address) {
    DETENT_TRY(TryCheckAbi());
    DETENT_TRY(detail::CheckText("address", address));
    DetentUdpTransport out{};
    DETENT_TRY(detail::Check(detent_udp_transport_create(std::string(address).c_str(), &out)));
    return UdpTransport(out);
}

inline bool UdpTransport::IsValid() const {
    bool out{};
    detail::Check(detent_udp_transport_is_valid(GetNative(), detail::As<DetentBool>(&out))).Value();
    return out;
}

inline std::string UdpTransport::GetLocalAddress() const {
    return TryGetLocalAddress().Value();
}

inline Result<std::string> UdpTransport::TryGetLocalAddress() const {
    return detail::ReadText([&](char* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_udp_transport_get_local_address(GetNative(), outElements, outCapacity, outCount);
    });
}

inline void UdpTransport::SetPeerAddress(std::uint32_t peer, std::string_view address) {
    TrySetPeerAddress(peer, address).Value();
}

inline Result<void> UdpTransport::TrySetPeerAddress(std::uint32_t peer, std::string_view address) {
    DETENT_TRY(detail::CheckText("address", address));
    return detail::Check(detent_udp_transport_set_peer_address(GetNative(), peer, std::string(address).c_str()));
}

inline void UdpTransport::SetConditions(const LinkConditions& conditions) {
    TrySetConditions(conditions).Value();
}

inline Result<void> UdpTransport::TrySetConditions(const LinkConditions& conditions) {
    const auto nativeConditions = conditions.ToNative();
    return detail::Check(detent_udp_transport_set_conditions(GetNative(), &nativeConditions));
}

inline void UdpTransport::Receive(Session& session) {
    TryReceive(session).Value();
}

inline Result<void> UdpTransport::TryReceive(Session& session) {
    return detail::Check(detent_udp_transport_receive(GetNative(), session.GetNative()));
}

inline void UdpTransport::Send(Session& session) {
    TrySend(session).Value();
}

inline Result<void> UdpTransport::TrySend(Session& session) {
    return detail::Check(detent_udp_transport_send(GetNative(), session.GetNative()));
}

inline std::string UdpTransport::GetLastSendError() const {
    return TryGetLastSendError().Value();
}

inline Result<std::string> UdpTransport::TryGetLastSendError() const {
    return detail::ReadText([&](char* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_udp_transport_get_last_send_error(GetNative(), outElements, outCapacity, outCount);
    });
}

inline SimulatedLink::SimulatedLink(const LinkConditions& conditions) : SimulatedLink(TryCreate(conditions).Value()) {
}

inline Result<SimulatedLink> SimulatedLink::TryCreate(const LinkConditions& conditions) {
    DETENT_TRY(TryCheckAbi());
    const auto nativeConditions = conditions.ToNative();
    DetentSimulatedLink out{};
    DETENT_TRY(detail::Check(detent_simulated_link_create(&nativeConditions, &out)));
    return SimulatedLink(out);
}

inline bool SimulatedLink::IsValid() const {
    bool out{};
    detail::Check(detent_simulated_link_is_valid(GetNative(), detail::As<DetentBool>(&out))).Value();
    return out;
}

inline void SimulatedLink::SetConditions(const LinkConditions& conditions) {
    TrySetConditions(conditions).Value();
}

inline Result<void> SimulatedLink::TrySetConditions(const LinkConditions& conditions) {
    const auto nativeConditions = conditions.ToNative();
    return detail::Check(detent_simulated_link_set_conditions(GetNative(), &nativeConditions));
}

inline void SimulatedLink::Stall(std::uint32_t peer, double seconds) {
    TryStall(peer, seconds).Value();
}

inline Result<void> SimulatedLink::TryStall(std::uint32_t peer, double seconds) {
    return detail::Check(detent_simulated_link_stall(GetNative(), peer, seconds));
}

inline void SimulatedLink::Update(double seconds) {
    TryUpdate(seconds).Value();
}

inline Result<void> SimulatedLink::TryUpdate(double seconds) {
    return detail::Check(detent_simulated_link_update(GetNative(), seconds));
}

inline void SimulatedLink::Receive(Session& session) {
    TryReceive(session).Value();
}

inline Result<void> SimulatedLink::TryReceive(Session& session) {
    return detail::Check(detent_simulated_link_receive(GetNative(), session.GetNative()));
}

inline void SimulatedLink::Send(Session& session) {
    TrySend(session).Value();
}

inline Result<void> SimulatedLink::TrySend(Session& session) {
    return detail::Check(detent_simulated_link_send(GetNative(), session.GetNative()));
}

inline std::string Library::GetVersion() {
    return detail::ReadText([&](char* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_get_version(outElements, outCapacity, outCount);
    }).Value();
}

inline std::uint32_t Library::GetAbiVersion() {
    std::uint32_t out{};
    detail::Check(detent_get_abi_version(&out)).Value();
    return out;
}

inline std::uint32_t Library::GetSemanticsId() {
    std::uint32_t out{};
    detail::Check(detent_get_semantics_id(&out)).Value();
    return out;
}

inline std::uint32_t Library::GetSnapshotVersion() {
    std::uint32_t out{};
    detail::Check(detent_get_snapshot_version(&out)).Value();
    return out;
}

inline std::uint32_t Library::GetReplayVersion() {
    std::uint32_t out{};
    detail::Check(detent_get_replay_version(&out)).Value();
    return out;
}

inline Capabilities Library::GetCapabilities() {
    return TryGetCapabilities().Value();
}

inline Result<Capabilities> Library::TryGetCapabilities() {
    Capabilities out{};
    DETENT_TRY(detail::Check(detent_get_capabilities(detail::As<DetentCapabilities>(&out), sizeof out)));
    return out;
}

inline Limits Library::GetLimits() {
    Limits out{};
    detail::Check(detent_get_limits(detail::As<DetentLimits>(&out), sizeof out)).Value();
    return out;
}

inline void Library::SaveFile(std::string_view path, Span<const std::uint8_t> bytes) {
    TrySaveFile(path, bytes).Value();
}

inline Result<void> Library::TrySaveFile(std::string_view path, Span<const std::uint8_t> bytes) {
    DETENT_TRY(detail::CheckText("path", path));
    return detail::Check(detent_save_file(std::string(path).c_str(), bytes.data(), bytes.size()));
}

inline std::uint64_t Library::CombineHashes(std::uint64_t first, std::uint64_t second) {
    std::uint64_t out{};
    detail::Check(detent_combine_hashes(first, second, &out)).Value();
    return out;
}

inline std::string Library::DescribeProfilePhase(ProfilePhase phase) {
    return TryDescribeProfilePhase(phase).Value();
}

inline Result<std::string> Library::TryDescribeProfilePhase(ProfilePhase phase) {
    return detail::ReadText([&](char* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_describe_profile_phase(detail::BitCast<DetentProfilePhase>(phase), outElements, outCapacity,
                outCount);
    });
}

inline bool Snapshot::HasSignature(Span<const std::uint8_t> bytes) {
    bool out{};
    detail::Check(detent_snapshot_has_signature(bytes.data(), bytes.size(), detail::As<DetentBool>(&out))).Value();
    return out;
}

inline std::vector<std::uint8_t> Snapshot::GetAttachment(Span<const std::uint8_t> snapshot, std::string_view name) {
    return TryGetAttachment(snapshot, name).Value();
}

inline Result<std::vector<std::uint8_t>> Snapshot::TryGetAttachment(Span<const std::uint8_t> snapshot,
        std::string_view name) {
    std::vector<std::uint8_t> out;
    DETENT_TRY(TryGetAttachment(snapshot, name, out));
    return out;
}

inline std::size_t Snapshot::GetAttachment(Span<const std::uint8_t> snapshot, std::string_view name,
        Buffer<std::uint8_t> out) {
    return TryGetAttachment(snapshot, name, out).Value();
}

inline Result<std::size_t> Snapshot::TryGetAttachment(Span<const std::uint8_t> snapshot, std::string_view name,
        Buffer<std::uint8_t> out) {
    DETENT_TRY(detail::CheckText("name", name));
    return detail::Fill(out, [&](std::uint8_t* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_snapshot_get_attachment(snapshot.data(), snapshot.size(), std::string(name).c_str(), outElements,
                outCapacity, outCount);
    });
}

inline std::vector<Sha256> Snapshot::GetOmittedGeometry(Span<const std::uint8_t> snapshot) {
    return TryGetOmittedGeometry(snapshot).Value();
}

inline Result<std::vector<Sha256>> Snapshot::TryGetOmittedGeometry(Span<const std::uint8_t> snapshot) {
    std::vector<Sha256> out;
    DETENT_TRY(TryGetOmittedGeometry(snapshot, out));
    return out;
}

inline std::size_t Snapshot::GetOmittedGeometry(Span<const std::uint8_t> snapshot, Buffer<Sha256> out) {
    return TryGetOmittedGeometry(snapshot, out).Value();
}

inline Result<std::size_t> Snapshot::TryGetOmittedGeometry(Span<const std::uint8_t> snapshot, Buffer<Sha256> out) {
    return detail::Fill(out, [&](Sha256* outElements, std::size_t outCapacity, std::size_t* outCount) {
        return detent_snapshot_get_omitted_geometry(snapshot.data(), snapshot.size(),
                detail::As<DetentSha256>(outElements), outCapacity, sizeof(Sha256), outCount);
    });
}

inline std::uint64_t Keys::GetInstance(std::uint64_t key) {
    std::uint64_t out{};
    detail::Check(detent_keys_get_instance(key, &out)).Value();
    return out;
}

inline std::uint32_t Keys::GetPrefabNumber(std::uint64_t key) {
    return TryGetPrefabNumber(key).Value();
}

inline Result<std::uint32_t> Keys::TryGetPrefabNumber(std::uint64_t key) {
    std::uint32_t out{};
    DETENT_TRY(detail::Check(detent_keys_get_prefab_number(key, &out)));
    return out;
}

} // namespace detent

#undef DETENT_TRY

#endif
