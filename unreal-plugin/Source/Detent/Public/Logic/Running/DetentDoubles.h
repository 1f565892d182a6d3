#pragma once

#include <detent.h>

namespace DetentDoubles
{
/** For drawing. Nothing that a tick reads may come from it. */
constexpr double FromFixed(DetentFix128 Value)
{
	constexpr double TwoToThe64 = 18446744073709551616.0;
	return static_cast<double>(Value.hi) + static_cast<double>(Value.lo) / TwoToThe64;
}
} // namespace DetentDoubles
