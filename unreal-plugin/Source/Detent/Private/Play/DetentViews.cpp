#include "Play/DetentViews.h"

#include "Blueprint/DetentUnits.h"
#include "Components/DetentPrefabAsset.h"
#include "Engine/World.h"
#include "GameFramework/Actor.h"
#include "Play/DetentComponent.h"
#include "Play/DetentSubsystem.h"

void FDetentViews::AddComponent(UDetentComponent& Component, bool bStartsInLevel)
{
	FEntry& Entry = Entries.AddDefaulted_GetRef();
	Entry.Component = &Component;
	Entry.Key = Component.GetKey();
	Entry.bHasOwnBody = bStartsInLevel;
	for (const USceneComponent* Part = Component.GetMovedComponent() != nullptr ? Component.GetMovedComponent()
																				: &Component;
		 Part != nullptr; Part = Part->GetAttachParent())
	{
		++Entry.Depth;
	}
	bNeedsSorting = true;
	if (Entry.Key != 0)
	{
		ComponentsByKey.Add(Entry.Key, &Component);
	}
}

void FDetentViews::RemoveComponent(const UDetentComponent& Component)
{
	// The entry goes at the next sorting, since Place may be going through the entries now.
	const auto IsIts = [&Component](const FEntry& Entry) { return Entry.Component.Get() == &Component; };
	if (FEntry* Entry = Entries.FindByPredicate(IsIts))
	{
		Entry->Component.Reset();
		ComponentsByKey.Remove(Entry->Key);
	}
	bNeedsSorting = true;
}

UDetentComponent* FDetentViews::FindComponent(int64 Key) const
{
	return ComponentsByKey.FindRef(Key).Get();
}

UDetentComponent* FDetentViews::FindComponent(const FDetentPartKeys& Keys) const
{
	for (const uint64_t Key : {Keys.Collider, Keys.Body, Keys.Ragdoll})
	{
		if (UDetentComponent* Component = FindComponent(static_cast<int64>(Key)))
		{
			return Component;
		}
	}
	return nullptr;
}

AActor* FDetentViews::FindActor(int64 Instance) const
{
	return ActorsByInstance.FindRef(Instance).Get();
}

int64 FDetentViews::FindInstance(const AActor* Actor) const
{
	if (Actor == nullptr)
	{
		return 0;
	}
	const int64* Instance = InstancesByActor.Find(Actor);
	return Instance != nullptr ? *Instance : FindInstance(Actor->GetParentActor());
}

void FDetentViews::CreateActors(const UDetentSubsystem& Subsystem, DetentWorld World)
{
	Ledger.Update(World);
	for (const uint64_t Instance : Ledger.GetAdded())
	{
		CreateActor(Subsystem, World, static_cast<int64>(Instance));
	}
}

void FDetentViews::Place(const FDetentViewFrame& Frame)
{
	SortParentsFirst();
	// Moving a component can run the game's code, which can add entries.
	for (int32 Index = 0; Index < Entries.Num(); ++Index)
	{
		UDetentComponent* Component = Entries[Index].Component.Get();
		if (Component == nullptr)
		{
			continue;
		}
		FEntry& Entry = Entries[Index];
		const bool bHasBody = Frame.Poses.Contains(static_cast<uint64_t>(Entry.Key));
		Entry.bHasOwnBody = Entry.bHasOwnBody || bHasBody;
		SetGone(Entry, Entry.bHasOwnBody && !bHasBody);
		if (!Entry.bIsGone)
		{
			Component->UpdateView(Frame);
		}
	}
}

void FDetentViews::DestroyActors()
{
	for (const uint64_t Removed : Ledger.GetRemoved())
	{
		const auto Instance = static_cast<int64>(Removed);
		const TWeakObjectPtr<AActor> Actor = ActorsByInstance.FindRef(Instance);
		if (Actor.IsValid())
		{
			Actor->Destroy();
		}
		InstancesByActor.Remove(Actor);
		ActorsByInstance.Remove(Instance);
	}
}

