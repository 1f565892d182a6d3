#include "Play/DetentViewFrame.h"

#include "Blueprint/DetentUnits.h"
#include "Logic/Running/DetentPoseTable.h"

TOptional<FTransform> FDetentViewFrame::FindBodyPose(int64 Key) const
{
	const DetentDrawPose* Pose = Poses.Find(static_cast<uint64_t>(Key));
	if (Pose == nullptr)
	{
		return {};
	}
	return DetentUnits::ToUnreal(FDetentDrawPose(*Pose));
}
