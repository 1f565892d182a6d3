#include "Components/DetentAuthoredComponent.h"

#include "Blueprint/DetentLog.h"
#include "Components/ChildActorComponent.h"
#include "Components/DetentLevelActor.h"
#include "DetentAuthoredValues.h"
#include "Engine/World.h"
#include "GameFramework/Actor.h"
#include "Logic/Baking/DetentIds.h"

namespace DetentBaking
{
#if WITH_EDITOR
/** A child actor is made anew whenever its parent is, so it counts as a part of the outermost actor. */
static AActor* GetOutermostActor(const UActorComponent& Component)
{
	AActor* Owner = Component.GetOwner();
	const UChildActorComponent* Holder = Owner == nullptr ? nullptr : Owner->GetParentComponent();
	return Holder == nullptr ? Owner : GetOutermostActor(*Holder);
}
#endif

static int64 DeriveComponentId(int64 OutermostScope, const UActorComponent& Component)
{
	const AActor* Owner = Component.GetOwner();
	const UChildActorComponent* Holder = Owner == nullptr ? nullptr : Owner->GetParentComponent();
	const int64 Scope = Holder == nullptr ? OutermostScope : DeriveComponentId(OutermostScope, *Holder);
	return DeriveId(Scope, ToUtf8(Component.GetName()));
}
} // namespace DetentBaking

int64 UDetentAuthoredComponent::GetPrefabId() const
{
	return DetentBaking::DeriveComponentId(0, *this);
}

#if WITH_EDITOR
void FDetentCollisionFilter::Describe(DetentBaking::FJsonFields& Fields) const
{
	Fields.Layers("layers", static_cast<uint32>(Layers))
		.Layers("mask", DetentBaking::ToMask(Mask))
		.Whole("group", Group);
}

int64 UDetentAuthoredComponent::DeriveLevelId() const
{
	using namespace DetentBaking;
	const AActor* Actor = GetOutermostActor(*this);
	return Actor == nullptr ? 0 : DeriveComponentId(DeriveId(0, ToUtf8(Actor->GetActorGuid().ToString())), *this);
}

void UDetentAuthoredComponent::UpdateId()
{
	Id = DeriveLevelId();
}

void UDetentAuthoredComponent::KeepActorLoaded() const
{
	const UWorld* World = GetWorld();
	AActor* Actor = DetentBaking::GetOutermostActor(*this);
	if (World != nullptr && World->IsPartitionedWorld() && !World->IsGameWorld() && Actor != nullptr &&
		Actor->GetIsSpatiallyLoaded() && Actor->CanChangeIsSpatiallyLoadedFlag())
	{
		Actor->Modify();
		Actor->SetIsSpatiallyLoaded(false);
	}
}
#endif

void UDetentAuthoredComponent::OnRegister()
{
#if WITH_EDITOR
	// A pasted component, or one that a construction script has made again, comes with another's id or with none.
	UpdateId();
	KeepActorLoaded();
#endif
	Super::OnRegister();
}

void UDetentAuthoredComponent::BeginPlay()
{
	Super::BeginPlay();
	const ADetentLevelActor* Level = ADetentLevelActor::Find(GetWorld());
	if (Level != nullptr && !Level->GetBakedScene().IsEmpty() && !IsSpawned() && !Level->HasBaked(Id))
	{
		DetentLog::Error(TEXT("Begin Play"), this,
			TEXT("it is not in the level's bake, so it is not simulated. Place its actor in the persistent level, or "
				 "spawn it as a Detent prefab"));
	}
}

const UDetentMovingComponent* UDetentMovingComponent::FindMoverOf(const AActor* Actor)
{
	TArray<UDetentMovingComponent*> Bodies;
	Actor->GetComponents(Bodies);
	return Bodies.Num() == 1 && Bodies[0]->bMovesActor ? Bodies[0] : nullptr;
}

const UDetentMovingComponent* UDetentMovingComponent::FindAbove(const USceneComponent* Component)
{
	for (; Component != nullptr; Component = Component->GetAttachParent())
	{
		const auto* Body = Cast<UDetentMovingComponent>(Component);
		const AActor* Actor = Component->GetOwner();
		if (Body == nullptr && Actor != nullptr && Actor->GetRootComponent() == Component)
		{
			Body = FindMoverOf(Actor);
		}
		if (Body != nullptr)
		{
			return Body;
		}
	}
	return nullptr;
}

void UDetentMovingComponent::BeginPlay()
{
	GetMovedComponent();
	Super::BeginPlay();
}

USceneComponent* UDetentMovingComponent::GetMovedComponent()
{
	if (Moved == nullptr)
	{
		Moved = FindMoverOf(GetOwner()) == this ? GetOwner()->GetRootComponent() : this;
		MovedOffset = FTransform(Moved->GetComponentQuat(), Moved->GetComponentLocation())
						  .GetRelativeTransform(FTransform(GetComponentQuat(), GetComponentLocation()));
		// A static mesh actor is placed as static, and the engine would refuse to move it.
		if (CanMoveInPlay() && Moved->Mobility != EComponentMobility::Movable)
		{
			Moved->SetMobility(EComponentMobility::Movable);
		}
	}
	return Moved;
}

FTransform UDetentMovingComponent::ToViewTransform(const FTransform& BodyPose) const
{
	return MovedOffset * FromBodyPose(BodyPose);
}
