#pragma once

#include "LandscapeInfo.h"

class ULandscapeLayerInfoObject;

#if WITH_EDITOR
/** A region holds both of its ends, and a stride of 0 means its width. */
struct FLandscapeEditDataInterface
{
	explicit FLandscapeEditDataInterface(ULandscapeInfo* InLandscape) : Info(InLandscape) {}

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
	template <typename T, typename TSample>
	static void Fill(int32 X1, int32 Y1, int32 X2, int32 Y2, T* Data, int32 Stride, const TSample& Sample)
	{
		for (int32 Y = Y1; Y <= Y2; ++Y)
		{
			for (int32 X = X1; X <= X2; ++X)
			{
				Data[(Y - Y1) * (Stride == 0 ? X2 - X1 + 1 : Stride) + X - X1] = static_cast<T>(Sample(X, Y));
			}
		}
	}

	ULandscapeInfo* Info;
};
#endif
