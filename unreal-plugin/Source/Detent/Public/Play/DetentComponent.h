#pragma once

#include "Blueprint/DetentNodeCall.h"
#include "Components/SceneComponent.h"
#include "CoreMinimal.h"
#include "Logic/Running/DetentKeyBinding.h"
#include "Play/DetentViewFrame.h"

#include "DetentComponent.generated.h"

class AActor;
class UDetentComponent;

/** A contact, a trigger's overlap or a broken joint, as one component's view sees it. It is for show, not for a tick.
 */
USTRUCT(BlueprintType)
struct DETENT_API FDetentViewEvent
{
	GENERATED_BODY()

	/** This side's collider or joint. It is empty if that has no component. */
	UPROPERTY(BlueprintReadOnly, Category = "Detent")
	TObjectPtr<UDetentComponent> Component;

	/** The other side's collider, or else its body. It is empty if neither has a view. */
	UPROPERTY(BlueprintReadOnly, Category = "Detent")
	TObjectPtr<UDetentComponent> OtherComponent;

	/** The other component's actor. */
	UPROPERTY(BlueprintReadOnly, Category = "Detent")
	TObjectPtr<AActor> OtherActor;

	/** The key of the other side's body. */
	UPROPERTY(BlueprintReadOnly, Category = "Detent")
	int64 OtherKey = 0;

	/** Where they touch, or last did, in cm. */
	UPROPERTY(BlueprintReadOnly, Category = "Detent")
	FVector Location = FVector::ZeroVector;

	/** From the other side towards this one, as in a hit result. */
	UPROPERTY(BlueprintReadOnly, Category = "Detent")
	FVector Normal = FVector::ZeroVector;

	/** How hard they pushed each other apart over the tick, in kg cm/s. */
	UPROPERTY(BlueprintReadOnly, Category = "Detent")
	double Impulse = 0;

	/** How fast they approached, in cm/s. */
	UPROPERTY(BlueprintReadOnly, Category = "Detent")
	double ClosingSpeed = 0;

	/** The number by which the runner's On Effect later confirms or cancels it. */
	UPROPERTY(BlueprintReadOnly, Category = "Detent")
	int64 EffectId = 0;
};

DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FDetentViewEventSignature, const FDetentViewEvent&, Event);

/** Something in the current world. It is false if it is not there, or may not be changed now. */
template <typename THandle>
struct TDetentResolved
{
	explicit operator bool() const { return Handle.bits != 0; }

	DetentWorld World{};
	THandle Handle{};
};

/**
 * The base of every component that stands for something in the simulation. It holds none of the state, and reaches
 * that through its key. Its events come once each, however often a rollback repeats their tick.
 */
UCLASS(Abstract, ClassGroup = Detent)
class DETENT_API UDetentComponent : public USceneComponent
{
	GENERATED_BODY()

public:
	/** What names this in the simulation, on every peer and after any rollback: its User Data there. */
	UFUNCTION(BlueprintPure, Category = "Detent")
	int64 GetKey() const;

	/** The id that a prefab's file has for this component. */
	virtual int64 GetPrefabId() const { return Id; }

	/** The key of another part of the same level or spawned instance, such as a ragdoll's bone. */
	int64 GetKeyOf(int64 PartId) const;

	/** Whether this is in the view of a spawned prefab, and not in the level. */
	bool IsSpawned() const;

	/** What UpdateView moves to the body that has this key: this, one of its parents, or null. */
	virtual USceneComponent* GetMovedComponent() { return nullptr; }

	/** Where the moved component belongs when its body is at a pose, in cm. The scale is ignored. */
	virtual FTransform ToViewTransform(const FTransform& BodyPose) const { return BodyPose; }

	/** Places this, its wheels or its bones. It is called once a frame, for a parent before its children. */
	virtual void UpdateView(const FDetentViewFrame& Frame);

	/** What has this key in a world, or zero. THandle is such as DetentBody or DetentJoint. */
	template <typename THandle>
	THandle FindHandle(DetentWorld InWorld) const
	{
		return Binding.Find<THandle>(InWorld, static_cast<uint64_t>(GetKey()));
	}

	/** What has this key in the current world. If nothing has, the call logs so. */
	template <typename THandle>
	TDetentResolved<THandle> ResolveToRead(FDetentNodeCall& Call) const
	{
		return Resolve<THandle>(Call, Call.GetWorldToRead({}));
	}

	/** The same, but outside a tick it logs an error, and gives nothing. */
	template <typename THandle>
	TDetentResolved<THandle> ResolveToChange(FDetentNodeCall& Call) const
	{
		return Resolve<THandle>(Call, Call.GetWorldToChange({}));
	}

	virtual void BeginPlay() override;
	virtual void EndPlay(const EEndPlayReason::Type EndPlayReason) override;

	/** Unique in a level, from 1 to 2^53 - 1. Things enter the simulation in the order of their ids. */
	UPROPERTY(VisibleAnywhere, AdvancedDisplay, Category = "Detent")
	int64 Id = 0;

	/** This has begun to touch something. */
	UPROPERTY(BlueprintAssignable, Category = "Detent|Events")
	FDetentViewEventSignature OnContactBegin;

	/** This no longer touches something. */
	UPROPERTY(BlueprintAssignable, Category = "Detent|Events")
	FDetentViewEventSignature OnContactEnd;

	/** This has entered a trigger, or is a trigger that something has entered. */
	UPROPERTY(BlueprintAssignable, Category = "Detent|Events")
	FDetentViewEventSignature OnTriggerEnter;

	/** This has left a trigger, or is a trigger that something has left. */
	UPROPERTY(BlueprintAssignable, Category = "Detent|Events")
	FDetentViewEventSignature OnTriggerExit;

	/** This joint has broken, or one that held this body. */
	UPROPERTY(BlueprintAssignable, Category = "Detent|Events")
	FDetentViewEventSignature OnJointBreak;

private:
	template <typename THandle>
	TDetentResolved<THandle> Resolve(FDetentNodeCall& Call, DetentWorld InWorld) const
	{
		const TDetentResolved<THandle> Resolved{InWorld, Call.IsSound() ? FindHandle<THandle>(InWorld) : THandle{}};
		if (!Resolved)
		{
			RefuseAsAbsent(Call);
		}
		return Resolved;
	}

	int64 GetInstance() const;
	void RefuseAsAbsent(FDetentNodeCall& Call) const;

	mutable FDetentKeyBinding Binding;
	TOptional<int64> InstanceInPlay;
	TOptional<int64> KeyInPlay;
};
