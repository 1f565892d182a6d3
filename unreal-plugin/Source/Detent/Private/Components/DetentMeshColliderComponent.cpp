#include "Components/DetentMeshColliderComponent.h"

#if WITH_EDITOR

#include "Components/InstancedStaticMeshComponent.h"
#include "DetentBakeContext.h"
#include "Engine/StaticMesh.h"
#include "GameFramework/Actor.h"
#include "Interfaces/Interface_CollisionDataProvider.h"
#include "PhysicsEngine/BodySetup.h"

namespace DetentBaking
{
static const UStaticMeshComponent* FindMeshComponent(const USceneComponent& Collider)
{
	if (const auto* Parent = Cast<UStaticMeshComponent>(Collider.GetAttachParent()))
	{
		return Parent;
	}
	TArray<UStaticMeshComponent*> Others;
	Collider.GetOwner()->GetComponents(Others);
	Others.RemoveAll([](const UStaticMeshComponent* Other) { return Other->IsEditorOnly(); });
	return Others.Num() == 1 ? Others[0] : nullptr;
}

/** Where the component draws its mesh. */
static std::vector<FPlacement> GetMeshPlacements(const UStaticMeshComponent& Component)
{
	const FPlacement Placement = GetPlacement(Component);
	const auto* Instanced = Cast<UInstancedStaticMeshComponent>(&Component);
	if (Instanced == nullptr)
	{
		return {Placement};
	}
	std::vector<FPlacement> Placements;
	for (int32 Index = 0; Index < Instanced->GetInstanceCount(); ++Index)
	{
		FTransform Instance;
		Instanced->GetInstanceTransform(Index, Instance, false);
		Placements.push_back(Placement.Place(ToPlacement(Instance)));
	}
	return Placements;
}

static FTriangleSoup ReadTriangles(UStaticMesh& Mesh)
{
	FTriMeshCollisionData Data;
	FTriangleSoup Soup;
	if (!Mesh.GetPhysicsTriMeshData(&Data, false))
	{
		return Soup;
	}
	for (const FVector3f& Vertex : Data.Vertices)
	{
		Soup.Vertices.push_back(FromVector(Vertex));
	}
	// A mesh sets the flag to say that its triangles are wound as it draws them.
	const bool bAsDrawn = Data.bFlipNormals != 0;
	for (const FTriIndices& Corners : Data.Indices)
	{
		Soup.Triangles.push_back({Corners.v0, bAsDrawn ? Corners.v1 : Corners.v2, bAsDrawn ? Corners.v2 : Corners.v1});
	}
	Soup.Sections.assign(Data.MaterialIndices.GetData(), Data.MaterialIndices.GetData() + Data.MaterialIndices.Num());
	return Soup;
}
} // namespace DetentBaking

void UDetentMeshColliderComponent::AddShapes(FDetentBakeContext& Context, DetentBaking::FColliderPart& Part)
{
	using namespace DetentBaking;
	const UStaticMeshComponent* Source = StaticMesh == nullptr ? FindMeshComponent(*this) : nullptr;
	UStaticMesh* Mesh = Source == nullptr ? StaticMesh.Get() : Source->GetStaticMesh().Get();
	if (Mesh == nullptr)
	{
		Context.Refuse(
			*this, TEXT("has no mesh; set Static Mesh, or attach it to a static mesh component that has one"));
		return;
	}
	std::vector<FShapeMaker> Makers;
	for (const FPlacement& Placement :
		Source == nullptr ? std::vector<FPlacement>{Part.Placement} : GetMeshPlacements(*Source))
	{
		Makers.emplace_back(Placement, bOneWay);
	}
	const UBodySetup* Setup = Mesh->GetBodySetup();
	const bool bPrefersComplex = Setup != nullptr && Setup->GetCollisionTraceFlag() == CTF_UseComplexAsSimple;
	if (Collision == EDetentMeshCollision::Simple || (Collision == EDetentMeshCollision::FromMesh && !bPrefersComplex))
	{
		AddSimpleCollision(Context, *Mesh, Makers, Part);
	}
	else
	{
		AddComplexCollision(Context, *Mesh, Makers, Part);
	}
}

void UDetentMeshColliderComponent::AddSimpleCollision(FDetentBakeContext& Context, const UStaticMesh& Mesh,
	const std::vector<DetentBaking::FShapeMaker>& Makers, DetentBaking::FColliderPart& Part) const
{
	const UBodySetup* Setup = Mesh.GetBodySetup();
	if (Setup == nullptr || Setup->AggGeom.GetElementCount() == 0)
	{
		Context.Refuse(
			*this, Mesh.GetName() + TEXT(" has no simple collision; give it some, or set Collision to Complex"));
		return;
	}
	for (const DetentBaking::FShapeMaker& Maker : Makers)
	{
		if (DetentBaking::AddSimpleShapes(Setup->AggGeom, Maker, Part.Shapes) > 0)
		{
			Context.Refuse(
				*this, Mesh.GetName() + TEXT(" has simple collision other than boxes, spheres, capsules and hulls"));
			return;
		}
	}
}

void UDetentMeshColliderComponent::AddComplexCollision(FDetentBakeContext& Context, UStaticMesh& Mesh,
	const std::vector<DetentBaking::FShapeMaker>& Makers, DetentBaking::FColliderPart& Part) const
{
	const DetentBaking::FTriangleSoup Soup = DetentBaking::ReadTriangles(Mesh);
	if (Soup.Triangles.empty())
	{
		Context.Refuse(*this, Mesh.GetName() + TEXT(" has no triangles with collision"));
		return;
	}
	for (const DetentBaking::FShapeMaker& Maker : Makers)
	{
		Part.Shapes.push_back(
			Collision == EDetentMeshCollision::ConvexHull ? Maker.Hull(Soup.Vertices) : Maker.Mesh(Soup));
	}
	for (const UDetentMaterialAsset* SlotMaterial : SlotMaterials)
	{
		Part.SectionSurfaces.push_back(Context.AddSurface(SlotMaterial));
	}
}

#endif
