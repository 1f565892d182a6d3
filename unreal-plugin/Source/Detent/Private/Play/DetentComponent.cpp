#include "Play/DetentComponent.h"

#include "GameFramework/Actor.h"

int64 UDetentComponent::GetKey() const
{
	return GetKeyOf(IsSpawned() ? GetPrefabId() : Id);
}

int64 UDetentComponent::GetKeyOf(int64 PartId) const
{
	return PartId;
}

bool UDetentComponent::IsSpawned() const
{
	return false;
}

void UDetentComponent::UpdateView(const FDetentViewFrame& Frame)
{
	USceneComponent* Moved = GetMovedComponent();
	const TOptional<FTransform> BodyPose = Moved != nullptr ? Frame.FindBodyPose(GetKey()) : TOptional<FTransform>();
	if (!BodyPose.IsSet())
	{
		return;
	}
	// Moving a component is dear, and most bodies are at rest.
	constexpr double CentimetreTolerance = 1e-3;
	constexpr double QuaternionTolerance = 1e-6;
	const FTransform View = ToViewTransform(BodyPose.GetValue());
	if (!View.GetLocation().Equals(Moved->GetComponentLocation(), CentimetreTolerance) ||
		!View.GetRotation().Equals(Moved->GetComponentQuat(), QuaternionTolerance))
	{
		Moved->SetWorldLocationAndRotation(View.GetLocation(), View.GetRotation());
	}
}

void UDetentComponent::RefuseAsAbsent(FDetentNodeCall& Call) const
{
	Call.Refuse(FString::Printf(TEXT("this component of %s is not in the simulation. It has been removed, or its actor "
									 "was neither in the baked level nor made by Detent's Spawn"),
		*GetNameSafe(GetOwner())));
}
