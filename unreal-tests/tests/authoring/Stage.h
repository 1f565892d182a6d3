// A level that a test authors as an artist would, and then plays.
#pragma once

#include "Blueprint/DetentUnits.h"
#include "Components/DetentBodyComponent.h"
#include "Components/DetentCharacterComponent.h"
#include "Components/DetentColliderComponents.h"
#include "Components/DetentFieldComponents.h"
#include "Components/DetentJointComponents.h"
#include "Components/DetentLevelActor.h"
#include "Components/DetentMaterialAsset.h"
#include "Components/DetentPrefabAsset.h"
#include "Harness.h"
#include "Worlds.h"

class ALandscapeProxy;
class UDetentRagdollComponent;
class UDetentVehicleComponent;
class UStaticMesh;

namespace Authoring
{
using Harness::AddComponent;

inline double Plain(FDetentFix128 Value)
{
	return DetentUnits::ToUnreal(Value, DetentUnits::EQuantity::Plain);
}

inline FVector Plain(const FDetentVec3& Value)
{
	return DetentUnits::ToUnreal(Value, DetentUnits::EQuantity::Plain);
}

/** A square of 2 m that faces up, wound as Unreal draws it. Its two triangles are in slots 0 and 1. */
UStaticMesh* MakeFloorMesh();
/** A mesh whose simple collision is one of each kind. */
UStaticMesh* MakeCompoundMesh();

class FStage
{
public:
	FStage();

	/** Places an actor whose root is a T. */
	template <typename T = USceneComponent>
	T* Place(const FString& Label, const FVector& Location = FVector::ZeroVector,
		const FRotator& Rotation = FRotator::ZeroRotator)
	{
		auto* Actor = Editor->SpawnActor<AActor>();
		Actor->SetActorLabel(Label);
		T* Root = AddComponent<T>(Actor, "Root");
		Root->SetRelativeLocation(Location);
		Root->SetRelativeRotation(Rotation);
		return Root;
	}

	template <typename T>
	static T* Attach(USceneComponent* Parent, FName Name, const FVector& Location = FVector::ZeroVector)
	{
		T* Child = AddComponent<T>(Parent->GetOwner(), Name, Parent);
		Child->SetRelativeLocation(Location);
		return Child;
	}

	/** A body of 10 kg with one collider, which is called "Shape". */
	template <typename TShape = UDetentBoxComponent>
	UDetentBodyComponent* PlaceBody(const FString& Label, const FVector& Location = FVector::ZeroVector,
		const FRotator& Rotation = FRotator::ZeroRotator)
	{
		auto* Body = Place<UDetentBodyComponent>(Label, Location, Rotation);
		Body->bOverrideMass = true;
		Body->Mass = DetentFixed(10);
		Attach<TShape>(Body, "Shape");
		return Body;
	}

	UDetentPlaneComponent* PlaceGround() { return Place<UDetentPlaneComponent>("Ground"); }
	/** A car of 1,200 kg. */
	UDetentVehicleComponent* PlaceCar(const FVector& Location);
	/** An arm of three bones along X from a kinematic root, with a clip that yaws its elbow by 60 degrees in a second.
	 */
	UDetentRagdollComponent* PlaceArm(const FVector& Location);
	/** 2 by 2 components of 7 quads, 1 m apart, from vertex (-7, 0). It rises by 25 cm for each m of X and 12.5 of Y.
	 */
	ALandscapeProxy* PlaceLandscape(const FVector& Location) const;
	void RemoveGravity() const { Level->Gravity = {}; }

	/** Presses Play. */
	void Play();
	/** Plays a world that has been loaded. */
	void Play(UWorld* Loaded);
	/** Plays so many ticks, and calls a function in the first, before it steps. */
	void Run(int32 Ticks, const TFunction<void()>& InFirstTick = {});

	template <typename T>
	T* Playing(const T* Original) const
	{
		return Harness::InWorld(Game, Original);
	}

	FVector GetLocation(const UDetentBodyComponent* Body) const { return Plain(Playing(Body)->GetBodyLocation()); }
	FVector GetVelocity(const UDetentBodyComponent* Body) const { return Plain(Playing(Body)->GetLinearVelocity()); }
	FVector GetSpin(const UDetentBodyComponent* Body) const { return Plain(Playing(Body)->GetAngularVelocity()); }
	FRotator GetRotation(const UDetentBodyComponent* Body) const;
	DetentWorld GetWorld() const;

	/** Where a ray from a point first hits, in cm. It is unset for a miss. */
	TOptional<FVector> Trace(const FVector& From, const FVector& Direction) const;
	/** The height of what is under a point, or -1e6 if nothing is. */
	double GetHeightAt(double X, double Y) const;

	/** Bakes, and expects that to fail with an error that holds this text. */
	void ExpectRefusal(const char* Text) const;

	UWorld* Editor;
	ADetentLevelActor* Level;
	UWorld* Game = nullptr;

private:
	UActorComponent* Runner;
	TFunction<void()> Pending;
	int32 TicksLeft = 0;
};
} // namespace Authoring
