#pragma once

#include "CoreMinimal.h"

#include <detent.h>

class FDetentPoseTable;

/** What views are placed by, in one frame. */
struct DETENT_API FDetentViewFrame
{
	/** Where to draw the body with a key, smoothed and in cm. It is unset if the world has no such body. */
	TOptional<FTransform> FindBodyPose(int64 Key) const;

	/** The world that is shown. */
	DetentWorld World;
	const FDetentPoseTable& Poses;
};
