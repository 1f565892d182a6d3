#pragma once

#include "LandscapeInfo.h"

class ULandscapeLayerInfoObject;

#if WITH_EDITOR
/** A region holds both of its ends, and a stride of 0 means its width. */
struct FLandscapeEditDataInterface
{
	explicit FLandscapeEditDataInterface(ULandscapeInfo* InLandscape) : Info(InLandscape) {}

	void SetShouldDirtyPackage(bool bValue) { bShouldDirtyPackage = bValue; }

	void GetHeightDataFast(int32 X1, int32 Y1, int32 X2, int32 Y2, uint16* Data, int32 Stride)
	{
		Fill(X1, Y1, X2, Y2, Data, Stride, Info->StandInHeight);
	}

	void GetWeightDataFast(
		ULandscapeLayerInfoObject* /*LayerInfo*/, int32 X1, int32 Y1, int32 X2, int32 Y2, uint8* Data, int32 Stride)
	{
		Fill(X1, Y1, X2, Y2, Data, Stride,
			[this](int32 X, int32 Y) { return Info->StandInHiddenVertices.Contains(FIntPoint(X, Y)) ? 255 : 0; });
	}

private:
	/** Whether a region takes in a component along one axis. One that it only touches at its start counts, if no other
	 * would. */
	bool Reaches(int32 First, int32 Last, int32 Component) const
	{
		const int32 Start = Component * Info->ComponentSizeQuads;
		return First < Start + Info->ComponentSizeQuads && Start < FMath::Max(Last, First + 1);
	}

	/** It leaves alone the vertices that none of the region's components has. */
	template <typename T, typename TSample>
	void Fill(int32 X1, int32 Y1, int32 X2, int32 Y2, T* Data, int32 Stride, const TSample& Sample)
	{
		Info->bStandInIsDirty |= bShouldDirtyPackage;
		const int32 Quads = Info->ComponentSizeQuads;
		for (const auto& Component : Info->XYtoComponentMap)
		{
			const FIntPoint Key = Component.Key;
			if (!Reaches(X1, X2, Key.X) || !Reaches(Y1, Y2, Key.Y))
			{
				continue;
			}
			for (int32 Y = FMath::Max(Y1, Key.Y * Quads); Y <= FMath::Min(Y2, (Key.Y + 1) * Quads); ++Y)
			{
				for (int32 X = FMath::Max(X1, Key.X * Quads); X <= FMath::Min(X2, (Key.X + 1) * Quads); ++X)
				{
					Data[(Y - Y1) * (Stride == 0 ? X2 - X1 + 1 : Stride) + X - X1] = static_cast<T>(Sample(X, Y));
				}
			}
		}
	}

	ULandscapeInfo* Info;
	bool bShouldDirtyPackage = true;
};
#endif
