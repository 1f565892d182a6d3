#include "DetentOutlineVisualizer.h"

#include "Components/DetentAuthoredComponent.h"
#include "Engine/World.h"
#include "GameFramework/Actor.h"
#include "SceneManagement.h"

namespace DetentOutlineLayout
{
static TArray<FTransform> Read(const AActor& Actor)
{
	TArray<USceneComponent*> Components;
	Actor.GetComponents(Components);
	Components.Remove(Actor.GetRootComponent());
	TArray<FTransform> Layout = {
		FTransform(FQuat::Identity, FVector::ZeroVector, Actor.GetActorTransform().GetScale3D())};
	for (const USceneComponent* Component : Components)
	{
		Layout.Add(Component->GetRelativeTransform());
	}
	return Layout;
}

static bool IsSame(const TArray<FTransform>& A, const TArray<FTransform>& B)
{
	bool bIsSame = A.Num() == B.Num();
	for (int32 Index = 0; bIsSame && Index < A.Num(); ++Index)
	{
		bIsSame = A[Index].Equals(B[Index]);
	}
	return bIsSame;
}
} // namespace DetentOutlineLayout

void FDetentOutlineVisualizer::DrawVisualization(
	const UActorComponent* Component, const FSceneView* /*View*/, FPrimitiveDrawInterface* PDI)
{
	AActor* Actor = Component->GetOwner();
	const UWorld* World = Component->GetWorld();
	// In play, the subsystem draws what is simulated.
	if (Actor == nullptr || World == nullptr || World->IsGameWorld())
	{
		return;
	}
	// The level's viewport asks for every component of a selected actor, and a Blueprint's only for the selected ones.
	if (World->WorldType != EWorldType::EditorPreview &&
		Component != Actor->FindComponentByClass<UDetentAuthoredComponent>())
	{
		return;
	}
	const FTransform& Frame = Actor->GetActorTransform();
	for (const FDetentOutlineLine& Line : GetOutline(*Actor).Lines)
	{
		PDI->DrawLine(Frame.TransformPositionNoScale(Line.Start), Frame.TransformPositionNoScale(Line.End),
			FLinearColor(Line.Color), SDPG_Foreground);
	}
}

const FDetentOutlineVisualizer::FOutline& FDetentOutlineVisualizer::GetOutline(AActor& Actor)
{
	const TArray<FTransform> Layout = DetentOutlineLayout::Read(Actor);
	const auto IsOfActor = [&Actor](const FOutline& Outline) { return Outline.Actor.Get() == &Actor; };
	if (const FOutline* Known = Outlines.FindByPredicate(IsOfActor);
		Known != nullptr && DetentOutlineLayout::IsSame(Known->Layout, Layout))
	{
		return *Known;
	}
	Outlines.RemoveAll(
		[&IsOfActor](const FOutline& Outline) { return IsOfActor(Outline) || !Outline.Actor.IsValid(); });
	FOutline Outline = {&Actor, Layout, DetentOutline::Make(Actor)};
	const FTransform& Frame = Actor.GetActorTransform();
	for (FDetentOutlineLine& Line : Outline.Lines)
	{
		Line.Start = Frame.InverseTransformPositionNoScale(Line.Start);
		Line.End = Frame.InverseTransformPositionNoScale(Line.End);
	}
	Outlines.Add(MoveTemp(Outline));
	return Outlines.Last();
}
