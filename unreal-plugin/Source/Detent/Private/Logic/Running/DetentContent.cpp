#include "Logic/Running/DetentContent.h"

#include "Logic/Running/DetentKeyBinding.h"
#include "Logic/Running/DetentLists.h"

namespace DetentContent
{
constexpr DetentPose Origin = {{}, {{}, {}, {}, {1, 0}}};

static uint64_t GetFirstKey(DetentWorld World)
{
	std::vector<DetentBody> Bodies;
	std::vector<DetentField> Fields;
	DetentLists::Read(Bodies, detent_world_get_bodies, World);
	DetentLists::Read(Fields, detent_world_get_fields, World);
	if (!Bodies.empty())
	{
		return FDetentKeyBinding::GetKey(World, Bodies.front());
	}
	return Fields.empty() ? 0 : FDetentKeyBinding::GetKey(World, Fields.front());
}

/** That of the body or the field with a key. */
static DetentPose GetPose(DetentWorld World, uint64_t Key)
{
	FDetentKeyBinding Binding;
	DetentPose Pose = Origin;
	DetentFieldDef Field{};
	if (detent_body_get_pose(World, Binding.Find<DetentBody>(World, Key), &Pose) != DETENT_STATUS_OK &&
		detent_field_get_def(World, Binding.Find<DetentField>(World, Key), &Field, sizeof(Field)) == DETENT_STATUS_OK)
	{
		Pose = {Field.position, Field.rotation};
	}
	return Pose;
}
} // namespace DetentContent

DetentStatus FDetentContent::LoadLevel(std::span<const uint8_t> Scene)
{
	return detent_scene_file_create(Scene.data(), Scene.size(), Level.Receive());
}

DetentStatus FDetentContent::AddPrefab(std::span<const uint8_t> Scene)
{
	FPrefab Prefab;
	FDetentContent Alone;
	FDetentOwnedWorld World;
	const auto Number = static_cast<uint32_t>(Prefabs.size());
	DetentStatus Status = detent_prefab_create(Scene.data(), Scene.size(), Number, Prefab.Native.Receive());
	Status = Status == DETENT_STATUS_OK ? Alone.LoadLevel(Scene) : Status;
	Status = Status == DETENT_STATUS_OK ? Alone.CreateWorld(World) : Status;
	if (Status == DETENT_STATUS_OK)
	{
		Prefab.AnchorId = DetentContent::GetFirstKey(World);
		const DetentPose Anchor = DetentContent::GetPose(World, Prefab.AnchorId);
		detent_pose_inverse(&Anchor, &Prefab.AnchorToOrigin);
		Prefabs.push_back(std::move(Prefab));
	}
	return Status;
}

DetentStatus FDetentContent::CreateWorld(FDetentOwnedWorld& OutWorld) const
{
	return detent_scene_file_create_world(Level, OutWorld.Receive());
}

uint64_t FDetentContent::GetLevelHash() const
{
	uint64_t Hash = 0;
	detent_scene_file_get_hash(Level, &Hash);
	return Hash;
}

uint64_t FDetentContent::GetGameHash(uint64_t GameVersion) const
{
	uint64_t Hash = GetLevelHash();
	for (const FPrefab& Prefab : Prefabs)
	{
		uint64_t PrefabHash = 0;
		detent_prefab_get_hash(Prefab.Native, &PrefabHash);
		detent_combine_hashes(Hash, PrefabHash, &Hash);
	}
	detent_combine_hashes(Hash, GameVersion, &Hash);
	return Hash;
}

DetentPrefab FDetentContent::GetPrefab(size_t Number) const
{
	return Number < Prefabs.size() ? Prefabs[Number].Native : DetentPrefab{};
}

uint64_t FDetentContent::GetKey(uint64_t Instance, uint64_t PartId) const
{
	uint64_t Key = 0;
	detent_prefab_get_key(GetPrefab(GetPrefabNumber(Instance)), Instance, PartId, &Key);
	return Key;
}

DetentPose FDetentContent::LocateInstance(DetentWorld World, uint64_t Instance) const
{
	DetentPose Pose = DetentContent::Origin;
	if (const size_t Number = GetPrefabNumber(Instance); Number < Prefabs.size())
	{
		const DetentPose Anchor = DetentContent::GetPose(World, GetKey(Instance, Prefabs[Number].AnchorId));
		detent_pose_mul(&Anchor, &Prefabs[Number].AnchorToOrigin, &Pose);
	}
	return Pose;
}

size_t FDetentContent::GetPrefabNumber(uint64_t Key)
{
	uint32_t Number = 0;
	return detent_keys_get_prefab_number(Key, &Number) == DETENT_STATUS_OK ? Number : SIZE_MAX;
}
