#include "Example/DetentExampleActors.h"

#include "Components/DetentBodyComponent.h"
#include "Components/DetentCharacterComponent.h"
#include "Components/DetentColliderComponents.h"
#include "Components/StaticMeshComponent.h"
#include "Engine/StaticMesh.h"
#include "UObject/ConstructorHelpers.h"

namespace DetentExampleActors
{
/** Adds one of the engine's basic shapes, at a size in cm. */
static void AddMesh(AActor& Actor, const TCHAR* Path, const FVector& Size)
{
	constexpr double BasicShapeSize = 100;
	auto* Mesh = Actor.CreateDefaultSubobject<UStaticMeshComponent>(TEXT("Mesh"));
	Mesh->SetupAttachment(Actor.GetRootComponent());
	Mesh->SetStaticMesh(ConstructorHelpers::FObjectFinder<UStaticMesh>(Path).Object);
	Mesh->SetRelativeScale3D(Size / BasicShapeSize);
}
} // namespace DetentExampleActors

ADetentExampleWalkerActor::ADetentExampleWalkerActor()
	: Character(CreateDefaultSubobject<UDetentCharacterComponent>(TEXT("Character")))
{
	RootComponent = Character;
	DetentExampleActors::AddMesh(*this, TEXT("/Engine/BasicShapes/Cylinder.Cylinder"), {68, 68, 176});
}

ADetentExampleBallActor::ADetentExampleBallActor() : Body(CreateDefaultSubobject<UDetentBodyComponent>(TEXT("Body")))
{
	RootComponent = Body;
	Body->bUseCCD = true;
	auto* Sphere = CreateDefaultSubobject<UDetentSphereComponent>(TEXT("Sphere"));
	Sphere->SetupAttachment(Body);
	Sphere->SphereRadius = DetentFixed(15);
	DetentExampleActors::AddMesh(*this, TEXT("/Engine/BasicShapes/Sphere.Sphere"), FVector(30));
}
