// Turns the parts of a level or a prefab into a scene file, whatever order they came in.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "Logic/Baking/DetentSceneParts.h"

namespace DetentBaking
{

struct FBakedScene
{
	/** A scene file that the native library has loaded once. It is empty if there are errors. */
	std::string Text;
	uint64_t Hash = 0;
	/** Each starts with the name of the part at fault. */
	std::vector<std::string> Errors;
};

FBakedScene BakeScene(FSceneParts Parts);

} // namespace DetentBaking
