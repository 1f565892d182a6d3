#pragma once

#include "UObject/Object.h"

#include "SkeletalMesh.generated.h"

class UPhysicsAsset;

/** Each bone comes after its parent, and its pose is in its parent's frame. */
struct FReferenceSkeleton
{
	int32 GetNum() const { return Names.Num(); }
	FName GetBoneName(int32 BoneIndex) const { return Names[BoneIndex]; }
	int32 GetParentIndex(int32 BoneIndex) const { return Parents[BoneIndex]; }
	int32 FindBoneIndex(const FName& BoneName) const { return Names.Find(BoneName); }
	const TArray<FTransform>& GetRefBonePose() const { return Poses; }

	void StandInAddBone(FName Name, FName Parent, const FTransform& Pose)
	{
		Parents.Add(FindBoneIndex(Parent));
		Names.Add(Name);
		Poses.Add(Pose);
	}

private:
	TArray<FName> Names;
	TArray<int32> Parents;
	TArray<FTransform> Poses;
};

UCLASS()
class USkeletalMesh : public UObject
{
	GENERATED_BODY()

public:
	FReferenceSkeleton& GetRefSkeleton() { return RefSkeleton; }
	const FReferenceSkeleton& GetRefSkeleton() const { return RefSkeleton; }
	UPhysicsAsset* GetPhysicsAsset() const { return PhysicsAsset; }
	void SetPhysicsAsset(UPhysicsAsset* InPhysicsAsset) { PhysicsAsset = InPhysicsAsset; }

private:
	FReferenceSkeleton RefSkeleton;
	UPhysicsAsset* PhysicsAsset = nullptr;
};
