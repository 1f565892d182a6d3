#pragma once

#include <vector>

#include <detent.h>

/** Where to draw each body in one frame, by its key. */
class FDetentPoseTable
{
public:
	/** Takes the smoothed poses of what can move, and adds the world's other bodies where they are. */
	void Fill(DetentWorld World, const std::vector<DetentDrawPose>& MovingPoses);

	/** Null if the world has no body with the key. */
	const DetentDrawPose* Find(uint64_t Key) const;

	/** Whether the world has a body or a ragdoll with the key. */
	bool Contains(uint64_t Key) const;

private:
	void AddOtherBodies(DetentWorld World);
	void SortByKey();

	std::vector<DetentDrawPose> Poses;
	std::vector<DetentBody> Bodies;
	std::vector<uint64_t> Keys;
	std::vector<DetentDrawPose> OtherPoses;
	std::vector<DetentRagdoll> Ragdolls;
	std::vector<uint64_t> RagdollKeys;
};
