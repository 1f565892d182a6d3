#pragma once

#include "Components/DetentFixedValues.h"
#include "CoreMinimal.h"
#include "Play/DetentComponent.h"

#include "DetentAuthoredComponent.generated.h"

class AActor;
class FDetentBakeContext;

namespace DetentBaking
{
class FJsonFields;
} // namespace DetentBaking

/** Names a body, a character, or a bone of a ragdoll. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentBodyReference
{
	GENERATED_BODY()

	/** Without one, it is the actor that holds the reference. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Detent")
	TObjectPtr<AActor> Actor = nullptr;

	/** It can be left out if the actor has only one body, or has one as its root. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Detent")
	FName ComponentName;

	/** Which bone, if the component is a ragdoll. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Detent")
	FName BoneName;

	bool IsSet() const { return Actor != nullptr || !ComponentName.IsNone() || !BoneName.IsNone(); }
};

/** Two colliders meet if each is on a layer of the other's mask. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentCollisionFilter
{
	GENERATED_BODY()

	/** The layers that it is on. Flag 1 is layer 0. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Detent", meta = (Bitmask))
	int32 Layers = 1;

	/** The layers that it meets. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Detent", meta = (Bitmask))
	int32 Mask = -1;

	/** Two of one positive group meet whatever their layers, and two of one negative group never do. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Detent")
	int32 Group = 0;

#if WITH_EDITOR
	void Describe(DetentBaking::FJsonFields& Fields) const;
#endif
};

/**
 * A component that is baked into its level or its prefab. Its properties count only then: while the game runs, change
 * the simulation through its functions, inside a tick. Those take fixed-point numbers in cm, kg, s and degrees.
 */
UCLASS(Abstract)
class DETENT_API UDetentAuthoredComponent : public UDetentComponent
{
	GENERATED_BODY()

public:
	/** Its id in a prefab, which comes from its name. */
	int64 GetPrefabId() const override;

#if WITH_EDITOR
	/** Its id in a level, which comes from its actor's guid and its name. */
	int64 DeriveLevelId() const;

	/** Stores that id, to be saved for a packaged game, in which actors have no guids. */
	void UpdateId();

	/** Adds what it stands for to a bake. */
	virtual void Describe(FDetentBakeContext& /*Context*/) {}
#endif

	void OnRegister() override;
	void BeginPlay() override;

#if WITH_EDITOR
private:
	/** A bake sees only loaded actors, so under World Partition this one must always be loaded. */
	void KeepActorLoaded() const;
#endif
};

/** A component that others can be attached to as to a body, and that moves as the simulation moves it. */
UCLASS(Abstract)
class DETENT_API UDetentMovingComponent : public UDetentAuthoredComponent
{
	GENERATED_BODY()

public:
	/** If it is its actor's only body, it moves the whole actor and owns all its colliders. Turn this off for one
	 * moving part, such as the door in a frame. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Detent")
	bool bMovesActor = true;

	/** The body or character that a component rides on, which may be that component itself. */
	static const UDetentMovingComponent* FindAbove(const USceneComponent* Component);

	void BeginPlay() override;
	USceneComponent* GetMovedComponent() override;
	FTransform ToViewTransform(const FTransform& BodyPose) const override;

protected:
	virtual bool CanMoveInPlay() const { return true; }

	/** Where this component is when its body has a pose. */
	virtual FTransform FromBodyPose(const FTransform& BodyPose) const { return BodyPose; }

private:
	static const UDetentMovingComponent* FindMoverOf(const AActor* Actor);

	/** Found when play begins. */
	UPROPERTY(Transient)
	TObjectPtr<USceneComponent> Moved;

	/** Where the moved component is in this one's frame, without scale. */
	FTransform MovedOffset;
};
