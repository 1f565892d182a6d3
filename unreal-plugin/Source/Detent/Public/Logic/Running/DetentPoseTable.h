#pragma once

#include <vector>

#include <detent.h>

/** Where to draw each body in one frame, by its key. */
class FDetentPoseTable
{
public:
	/** Takes the smoothed poses of what can move, and adds the world's static bodies. */
	void Fill(DetentWorld World, const std::vector<DetentDrawPose>& MovingPoses);

	/** Null if the world has no body with the key. */
	const DetentDrawPose* Find(uint64_t Key) const;

private:
	void AddStaticBodies(DetentWorld World);
	void SortByKey();

	std::vector<DetentDrawPose> Poses;
	std::vector<DetentBody> Bodies;
	std::vector<uint64_t> Keys;
	std::vector<DetentDrawPose> StaticPoses;
};
