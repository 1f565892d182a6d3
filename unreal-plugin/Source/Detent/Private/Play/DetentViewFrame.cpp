#include "Play/DetentViewFrame.h"

#include "Logic/Baking/DetentUnitScale.h"
#include "Logic/Running/DetentPoseTable.h"

TOptional<FTransform> FDetentViewFrame::FindBodyPose(int64 Key) const
{
	const DetentDrawPose* Pose = Poses.Find(static_cast<uint64_t>(Key));
	if (Pose == nullptr)
	{
		return {};
	}
	const FVector Metres(Pose->position_x, Pose->position_y, Pose->position_z);
	return FTransform(FQuat(Pose->rotation_x, Pose->rotation_y, Pose->rotation_z, Pose->rotation_w).GetNormalized(),
		Metres * DetentUnitScale::ToUnreal(DetentUnitScale::EQuantity::Length, 1.0));
}
