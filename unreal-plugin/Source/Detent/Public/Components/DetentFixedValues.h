// Defaults for fixed-point properties. They need no native library, so constructors can use them.
#pragma once

#include "CoreMinimal.h"
#include "Generated/DetentTypes.h"
#include "Logic/Baking/DetentBakeMaths.h"

/** The number nearest to a ratio: DetentFixed(6, 10) is what typing 0.6 gives. */
inline FDetentFix128 DetentFixed(int64 Numerator, int64 Denominator = 1)
{
	return FDetentFix128(DetentBaking::Ratio(Numerator, Denominator));
}

inline FDetentVec3 DetentFixedVector(int64 X, int64 Y, int64 Z)
{
	return {DetentFixed(X), DetentFixed(Y), DetentFixed(Z)};
}
