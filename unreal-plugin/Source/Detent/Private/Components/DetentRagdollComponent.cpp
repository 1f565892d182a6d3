#include "Components/DetentRagdollComponent.h"

#include "Components/PoseableMeshComponent.h"
#include "DetentAuthoredValues.h"
#include "DetentPartCall.h"
#include "Engine/SkeletalMesh.h"
#include "Logic/Baking/DetentIds.h"
#include "Logic/Running/DetentLists.h"
#include "PhysicsEngine/PhysicsAsset.h"

namespace DetentRagdollCalls
{
/** The simulation's limit. */
constexpr uint32_t MostLayers = 16;

/** The body of each bone. One that has been removed has none. */
static TArray<DetentBody> GetBodies(DetentWorld World, DetentRagdoll Ragdoll)
{
	std::vector<DetentRagdollBone> Bones;
	DetentLists::Read(Bones, detent_ragdoll_get_bones, World, Ragdoll);
	TArray<DetentBody> Bodies;
	for (const DetentRagdollBone& Bone : Bones)
	{
		Bodies.Add(Bone.body);
	}
	return Bodies;
}

static DetentClip FindClip(
	TDetentPartCall<DetentRagdoll>& Ragdoll, const UDetentRagdollComponent& Component, int32 Index)
{
	DetentClip Clip = {};
	if (!Component.Clips.IsValidIndex(Index))
	{
		Ragdoll.Call.Refuse(FString::Printf(TEXT("there is no clip %d among its %d"), Index, Component.Clips.Num()));
	}
	if (Ragdoll.Call.IsSound())
	{
		const int64 OwnId = Component.IsSpawned() ? Component.GetPrefabId() : Component.Id;
		const int64 Key = Component.GetKeyOf(UDetentRagdollComponent::GetClipId(OwnId, Index));
		Ragdoll.Call.Accept(detent_world_find_clip(Ragdoll.World, static_cast<uint64_t>(Key), &Clip));
	}
	return Clip;
}

/** The layers that still show: the topmost that covers all at full weight, and those over it. It leaves room for one.
 */
static TArray<DetentClipLayer> GetShownLayers(TDetentPartCall<DetentRagdoll>& Ragdoll)
{
	TArray<DetentClipLayer> Layers;
	const uint32_t Count = Ragdoll.Get(detent_ragdoll_get_layer_count);
	for (uint32_t Index = Count < MostLayers ? 0 : 1; Index < Count; ++Index)
	{
		DetentClipLayer Layer = {};
		Ragdoll.Run(detent_ragdoll_get_layer, Index, &Layer, sizeof Layer);
		if (Layer.additive == 0 && Layer.first_bone == 0 && !DetentBaking::IsLess(Layer.weight, DetentBaking::One))
		{
			Layers.Reset();
		}
		Layers.Add(Layer);
	}
	return Layers;
}
} // namespace DetentRagdollCalls

int64 UDetentRagdollComponent::GetBoneId(int64 RagdollId, FName BoneName)
{
	return DetentBaking::DeriveId(RagdollId, "bone " + DetentBaking::ToUtf8(BoneName.ToString()));
}

int64 UDetentRagdollComponent::GetClipId(int64 RagdollId, int32 ClipIndex)
{
	return DetentBaking::DeriveId(RagdollId, "clip " + std::to_string(ClipIndex));
}

const UPhysicsAsset* UDetentRagdollComponent::GetPhysicsAsset() const
{
	return PhysicsAssetOverride != nullptr || SkeletalMesh == nullptr ? PhysicsAssetOverride.Get()
																	  : SkeletalMesh->GetPhysicsAsset();
}

TArray<FName> UDetentRagdollComponent::GetBoneNames() const
{
	TArray<FName> Names;
	const UPhysicsAsset* Asset = GetPhysicsAsset();
	if (SkeletalMesh != nullptr && Asset != nullptr)
	{
		const FReferenceSkeleton& Skeleton = SkeletalMesh->GetRefSkeleton();
		for (int32 Index = 0; Index < Skeleton.GetNum(); ++Index)
		{
			if (Asset->FindBodyIndex(Skeleton.GetBoneName(Index)) != INDEX_NONE)
			{
				Names.Add(Skeleton.GetBoneName(Index));
			}
		}
	}
	return Names;
}

FDetentRagdoll UDetentRagdollComponent::GetRagdollHandle() const
{
	return FDetentRagdoll(DetentRead<DetentRagdoll>(TEXT("Get Ragdoll Handle"), this).Handle);
}

