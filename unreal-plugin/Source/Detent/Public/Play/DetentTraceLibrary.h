#pragma once

#include "CoreMinimal.h"
#include "Generated/DetentTypes.h"
#include "Kismet/BlueprintFunctionLibrary.h"

#include "DetentTraceLibrary.generated.h"

class AActor;
class UDetentComponent;

/** What a trace hit, in Unreal's units and with its view. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentTraceResult
{
	GENERATED_BODY()

	/** The collider's component, or else its body's or its ragdoll's. It is empty if none has a view. */
	UPROPERTY(BlueprintReadOnly, Category = "Detent")
	TObjectPtr<UDetentComponent> Component;

	UPROPERTY(BlueprintReadOnly, Category = "Detent")
	TObjectPtr<AActor> Actor;

	UPROPERTY(BlueprintReadOnly, Category = "Detent")
	int64 BodyKey = 0;

	UPROPERTY(BlueprintReadOnly, Category = "Detent")
	int64 ColliderKey = 0;

	/** On the surface that was hit, in cm. */
	UPROPERTY(BlueprintReadOnly, Category = "Detent")
	FVector ImpactPoint = FVector::ZeroVector;

	/** Out of that surface. */
	UPROPERTY(BlueprintReadOnly, Category = "Detent")
	FVector ImpactNormal = FVector::ZeroVector;

	/** From the start, in cm. */
	UPROPERTY(BlueprintReadOnly, Category = "Detent")
	double Distance = 0;
};

/**
 * Traces and overlaps in the shown world, for cameras, crosshairs and the like. They take floats and give views, so a
 * tick must use Cast Ray, Cast Shape and Overlap Shape, and these refuse to run in one.
 */
UCLASS()
class DETENT_API UDetentTraceLibrary : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/** The first thing along a line, in cm. */
	UFUNCTION(BlueprintCallable, Category = "Detent|Traces",
		meta = (DisplayName = "Line Trace (Detent)", Keywords = "raycast", WorldContext = "WorldContextObject",
			AutoCreateRefTerm = "Filter,ActorsToIgnore"))
	static bool LineTrace(const UObject* WorldContextObject, FVector Start, FVector End,
		const FDetentQueryFilter& Filter, const TArray<AActor*>& ActorsToIgnore, FDetentTraceResult& OutHit);

	/** Everything along a line, in cm, nearest first. */
	UFUNCTION(BlueprintCallable, Category = "Detent|Traces",
		meta = (DisplayName = "Multi Line Trace (Detent)", Keywords = "raycast", WorldContext = "WorldContextObject",
			AutoCreateRefTerm = "Filter,ActorsToIgnore"))
	static bool MultiLineTrace(const UObject* WorldContextObject, FVector Start, FVector End,
		const FDetentQueryFilter& Filter, const TArray<AActor*>& ActorsToIgnore, TArray<FDetentTraceResult>& OutHits);

	/** The first thing that a sphere meets on its way, in cm. */
	UFUNCTION(BlueprintCallable, Category = "Detent|Traces",
		meta = (DisplayName = "Sphere Trace (Detent)", Keywords = "sweep", WorldContext = "WorldContextObject",
			AutoCreateRefTerm = "Filter,ActorsToIgnore"))
	static bool SphereTrace(const UObject* WorldContextObject, FVector Start, FVector End, double Radius,
		const FDetentQueryFilter& Filter, const TArray<AActor*>& ActorsToIgnore, FDetentTraceResult& OutHit);

	/** The components that a sphere touches, in cm. */
	UFUNCTION(BlueprintCallable, Category = "Detent|Traces",
		meta = (DisplayName = "Sphere Overlap Components (Detent)", WorldContext = "WorldContextObject",
			AutoCreateRefTerm = "Filter,ActorsToIgnore"))
	static bool SphereOverlapComponents(const UObject* WorldContextObject, FVector Center, double Radius,
		const FDetentQueryFilter& Filter, const TArray<AActor*>& ActorsToIgnore,
		TArray<UDetentComponent*>& OutComponents);

	/** The components that a box touches. Extent is half its size, in cm. */
	UFUNCTION(BlueprintCallable, Category = "Detent|Traces",
		meta = (DisplayName = "Box Overlap Components (Detent)", WorldContext = "WorldContextObject",
			AutoCreateRefTerm = "Filter,ActorsToIgnore"))
	static bool BoxOverlapComponents(const UObject* WorldContextObject, FVector Center, FVector Extent,
		FRotator Rotation, const FDetentQueryFilter& Filter, const TArray<AActor*>& ActorsToIgnore,
		TArray<UDetentComponent*>& OutComponents);

	/** Adds keys and a view to a hit from Cast Ray or the like. A tick may use the keys, and a level's own component.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Traces",
		meta = (DisplayName = "Describe Hit (Detent)", WorldContext = "WorldContextObject"))
	static FDetentTraceResult DescribeHit(const UObject* WorldContextObject, const FDetentHit& Hit);
};
