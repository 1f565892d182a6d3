#include "Blueprint/DetentContextSubsystem.h"

#include "Engine/World.h"

UDetentContextSubsystem* UDetentContextSubsystem::Find(const UObject* WorldContextObject)
{
	const UWorld* Level = WorldContextObject != nullptr ? WorldContextObject->GetWorld() : nullptr;
	return Level != nullptr ? Level->GetSubsystem<UDetentContextSubsystem>() : nullptr;
}

void UDetentContextSubsystem::SetCurrentWorld(DetentWorld InWorld, bool bInMayChange)
{
	CurrentWorld = InWorld;
	bMayChange = bInMayChange;
}

void UDetentContextSubsystem::Own(uint64 Bits, FDestroyResource Destroy)
{
	Resources.Add(Bits, Destroy);
}

void UDetentContextSubsystem::Disown(uint64 Bits)
{
	Resources.Remove(Bits);
}

void UDetentContextSubsystem::Deinitialize()
{
	// No resource needs another, so the order does not matter. Nor does it if one is gone already.
	for (const auto& Resource : Resources)
	{
		Resource.Value(Resource.Key);
	}
	Resources.Empty();
	SetCurrentWorld({}, false);
	Super::Deinitialize();
}
