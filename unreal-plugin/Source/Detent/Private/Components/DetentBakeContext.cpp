#include "DetentBakeContext.h"

#if WITH_EDITOR

#include "Blueprint/DetentLog.h"
#include "Components/DetentMaterialAsset.h"
#include "Components/DetentRagdollComponent.h"
#include "GameFramework/Actor.h"
#include "Play/DetentLibraryLoader.h"

namespace DetentBaking
{
static FJsonFields DescribeValues(const FDetentSurfaceValues& Values)
{
	return FJsonFields()
		.Number("friction", Values.Friction.ToNative())
		.Number("static_friction", Greatest(Values.StaticFriction.ToNative(), Values.Friction.ToNative()))
		.Number("restitution", Values.Restitution.ToNative())
		.Number("rolling_resistance", Values.RollingResistance.ToNative());
}

static const char* SpellRule(EDetentCombineRule Rule)
{
	return Spell(Rule, {"default", "average", "min", "multiply", "max"});
}

static std::string GetSurfaceName(const UDetentMaterialAsset* Material)
{
	return Material == nullptr ? "" : ToUtf8(Material->GetPathName());
}

static TArray<UDetentAuthoredComponent*> FindCandidates(const AActor& Actor, const FDetentBodyReference& Reference)
{
	TArray<UDetentAuthoredComponent*> Candidates;
	Actor.GetComponents(Candidates);
	Candidates.RemoveAll(
		[&Reference](const UDetentAuthoredComponent* Component)
		{
			const bool bSuits = Reference.BoneName.IsNone() ? Component->IsA<UDetentMovingComponent>()
															: Component->IsA<UDetentRagdollComponent>();
			return !bSuits || (!Reference.ComponentName.IsNone() && Component->GetFName() != Reference.ComponentName);
		});
	auto* Root = Cast<UDetentAuthoredComponent>(Actor.GetRootComponent());
	return Candidates.Contains(Root) ? TArray<UDetentAuthoredComponent*>{Root} : Candidates;
}

/** A bad location or scale is out of range, which the scene's loader refuses. But any angle makes a valid rotation. */
static bool HasFiniteRotation(const USceneComponent* Component)
{
	return Component == nullptr ||
		(!Component->GetRelativeRotation().ContainsNaN() && HasFiniteRotation(Component->GetAttachParent()));
}
} // namespace DetentBaking

FString FDetentBakeResult::Report(const UObject& Baked) const
{
	for (const FString& Error : Errors)
	{
		DetentLog::Error(TEXT("Baking"), &Baked, Error);
	}
	return FString::Join(Errors, TEXT("\n"));
}

void FDetentBakeContext::AddActor(AActor& Actor)
{
	Actors.Add(&Actor);
}

FDetentBakeResult FDetentBakeContext::Finish()
{
	FDetentBakeResult Result;
	if (!DetentLibrary::Load())
	{
		Result.Errors.Add(TEXT("Detent's native library is not loaded; an earlier line of the log says why"));
		return Result;
	}
	// An outline's list grows meanwhile.
	for (int32 Index = 0; Index < Actors.Num(); ++Index)
	{
		TArray<UDetentAuthoredComponent*> Components;
		Actors[Index]->GetComponents(Components);
		for (UDetentAuthoredComponent* Component : Components)
		{
			if (IsValid(Component) && !Component->IsEditorOnly())
			{
				if (!DetentBaking::HasFiniteRotation(Component))
				{
					Refuse(*Component, TEXT("its rotation, or a parent's, is not a finite number"));
				}
				Component->UpdateId();
				Component->Describe(*this);
				Result.Ids.Add(GetId(Component));
			}
		}
	}
	Result.Ids.Sort();
	const DetentBaking::FBakedScene Baked = DetentBaking::BakeScene(MoveTemp(Parts));
	Result.Scene.Append(reinterpret_cast<const uint8*>(Baked.Text.data()), static_cast<int32>(Baked.Text.size()));
	Result.Hash = Baked.Hash;
	for (const std::string& Error : Baked.Errors)
	{
		Result.Errors.Add(UTF8_TO_TCHAR(Error.c_str()));
	}
	return Result;
}

