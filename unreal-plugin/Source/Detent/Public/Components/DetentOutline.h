#pragma once

#include "CoreMinimal.h"

#if WITH_EDITOR
class AActor;

struct FDetentOutlineLine
{
	/** In the world, in cm. */
	FVector Start;
	FVector End;
	FColor Color;
};

namespace DetentOutline
{
/**
 * Bakes an actor, with the bodies that it refers to, and gives the simulation's own drawing of them. So what is drawn
 * is what will collide. It is empty if the actor does not bake.
 */
DETENT_API TArray<FDetentOutlineLine> Make(AActor& Actor);
} // namespace DetentOutline
#endif
