#pragma once

#include "Interfaces/Interface_CollisionDataProvider.h"
#include "UObject/Object.h"

#include "StaticMesh.generated.h"

class UBodySetup;

UCLASS()
class UStaticMesh : public UObject
{
	GENERATED_BODY()

public:
	UBodySetup* GetBodySetup() const { return BodySetup; }
	void SetBodySetup(UBodySetup* InBodySetup) { BodySetup = InBodySetup; }

	/** As in the engine, the triangles are wound as they are drawn, and the flag says so. */
	virtual bool GetPhysicsTriMeshData(FTriMeshCollisionData* CollisionData, bool /*InUseAllTriData*/)
	{
		*CollisionData = StandInTriangles;
		CollisionData->bFlipNormals = 1;
		return !StandInTriangles.Indices.IsEmpty();
	}

	FTriMeshCollisionData StandInTriangles;

private:
	UBodySetup* BodySetup = nullptr;
};
