#pragma once

#include "Components/DetentColliderComponents.h"
#include "CoreMinimal.h"

#include <vector>

#include "DetentMeshColliderComponent.generated.h"

class UStaticMesh;

UENUM(BlueprintType)
enum class EDetentMeshCollision : uint8
{
	/** The simple collision, unless the mesh uses complex collision as simple. */
	FromMesh,
	/** Its boxes, spheres, capsules and convex hulls. */
	Simple,
	/** Its triangles. */
	Complex,
	/** One hull around its triangles. */
	ConvexHull,
};

/** Takes its shapes from a static mesh's collision. */
UCLASS(ClassGroup = Detent, meta = (BlueprintSpawnableComponent))
class DETENT_API UDetentMeshColliderComponent : public UDetentColliderComponent
{
	GENERATED_BODY()

public:
	/** Without one, it takes the mesh, the place and any instances of the static mesh component that it is attached to,
	 * or else of its actor's only one. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Shape")
	TObjectPtr<UStaticMesh> StaticMesh = nullptr;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Shape")
	EDetentMeshCollision Collision = EDetentMeshCollision::FromMesh;

	/** For complex collision: a material for each of the mesh's material slots. An empty one leaves the collider's own.
	 */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Shape")
	TArray<TObjectPtr<UDetentMaterialAsset>> SlotMaterials;

#if WITH_EDITOR
protected:
	void AddShapes(FDetentBakeContext& Context, DetentBaking::FColliderPart& Part) override;

private:
	void AddSimpleCollision(FDetentBakeContext& Context, const UStaticMesh& Mesh,
		const std::vector<DetentBaking::FShapeMaker>& Makers, DetentBaking::FColliderPart& Part) const;
	void AddComplexCollision(FDetentBakeContext& Context, UStaticMesh& Mesh,
		const std::vector<DetentBaking::FShapeMaker>& Makers, DetentBaking::FColliderPart& Part) const;
#endif
};
