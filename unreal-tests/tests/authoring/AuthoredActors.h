// Actor classes, as a Blueprint would have them.
#pragma once

#include "Components/ChildActorComponent.h"
#include "Components/DetentBodyComponent.h"
#include "Components/DetentColliderComponents.h"
#include "GameFramework/Actor.h"
#include "Worlds.h"

#include "AuthoredActors.generated.h"

/** Its body is native, and a construction script makes its collider anew each time that it runs. */
UCLASS()
class AConstructedCrate : public AActor
{
	GENERATED_BODY()

public:
	AConstructedCrate() { RootComponent = CreateDefaultSubobject<UDetentBodyComponent>("Body"); }

	void OnConstruction(const FTransform& /*Transform*/) override
	{
		if (auto* Old = FindComponentByClass<UDetentBoxComponent>())
		{
			Old->DestroyComponent();
		}
		Harness::AddComponent<UDetentBoxComponent>(this, "Shape")->BoxExtent = DetentFixedVector(10, 20, 30);
	}
};
