#pragma once

#include "Logic/Running/DetentOwned.h"

#include <span>
#include <vector>

/** A baked level and its prefabs, loaded. After a call that fails, detent_last_error_message() says why. */
class FDetentContent
{
public:
	DetentStatus LoadLevel(std::span<const uint8_t> Scene);

	/** A prefab's number is how many came before it. */
	DetentStatus AddPrefab(std::span<const uint8_t> Scene);

	DetentStatus CreateWorld(FDetentOwnedWorld& OutWorld) const;
	uint64_t GetLevelHash() const;

	/** What peers and replays must agree on: the level, each prefab in order, and the game's version. */
	uint64_t GetGameHash(uint64_t GameVersion) const;

	/** It is zero if there is no such number. */
	DetentPrefab GetPrefab(size_t Number) const;

	/** The key of a prefab's part in an instance, or 0 if the prefab has no part with this id. */
	uint64_t GetKey(uint64_t Instance, uint64_t PartId) const;

	/** Where the origin of an instance's prefab is now, to judge by its first body or else its first field. */
	DetentPose LocateInstance(DetentWorld World, uint64_t Instance) const;

	/** The number of the prefab that a key comes from, or SIZE_MAX. */
	static size_t GetPrefabNumber(uint64_t Key);

private:
	struct FPrefab
	{
		TDetentOwned<DetentPrefab, detent_prefab_destroy> Native;
		/** The id of the part that an instance is located by. */
		uint64_t AnchorId = 0;
		/** The prefab's origin, as seen from that part. */
		DetentPose AnchorToOrigin{};
	};

	TDetentOwned<DetentSceneFile, detent_scene_file_destroy> Level;
	std::vector<FPrefab> Prefabs;
};
