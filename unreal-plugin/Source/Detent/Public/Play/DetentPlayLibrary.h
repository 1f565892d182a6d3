#pragma once

#include "CoreMinimal.h"
#include "Generated/DetentTypes.h"
#include "Kismet/BlueprintFunctionLibrary.h"

#include "DetentPlayLibrary.generated.h"

class AActor;
class UDetentComponent;
class UDetentPrefabAsset;

/** Spawning, the way between keys and views, and the standard input on Unreal's axes. */
UCLASS()
class DETENT_API UDetentPlayLibrary : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/**
	 * In a tick: adds one of the level's prefabs to the world. Its actor comes at the end of the frame.
	 *
	 * @param Location In cm.
	 * @param Cause Who spawns it, such as a player's number or a key. With the prefab and the tick, it names the
	 * result.
	 * @return The instance, or 0 if the log says why not.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Spawning",
		meta = (DisplayName = "Spawn (Detent)", WorldContext = "WorldContextObject",
			AutoCreateRefTerm = "Location,Rotation"))
	static int64 Spawn(const UObject* WorldContextObject, const UDetentPrefabAsset* Prefab, const FDetentVec3& Location,
		const FDetentQuat& Rotation, int64 Cause);

	/** In a tick: removes the whole instance that a key belongs to, and tells whether there was one. */
	UFUNCTION(BlueprintCallable, Category = "Detent|Spawning",
		meta = (DisplayName = "Despawn (Detent)", WorldContext = "WorldContextObject"))
	static bool Despawn(const UObject* WorldContextObject, int64 Key);

	/** The key of an instance's component, by its name in the prefab. It needs no view, so a tick may use it. */
	UFUNCTION(BlueprintPure, Category = "Detent|Spawning",
		meta = (DisplayName = "Get Part Key (Detent)", WorldContext = "WorldContextObject"))
	static int64 GetPartKey(const UObject* WorldContextObject, int64 Instance, FName ComponentName);

	/** The prefab that a key was spawned from, or none. A tick may use it. */
	UFUNCTION(BlueprintPure, Category = "Detent|Spawning",
		meta = (DisplayName = "Get Prefab Of Key (Detent)", WorldContext = "WorldContextObject"))
	static UDetentPrefabAsset* GetPrefabOfKey(const UObject* WorldContextObject, int64 Key);

	/** The component that shows a key, or none. A tick may rely on it only for the level's own components. */
	UFUNCTION(BlueprintPure, Category = "Detent|Views",
		meta = (DisplayName = "Find Component (Detent)", WorldContext = "WorldContextObject"))
	static UDetentComponent* FindComponent(const UObject* WorldContextObject, int64 Key);

	/** The actor that shows an instance, or none. It is not for a tick. */
	UFUNCTION(BlueprintPure, Category = "Detent|Views",
		meta = (DisplayName = "Find View (Detent)", WorldContext = "WorldContextObject"))
	static AActor* FindView(const UObject* WorldContextObject, int64 Instance);

	/** The instance that an actor shows, or 0 if Spawn did not make it. */
	UFUNCTION(BlueprintPure, Category = "Detent|Views",
		meta = (DisplayName = "Get Instance Of View (Detent)", DefaultToSelf = "View"))
	static int64 GetInstanceOfView(const AActor* View);

	/** The stick, turned by the aim's yaw: a level vector. With no yaw, forward is X and right is Y. */
	UFUNCTION(BlueprintPure, Category = "Detent|Standard Input", meta = (DisplayName = "Get Move Direction (Detent)"))
	static FDetentVec3 GetMoveDirection(const FDetentStandardInput& Input);

	/** The unit vector along the aim, as a rotator with its yaw and pitch points. */
	UFUNCTION(BlueprintPure, Category = "Detent|Standard Input", meta = (DisplayName = "Get Aim Direction (Detent)"))
	static FDetentVec3 GetAimDirection(const FDetentStandardInput& Input);

	/** Whether a button, from 0 to 15, is down. */
	UFUNCTION(BlueprintPure, Category = "Detent|Standard Input", meta = (DisplayName = "Is Button Down (Detent)"))
	static bool IsButtonDown(const FDetentStandardInput& Input, int32 Button);
};
