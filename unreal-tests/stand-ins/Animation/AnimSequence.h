#pragma once

#include "Animation/AnimData/IAnimationDataModel.h"
#include "UObject/Object.h"

#include "AnimSequence.generated.h"

UCLASS()
class UAnimSequence : public UObject
{
	GENERATED_BODY()

public:
#if WITH_EDITOR
	IAnimationDataModel* GetDataModel() const
	{
		return &Model;
	}

private:
	mutable IAnimationDataModel Model;
#endif
};
