#pragma once

#include "Components/SceneComponent.h"

#include "StaticMeshComponent.generated.h"

class UStaticMesh;

UCLASS()
class UStaticMeshComponent : public USceneComponent
{
	GENERATED_BODY()

public:
	TObjectPtr<UStaticMesh> GetStaticMesh() const { return StaticMesh; }

	virtual bool SetStaticMesh(UStaticMesh* NewMesh)
	{
		StaticMesh = NewMesh;
		return true;
	}

private:
	UPROPERTY()
	TObjectPtr<UStaticMesh> StaticMesh;
};
