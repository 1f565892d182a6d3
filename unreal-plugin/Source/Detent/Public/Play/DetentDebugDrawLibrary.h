#pragma once

#include "CoreMinimal.h"
#include "Generated/DetentTypes.h"
#include "Kismet/BlueprintFunctionLibrary.h"

#include "DetentDebugDrawLibrary.generated.h"

UCLASS()
class DETENT_API UDetentDebugDrawLibrary : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/**
	 * Draws a world's shapes, contacts and joints for one frame, at its latest tick. A shipping build draws nothing.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Debug",
		meta = (DisplayName = "Draw Debug World (Detent)", WorldContext = "WorldContextObject",
			AutoCreateRefTerm = "Settings", AdvancedDisplay = "World", DevelopmentOnly))
	static void DrawDebugWorld(const UObject* WorldContextObject, const FDetentDebugDrawSettings& Settings,
		FDetentWorld World = FDetentWorld());
};
