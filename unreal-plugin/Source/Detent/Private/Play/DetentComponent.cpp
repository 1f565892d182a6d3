#include "Play/DetentComponent.h"

#include "GameFramework/Actor.h"
#include "Play/DetentPlayLibrary.h"
#include "Play/DetentSubsystem.h"

int64 UDetentComponent::GetKey() const
{
	return KeyInPlay.IsSet() ? KeyInPlay.GetValue() : GetKeyOf(IsSpawned() ? GetPrefabId() : Id);
}

int64 UDetentComponent::GetKeyOf(int64 PartId) const
{
	const int64 Instance = GetInstance();
	if (Instance == 0)
	{
		return PartId;
	}
	const UDetentSubsystem* Subsystem = UDetentSubsystem::Find(this);
	const auto Part = static_cast<uint64_t>(PartId);
	return Subsystem != nullptr
		? static_cast<int64>(Subsystem->GetContent().GetKey(static_cast<uint64_t>(Instance), Part))
		: 0;
}

bool UDetentComponent::IsSpawned() const
{
	return GetInstance() != 0;
}

void UDetentComponent::BeginPlay()
{
	// It comes first, since the base calls a Blueprint's BeginPlay.
	if (UDetentSubsystem* Subsystem = UDetentSubsystem::Find(this))
	{
		InstanceInPlay = GetInstance();
		KeyInPlay = GetKey();
		Subsystem->AddComponent(*this);
	}
	Super::BeginPlay();
}

void UDetentComponent::EndPlay(const EEndPlayReason::Type EndPlayReason)
{
	Super::EndPlay(EndPlayReason);
	if (UDetentSubsystem* Subsystem = UDetentSubsystem::Find(this))
	{
		Subsystem->RemoveComponent(*this);
	}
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

int64 UDetentComponent::GetInstance() const
{
	return InstanceInPlay.IsSet() ? InstanceInPlay.GetValue() : UDetentPlayLibrary::GetInstanceOfView(GetOwner());
}

void UDetentComponent::RefuseAsAbsent(FDetentNodeCall& Call) const
{
	Call.Refuse(FString::Printf(TEXT("this component of %s is not in the simulation. It has been removed, or its actor "
									 "was neither in the baked level nor made by Detent's Spawn"),
		*GetNameSafe(GetOwner())));
}
