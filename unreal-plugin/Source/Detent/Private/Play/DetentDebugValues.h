// The values of the library's debug drawing, as the engine draws them.

#pragma once

#include "CoreMinimal.h"
#include "Logic/Baking/DetentUnitScale.h"

namespace DetentDebugValues
{
/** From metres. */
inline FVector ToLocation(double X, double Y, double Z)
{
	return FVector(X, Y, Z) * DetentUnitScale::ToUnreal(DetentUnitScale::EQuantity::Length, 1.0);
}

/** From 0xRRGGBBAA. */
inline FColor ToColor(uint32_t Color)
{
	return {static_cast<uint8>(Color >> 24U), static_cast<uint8>(Color >> 16U), static_cast<uint8>(Color >> 8U),
		static_cast<uint8>(Color)};
}
} // namespace DetentDebugValues