int64 FDetentBakeContext::GetId(const UDetentAuthoredComponent* Component) const
{
	if (Component == nullptr)
	{
		return 0;
	}
	return Purpose == EPurpose::Prefab ? Component->GetPrefabId() : Component->DeriveLevelId();
}

int64 FDetentBakeContext::GetBodyAbove(const USceneComponent& Component)
{
	const UDetentMovingComponent* Body = UDetentMovingComponent::FindAbove(&Component);
	NoteUse(Body);
	return GetId(Body);
}

int64 FDetentBakeContext::Resolve(const UDetentAuthoredComponent& Asker, const FDetentBodyReference& Reference)
{
	const AActor* Actor = Reference.Actor != nullptr ? Reference.Actor.Get() : Asker.GetOwner();
	const TArray<UDetentAuthoredComponent*> Candidates = DetentBaking::FindCandidates(*Actor, Reference);
	if (Candidates.Num() != 1)
	{
		const FString Kind = Reference.BoneName.IsNone() ? TEXT("Detent body") : TEXT("Detent ragdoll");
		const FString Name =
			Reference.ComponentName.IsNone() ? FString() : TEXT(" called ") + Reference.ComponentName.ToString();
		Refuse(Asker,
			TEXT("refers to ") + GetName(*Actor) +
				(Candidates.IsEmpty() ? TEXT(", which has no ") + Kind + Name
									  : TEXT(", which has more than one ") + Kind + TEXT("; set Component Name")));
		return 0;
	}
	NoteUse(Candidates[0]);
	const int64 Id = GetId(Candidates[0]);
	return Reference.BoneName.IsNone() ? Id : UDetentRagdollComponent::GetBoneId(Id, Reference.BoneName);
}

std::string FDetentBakeContext::AddSurface(const UDetentMaterialAsset* Material)
{
	using namespace DetentBaking;
	if (Material == nullptr || Materials.Contains(Material))
	{
		return GetSurfaceName(Material);
	}
	Materials.Add(Material);
	FSurface Surface = {GetSurfaceName(Material), DescribeValues(Material->Surface),
		Material->FrictionDirection.ToNative(), Material->DirectionalFriction.ToNative(),
		Material->SurfaceVelocity.ToNative(), {}};
	Surface.Fields.Text("friction_combine", SpellRule(Material->FrictionCombineMode))
		.Text("restitution_combine", SpellRule(Material->RestitutionCombineMode));
	for (const FDetentSurfacePair& Pair : Material->Pairs)
	{
		Surface.Pairs.push_back({GetSurfaceName(Pair.Other), DescribeValues(Pair.Values)});
	}
	Parts.Surfaces.push_back(Surface);
	return Surface.Name;
}

void FDetentBakeContext::Refuse(const UObject& Culprit, const FString& Cause)
{
	Parts.Errors.push_back(DetentBaking::ToUtf8(GetName(Culprit) + TEXT(": ") + Cause));
}

void FDetentBakeContext::Warn(const UObject& Culprit, const FString& Cause) const
{
	if (Purpose != EPurpose::Outline)
	{
		UE_LOG(LogDetent, Warning, TEXT("Baking %s: %s"), *GetName(Culprit), *Cause);
	}
}

FString FDetentBakeContext::GetName(const UObject& Object) const
{
	if (const auto* Component = Cast<UActorComponent>(&Object))
	{
		return GetName(*Component->GetOwner()) + TEXT(".") + Component->GetName();
	}
	if (const auto* Actor = Cast<AActor>(&Object))
	{
		// A prefab's actor is made for the bake, and its own name depends on how many came before.
		return Purpose == EPurpose::Prefab ? Actor->GetClass()->GetName() : Actor->GetActorNameOrLabel();
	}
	return Object.GetName();
}

void FDetentBakeContext::NoteUse(const UDetentAuthoredComponent* Component)
{
	if (Purpose == EPurpose::Outline && Component != nullptr)
	{
		Actors.AddUnique(Component->GetOwner());
	}
}

#endif
