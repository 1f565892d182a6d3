#pragma once

#include "CoreMinimal.h"
#include "Subsystems/WorldSubsystem.h"

#include <detent.h>

#include "DetentContextSubsystem.generated.h"

/** What the nodes of one level share: the world that they work in, and the resources that they have made. */
UCLASS()
class DETENT_API UDetentContextSubsystem : public UWorldSubsystem
{
	GENERATED_BODY()

public:
	/** Destroys a resource of one kind, given its bits. */
	using FDestroyResource = void (*)(uint64_t);

	/** That of an object's level, or null if it is in none. */
	static UDetentContextSubsystem* Find(const UObject* WorldContextObject);

	/**
	 * Sets the world of the nodes whose World pin is unwired, or none. It stays the caller's. Unless bInMayChange is
	 * set, as it is in a tick, nodes refuse to change it.
	 */
	void SetCurrentWorld(DetentWorld InWorld, bool bInMayChange);
	DetentWorld GetCurrentWorld() const { return CurrentWorld; }
	bool MayChange() const { return bMayChange; }

	/** Has a resource destroyed when the level ends. */
	void Own(uint64 Bits, FDestroyResource Destroy);

	/** Undoes Own, for a resource that is destroyed sooner or that must outlast the level. */
	void Disown(uint64 Bits);

	virtual void Deinitialize() override;

private:
	DetentWorld CurrentWorld = {};
	bool bMayChange = false;

	/** The library never uses a resource's bits twice, whatever its kind. */
	TMap<uint64, FDestroyResource> Resources;
};
