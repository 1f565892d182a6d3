#pragma once

#include "Components/SceneComponent.h"

#include "PoseableMeshComponent.generated.h"

namespace EBoneSpaces
{
enum Type : int
{
	WorldSpace,
	ComponentSpace
};
} // namespace EBoneSpaces

UCLASS()
class UPoseableMeshComponent : public USceneComponent
{
	GENERATED_BODY()

public:
	void SetBoneTransformByName(FName BoneName, const FTransform& InTransform, EBoneSpaces::Type BoneSpace)
	{
		Bones.Add(BoneName, InTransform.GetRelativeTransform(GetFrame(BoneSpace)));
	}

	FTransform GetBoneTransformByName(FName BoneName, EBoneSpaces::Type BoneSpace)
	{
		return (Bones.Contains(BoneName) ? Bones[BoneName] : FTransform::Identity) * GetFrame(BoneSpace);
	}

private:
	FTransform GetFrame(EBoneSpaces::Type Space) const
	{
		return Space == EBoneSpaces::WorldSpace ? GetComponentTransform() : FTransform::Identity;
	}

	TMap<FName, FTransform> Bones;
};
