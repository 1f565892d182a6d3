#include "Logic/Running/DetentPoseTable.h"

#include "Logic/Running/DetentDoubles.h"
#include "Logic/Running/DetentKeyBinding.h"
#include "Logic/Running/DetentLists.h"

#include <algorithm>

void FDetentPoseTable::Fill(DetentWorld World, const std::vector<DetentDrawPose>& MovingPoses)
{
	Poses = MovingPoses;
	SortByKey();
	AddOtherBodies(World);
	SortByKey();
	DetentLists::Read(Ragdolls, detent_world_get_ragdolls, World);
	RagdollKeys.clear();
	for (const DetentRagdoll Ragdoll : Ragdolls)
	{
		RagdollKeys.push_back(FDetentKeyBinding::GetKey(World, Ragdoll));
	}
}

bool FDetentPoseTable::Contains(uint64_t Key) const
{
	return Find(Key) != nullptr || (Key != 0 && std::count(RagdollKeys.begin(), RagdollKeys.end(), Key) > 0);
}

const DetentDrawPose* FDetentPoseTable::Find(uint64_t Key) const
{
	const auto Found = std::lower_bound(Poses.begin(), Poses.end(), Key,
		[](const DetentDrawPose& Pose, uint64_t Wanted) { return Pose.user_data < Wanted; });
	return Key != 0 && Found != Poses.end() && Found->user_data == Key ? &*Found : nullptr;
}

void FDetentPoseTable::AddOtherBodies(DetentWorld World)
{
	using DetentDoubles::FromFixed;
	DetentLists::Read(Bodies, detent_world_get_bodies, World);
	DetentLists::Read(Keys, detent_world_get_body_user_data, World, Bodies.data(), Bodies.size());
	OtherPoses.clear();
	for (size_t Index = 0; Index < Keys.size(); ++Index)
	{
		DetentPose Pose{};
		if (Find(Keys[Index]) == nullptr && detent_body_get_pose(World, Bodies[Index], &Pose) == DETENT_STATUS_OK)
		{
			OtherPoses.push_back({Bodies[Index], Keys[Index], FromFixed(Pose.position.x), FromFixed(Pose.position.y),
				FromFixed(Pose.position.z), FromFixed(Pose.rotation.x), FromFixed(Pose.rotation.y),
				FromFixed(Pose.rotation.z), FromFixed(Pose.rotation.w)});
		}
	}
	Poses.insert(Poses.end(), OtherPoses.begin(), OtherPoses.end());
}

void FDetentPoseTable::SortByKey()
{
	std::sort(Poses.begin(), Poses.end(),
		[](const DetentDrawPose& A, const DetentDrawPose& B) { return A.user_data < B.user_data; });
}
