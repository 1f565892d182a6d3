#pragma once

#include "CoreMinimal.h"
#include "Logic/Running/DetentViewLedger.h"
#include "UObject/WeakObjectPtr.h"

class AActor;
class FDetentPoseTable;
class UDetentComponent;
class UDetentSubsystem;
class USceneComponent;
struct FDetentPartKeys;
struct FDetentViewFrame;

/** A level's views: its Detent components that are in play, and an actor for each spawned instance. */
class DETENT_API FDetentViews
{
public:
	/** bStartsInLevel tells whether the level starts with a body or a ragdoll that has its key. */
	void AddComponent(UDetentComponent& Component, bool bStartsInLevel);
	void RemoveComponent(const UDetentComponent& Component);

	UDetentComponent* FindComponent(int64 Key) const;

	/** That of the collider, or else of its body, or else of its ragdoll. */
	UDetentComponent* FindComponent(const FDetentPartKeys& Keys) const;

	AActor* FindActor(int64 Instance) const;

	/** The instance that an actor shows, itself or as a child actor, or 0. */
	int64 FindInstance(const AActor* Actor) const;

	/** Makes an actor for each instance that has come into the world. */
	void CreateActors(const UDetentSubsystem& Subsystem, DetentWorld World);

	/** Moves the components, and hides those whose body has left the world. */
	void Place(const FDetentViewFrame& Frame);

	/** Destroys the actors of the instances that CreateActors found gone. */
	void DestroyActors();

private:
	struct FEntry
	{
		TWeakObjectPtr<UDetentComponent> Component;
		int64 Key = 0;
		int32 Depth = 0;
		/** Whether the world has ever had a body or a ragdoll with its key. No other component is ever hidden. */
		bool bHasOwnBody = false;
		bool bIsGone = false;
		/** What was visible before it went. */
		TArray<TWeakObjectPtr<USceneComponent>> HiddenParts;
	};

	void CreateActor(const UDetentSubsystem& Subsystem, DetentWorld World, int64 Instance);
	void SortParentsFirst();
	void SetGone(FEntry& Entry, bool bIsGone);
	void UpdateActorVisibility(AActor& Actor);
	static void HideWithChildren(USceneComponent& Part, FEntry& Entry);

	TArray<FEntry> Entries;
	bool bNeedsSorting = false;
	TMap<int64, TWeakObjectPtr<UDetentComponent>> ComponentsByKey;
	TArray<TWeakObjectPtr<AActor>> HiddenActors;

	FDetentViewLedger Ledger;
	TMap<int64, TWeakObjectPtr<AActor>> ActorsByInstance;
	TMap<TWeakObjectPtr<const AActor>, int64> InstancesByActor;
};
