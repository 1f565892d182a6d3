#pragma once

#include "ComponentVisualizer.h"
#include "Components/DetentOutline.h"
#include "CoreMinimal.h"
#include "UObject/WeakObjectPtr.h"

/** Draws the shapes, joints, fields and wheels of each selected actor in the viewport. */
class FDetentOutlineVisualizer : public FComponentVisualizer
{
public:
	void DrawVisualization(
		const UActorComponent* Component, const FSceneView* View, FPrimitiveDrawInterface* PDI) override;

	/** Call it after any edit, since an outline may depend on other actors and on assets. */
	void Forget() { Outlines.Reset(); }

private:
	/** It is in its actor's frame, so that dragging the actor needs no bake. */
	struct FOutline
	{
		TWeakObjectPtr<AActor> Actor;
		/** The actor's scale, and the transforms within it, as they were. */
		TArray<FTransform> Layout;
		TArray<FDetentOutlineLine> Lines;
	};

	const FOutline& GetOutline(AActor& Actor);

	TArray<FOutline> Outlines;
};
