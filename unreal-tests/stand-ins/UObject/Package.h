#pragma once

#include "UObject/Object.h"

#include "Package.generated.h"

UCLASS()
class UPackage : public UObject
{
	GENERATED_BODY()
};
