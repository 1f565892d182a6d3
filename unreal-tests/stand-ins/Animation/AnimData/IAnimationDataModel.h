#pragma once

#include "CoreMinimal.h"

/** So many frames in so many seconds. */
struct FFrameRate
{
	int32 Numerator = 30;
	int32 Denominator = 1;
};

/** A track has one transform for each key, in its bone's parent's frame. */
class IAnimationDataModel
{
public:
	FFrameRate GetFrameRate() const { return StandInFrameRate; }
	int32 GetNumberOfKeys() const { return StandInKeyCount; }
	void GetBoneTrackTransforms(FName TrackName, TArray<FTransform>& OutTransforms) const
	{
		OutTransforms = StandInTracks[TrackName];
	}

	void GetBoneTrackNames(TArray<FName>& OutNames) const
	{
		for (const auto& Track : StandInTracks)
		{
			OutNames.Add(Track.Key);
		}
	}

	FFrameRate StandInFrameRate;
	int32 StandInKeyCount = 0;
	TMap<FName, TArray<FTransform>> StandInTracks;
};
