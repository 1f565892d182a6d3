#pragma once

#include "Components/StaticMeshComponent.h"

#include "InstancedStaticMeshComponent.generated.h"

UCLASS()
class UInstancedStaticMeshComponent : public UStaticMeshComponent
{
	GENERATED_BODY()

public:
	virtual int32 AddInstance(const FTransform& InstanceTransform) { return Instances.Add(InstanceTransform); }
	int32 GetInstanceCount() const { return Instances.Num(); }

	bool GetInstanceTransform(int32 InstanceIndex, FTransform& OutInstanceTransform, bool bWorldSpace = false) const
	{
		OutInstanceTransform =
			bWorldSpace ? Instances[InstanceIndex] * GetComponentTransform() : Instances[InstanceIndex];
		return true;
	}

private:
	TArray<FTransform> Instances;
};
