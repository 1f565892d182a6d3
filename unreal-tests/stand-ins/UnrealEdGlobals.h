#pragma once

#include "CoreMinimal.h"

class UUnrealEdEngine;

extern UUnrealEdEngine* GUnrealEd;
