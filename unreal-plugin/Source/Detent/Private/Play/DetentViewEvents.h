#pragma once

#include "CoreMinimal.h"

class FDetentViews;
struct FDetentKeyedEffect;

namespace DetentViewEvents
{
/** Calls the delegates of the components on both sides of a newly predicted event. */
void Broadcast(const FDetentViews& Views, const FDetentKeyedEffect& Keyed);
} // namespace DetentViewEvents
