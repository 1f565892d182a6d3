#pragma once

#include "Components/DetentAuthoredComponent.h"
#include "CoreMinimal.h"

#include "DetentRagdollComponent.generated.h"

class UAnimSequence;
class UDetentMaterialAsset;
class UPhysicsAsset;
class USkeletalMesh;

/** An animation that is baked to fixed point, for the ragdoll's muscles to follow. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentClipSettings
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Detent")
	TObjectPtr<UAnimSequence> Animation = nullptr;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Detent")
	bool bLooping = true;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Detent")
	bool bPlayAtStart = false;

	/** It takes every so many of the animation's keys, and the last. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Detent", meta = (ClampMin = 1))
	int32 KeyStride = 1;
};

/**
 * A ragdoll with the bodies and constraints of a physics asset, in a skeletal mesh's reference pose. In play it poses
 * the poseable mesh components that are attached to it.
 */
UCLASS(ClassGroup = Detent, meta = (BlueprintSpawnableComponent))
class DETENT_API UDetentRagdollComponent : public UDetentAuthoredComponent
{
	GENERATED_BODY()

public:
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Ragdoll")
	TObjectPtr<USkeletalMesh> SkeletalMesh = nullptr;

	/** Without one, it takes the mesh's. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Ragdoll")
	TObjectPtr<UPhysicsAsset> PhysicsAssetOverride = nullptr;

	/** A robot's arm has a static or a kinematic root. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Ragdoll")
	EDetentBodyType RootType = EDetentBodyType::Dynamic;

	/** The surface and the density of every bone. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Ragdoll")
	TObjectPtr<UDetentMaterialAsset> Material = nullptr;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Ragdoll")
	FDetentCollisionFilter Filter;

	/** For each bone. It makes a thin bone's limits firmer. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Ragdoll", meta = (DetentUnit = "kg cm2"))
	FDetentFix128 AddedInertia = DetentFixed(1000);

	/** From 0, limp, to 1, fully animated. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Animation")
	FDetentFix128 Blend;

	/** Whether the blend also carries it to its frame. Without that, only its muscles act. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Animation")
	bool bAnchored = true;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Animation")
	TArray<FDetentClipSettings> Clips;

	/** Its handle in the current world, for the nodes that work in metres and radians. Do not keep it beyond this tick.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Ragdoll")
	FDetentRagdoll GetRagdollHandle() const;

	/** The bones that have bodies, in the simulation's order. */
	UFUNCTION(BlueprintPure, Category = "Detent|Ragdoll")
	TArray<FName> GetBoneNames() const;

	/** A bone's body in the current world. */
	UFUNCTION(BlueprintPure, Category = "Detent|Ragdoll")
	FDetentBody GetBoneBody(FName BoneName) const;

	/** One of its clips in the current world, for a game that mixes layers itself. */
	UFUNCTION(BlueprintPure, Category = "Detent|Ragdoll")
	FDetentClip GetClipHandle(int32 ClipIndex) const;

	/** Sets the blend, and what that then gains in a second. A rate of -4 goes limp in a quarter of a second. */
	UFUNCTION(BlueprintCallable, Category = "Detent|Ragdoll")
	bool SetBlend(FDetentFix128 NewBlend, FDetentFix128 Rate);

	/** Plays one of its clips from the start, fading it in over so many seconds. */
	UFUNCTION(BlueprintCallable, Category = "Detent|Ragdoll")
	bool PlayClip(int32 ClipIndex, FDetentFix128 FadeTime);

	/** Moves the frame that it is animated in, in cm. Call it in each tick to follow a character. */
	UFUNCTION(BlueprintCallable, Category = "Detent|Ragdoll")
	bool SetFrame(const FDetentVec3& Location, const FDetentQuat& Rotation);

	/** The id of a bone or a clip, from its ragdoll's. */
	static int64 GetBoneId(int64 RagdollId, FName BoneName);
	static int64 GetClipId(int64 RagdollId, int32 ClipIndex);

	const UPhysicsAsset* GetPhysicsAsset() const;

#if WITH_EDITOR
	void Describe(FDetentBakeContext& Context) override;
#endif

	void UpdateView(const FDetentViewFrame& Frame) override;

private:
	void PoseBone(FName BoneName, const FTransform& Pose) const;

	/** GetBoneNames, as it was when the view was first updated. */
	TArray<FName> ShownBones;
};
