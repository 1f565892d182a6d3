// A key is the `user_data` of something in a world. Unlike a handle, it names the same thing after a rollback.

#pragma once

#include <detent.h>

/** Finds what has a key, and remembers its handle for as long as that is right. */
class FDetentKeyBinding
{
public:
	/** THandle is such as DetentBody. The handle is zero if the world has nothing of that kind with the key. */
	template <typename THandle>
	THandle Find(DetentWorld World, uint64_t Key)
	{
		const TKind<THandle> Kind = GetKind(THandle{});
		THandle Handle{CachedBits[Kind.Index]};
		if (Key == 0)
		{
			return {};
		}
		if (GetKey(World, Handle) != Key && Kind.Find(World, Key, &Handle) != DETENT_STATUS_OK)
		{
			return {};
		}
		CachedBits[Kind.Index] = Handle.bits;
		return Handle;
	}

	/** It is 0 for a handle that names nothing. */
	template <typename THandle>
	static uint64_t GetKey(DetentWorld World, THandle Handle)
	{
		uint64_t Key = 0;
		return Handle.bits != 0 && GetKind(Handle).GetUserData(World, Handle, &Key) == DETENT_STATUS_OK ? Key : 0;
	}

private:
	template <typename THandle>
	struct TKind
	{
		int Index;
		DetentStatus (*Find)(DetentWorld, uint64_t, THandle*);
		DetentStatus (*GetUserData)(DetentWorld, THandle, uint64_t*);
	};

	static TKind<DetentBody> GetKind(DetentBody /*Handle*/)
	{
		return {0, detent_world_find_body, detent_body_get_user_data};
	}

	static TKind<DetentCollider> GetKind(DetentCollider /*Handle*/)
	{
		return {1, detent_world_find_collider, detent_collider_get_user_data};
	}

	static TKind<DetentJoint> GetKind(DetentJoint /*Handle*/)
	{
		return {2, detent_world_find_joint, detent_joint_get_user_data};
	}

	static TKind<DetentField> GetKind(DetentField /*Handle*/)
	{
		return {3, detent_world_find_field, detent_field_get_user_data};
	}

	static TKind<DetentCharacter> GetKind(DetentCharacter /*Handle*/)
	{
		return {4, detent_world_find_character, detent_character_get_user_data};
	}

	static TKind<DetentVehicle> GetKind(DetentVehicle /*Handle*/)
	{
		return {5, detent_world_find_vehicle, detent_vehicle_get_user_data};
	}

	static TKind<DetentRagdoll> GetKind(DetentRagdoll /*Handle*/)
	{
		return {6, detent_world_find_ragdoll, detent_ragdoll_get_user_data};
	}

	uint64_t CachedBits[7] = {};
};