void FDetentViews::CreateActor(const UDetentSubsystem& Subsystem, DetentWorld World, int64 Instance)
{
	const UDetentPrefabAsset* Prefab = Subsystem.FindPrefab(Instance);
	if (Prefab == nullptr)
	{
		return;
	}
	const FTransform Transform = DetentUnits::ToUnreal(
		FDetentPose(Subsystem.GetContent().LocateInstance(World, static_cast<uint64_t>(Instance))));
	FActorSpawnParameters Parameters;
	Parameters.SpawnCollisionHandlingOverride = ESpawnActorCollisionHandlingMethod::AlwaysSpawn;
	Parameters.ObjectFlags = RF_Transient;
	// The actor must be listed before its construction script and its BeginPlay ask for keys.
	Parameters.bDeferConstruction = true;
	if (AActor* Actor = Subsystem.GetWorld()->SpawnActor(Prefab->ActorClass.Get(), &Transform, Parameters))
	{
		ActorsByInstance.Add(Instance, Actor);
		InstancesByActor.Add(Actor, Instance);
		// Otherwise a Blueprint's root takes the transform's scale, and not its own, which the prefab was baked with.
		Actor->FinishSpawning(Transform, /*bIsDefaultTransform=*/true);
	}
}

void FDetentViews::SortParentsFirst()
{
	if (bNeedsSorting)
	{
		bNeedsSorting = false;
		Entries.RemoveAll([](const FEntry& Entry) { return !Entry.Component.IsValid(); });
		Entries.StableSort([](const FEntry& A, const FEntry& B) { return A.Depth < B.Depth; });
		HiddenActors.RemoveAll([](const TWeakObjectPtr<AActor>& Actor) { return !Actor.IsValid(); });
	}
}

void FDetentViews::SetGone(FEntry& Entry, bool bIsGone)
{
	if (Entry.bIsGone == bIsGone)
	{
		return;
	}
	Entry.bIsGone = bIsGone;
	for (const TWeakObjectPtr<USceneComponent>& Part : Entry.HiddenParts)
	{
		if (Part.IsValid())
		{
			Part->SetHiddenInGame(false);
		}
	}
	Entry.HiddenParts.Reset();
	if (bIsGone)
	{
		USceneComponent* Moved = Entry.Component->GetMovedComponent();
		HideWithChildren(Moved != nullptr ? *Moved : *Entry.Component, Entry);
	}
	UpdateActorVisibility(*Entry.Component->GetOwner());
}

void FDetentViews::UpdateActorVisibility(AActor& Actor)
{
	const bool bHasBodyLeft = Entries.ContainsByPredicate(
		[&Actor](const FEntry& Entry) {
			return Entry.bHasOwnBody && !Entry.bIsGone && Entry.Component.IsValid() &&
				Entry.Component->GetOwner() == &Actor;
		});
	if (!bHasBodyLeft && !Actor.IsHidden())
	{
		HiddenActors.Add(&Actor);
		Actor.SetActorHiddenInGame(true);
	}
	else if (bHasBodyLeft && HiddenActors.Remove(&Actor) > 0)
	{
		Actor.SetActorHiddenInGame(false);
	}
}

void FDetentViews::HideWithChildren(USceneComponent& Part, FEntry& Entry)
{
	if (!Part.bHiddenInGame)
	{
		Entry.HiddenParts.Add(&Part);
		Part.SetHiddenInGame(true);
	}
	for (USceneComponent* Child : Part.GetAttachChildren())
	{
		// A child with a body of its own comes and goes with that.
		auto* DetentChild = Cast<UDetentComponent>(Child);
		const bool bIsIndependent = DetentChild != nullptr && DetentChild->GetMovedComponent() == Child;
		if (Child != nullptr && Child->GetOwner() == Part.GetOwner() && !bIsIndependent)
		{
			HideWithChildren(*Child, Entry);
		}
	}
}