FDetentBody UDetentRagdollComponent::GetBoneBody(FName BoneName) const
{
	auto Ragdoll = DetentRead<DetentRagdoll>(TEXT("Get Bone Body"), this);
	if (!Ragdoll.Call.IsSound())
	{
		return {};
	}
	const TArray<DetentBody> Bodies = DetentRagdollCalls::GetBodies(Ragdoll.World, Ragdoll.Handle);
	const int32 Index = GetBoneNames().Find(BoneName);
	if (!Bodies.IsValidIndex(Index))
	{
		Ragdoll.Call.Refuse(TEXT("its physics asset has no body for the bone ") + BoneName.ToString());
		return {};
	}
	return FDetentBody(Bodies[Index]);
}

FDetentClip UDetentRagdollComponent::GetClipHandle(int32 ClipIndex) const
{
	auto Ragdoll = DetentRead<DetentRagdoll>(TEXT("Get Clip Handle"), this);
	return FDetentClip(DetentRagdollCalls::FindClip(Ragdoll, *this, ClipIndex));
}

bool UDetentRagdollComponent::SetBlend(FDetentFix128 NewBlend, FDetentFix128 Rate)
{
	auto Ragdoll = DetentChange<DetentRagdoll>(TEXT("Set Blend"), this);
	DetentRagdollDrive Drive = Ragdoll.Get(detent_ragdoll_get_drive);
	Drive.blend = NewBlend.ToNative();
	Drive.blend_rate = Rate.ToNative();
	return Ragdoll.Run(detent_ragdoll_set_drive, &Drive);
}

bool UDetentRagdollComponent::PlayClip(int32 ClipIndex, FDetentFix128 FadeTime)
{
	auto Ragdoll = DetentChange<DetentRagdoll>(TEXT("Play Clip"), this);
	const DetentClip Clip = DetentRagdollCalls::FindClip(Ragdoll, *this, ClipIndex);
	DetentClipLayer Layer = {};
	if (!Ragdoll.Call.IsSound() || !Ragdoll.Call.Accept(detent_clip_layer_default(&Layer, sizeof Layer)))
	{
		return false;
	}
	Layer.clip = Clip;
	TArray<DetentClipLayer> Layers;
	if (DetentBaking::IsLess(DetentBaking::Zero, FadeTime.ToNative()))
	{
		Layers = DetentRagdollCalls::GetShownLayers(Ragdoll);
		Layer.weight = DetentBaking::Zero;
		Ragdoll.Call.Accept(detent_fix128_div(DetentBaking::One, FadeTime.ToNative(), &Layer.weight_rate));
	}
	Layers.Add(Layer);
	return Ragdoll.Run(detent_ragdoll_set_layers, Layers.GetData(), static_cast<size_t>(Layers.Num()), sizeof Layer);
}

bool UDetentRagdollComponent::SetFrame(const FDetentVec3& Location, const FDetentQuat& Rotation)
{
	auto Ragdoll = DetentChange<DetentRagdoll>(TEXT("Set Frame"), this);
	DetentRagdollDrive Drive = Ragdoll.Get(detent_ragdoll_get_drive);
	Drive.position = Ragdoll.ToSimulation(Location, DetentUnitScale::EQuantity::Length);
	Drive.rotation = Rotation.ToNative();
	return Ragdoll.Run(detent_ragdoll_set_drive, &Drive);
}

void UDetentRagdollComponent::UpdateView(const FDetentViewFrame& Frame)
{
	const auto Ragdoll = FindHandle<DetentRagdoll>(Frame.World);
	if (Ragdoll.bits == 0)
	{
		return;
	}
	if (ShownBones.IsEmpty())
	{
		ShownBones = GetBoneNames();
	}
	const TArray<DetentBody> Bodies = DetentRagdollCalls::GetBodies(Frame.World, Ragdoll);
	// Parents come first, since a poseable mesh stores each bone against its parent.
	for (int32 Index = 0; Index < FMath::Min(Bodies.Num(), ShownBones.Num()); ++Index)
	{
		const uint64_t Key = FDetentKeyBinding::GetKey(Frame.World, Bodies[Index]);
		if (const TOptional<FTransform> Pose = Frame.FindBodyPose(static_cast<int64>(Key)); Pose.IsSet())
		{
			PoseBone(ShownBones[Index], Pose.GetValue());
		}
	}
}

void UDetentRagdollComponent::PoseBone(FName BoneName, const FTransform& Pose) const
{
	for (USceneComponent* Child : GetAttachChildren())
	{
		if (auto* Mesh = Cast<UPoseableMeshComponent>(Child))
		{
			const FVector Scale = Mesh->GetBoneTransformByName(BoneName, EBoneSpaces::WorldSpace).GetScale3D();
			Mesh->SetBoneTransformByName(
				BoneName, FTransform(Pose.GetRotation(), Pose.GetLocation(), Scale), EBoneSpaces::WorldSpace);
		}
	}
}
