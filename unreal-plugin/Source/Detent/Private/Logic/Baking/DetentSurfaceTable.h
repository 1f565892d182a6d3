// The materials of a scene file.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "Logic/Baking/DetentSceneParts.h"

namespace DetentBaking
{

/** Lists the surfaces in use. One that has a direction gets a material for each way that its colliders are turned. */
class FSurfaceTable
{
public:
	struct FEntry
	{
		std::string Surface;
		FJson Json;
	};

	explicit FSurfaceTable(const std::vector<FSurface>& All);

	/** How a collider refers to a surface. A name that no surface has gives "no material". */
	FJson Use(const std::string& Name, ETurn Turn);

	[[nodiscard]] std::vector<FEntry> GetMaterials() const;
	/** Adds an error for two surfaces that disagree about each other. */
	[[nodiscard]] std::vector<FEntry> GetPairs(std::vector<std::string>& Errors) const;

private:
	struct FVariant
	{
		const FSurface* Surface;
		ETurn Turn;
	};

	/** The number of a material, which counts from 1. */
	[[nodiscard]] std::vector<int64_t> GetNumbers(const std::string& Name) const;

	std::map<std::string, const FSurface*> Surfaces;
	/** In the order of first use, so that renaming an asset does not change the level's hash. */
	std::vector<FVariant> Used;
};

} // namespace DetentBaking
