#pragma once

#include "UObject/Object.h"

#include "DataAsset.generated.h"

UCLASS(Abstract)
class UDataAsset : public UObject
{
	GENERATED_BODY()
};
