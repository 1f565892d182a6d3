// The SDK comes after the engine's macros, as it does in a game.

#include "CoreMinimal.h"
#include "UObject/ScriptMacros.h"

#include <detent/detent.hpp>
