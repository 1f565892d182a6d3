#pragma once

#include "CoreMinimal.h"
#include "Engine/DataAsset.h"
#include "GameFramework/Actor.h"
#include "Templates/SubclassOf.h"
#include "UObject/ObjectSaveContext.h"

#include "DetentPrefabAsset.generated.h"

/** An actor class that a tick can spawn. List it in the level's Detent Level Actor. */
UCLASS(BlueprintType)
class DETENT_API UDetentPrefabAsset : public UDataAsset
{
	GENERATED_BODY()

public:
	/** Its Detent components are baked, and an actor of the class shows each instance. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Detent")
	TSubclassOf<AActor> ActorClass;

	/** Why the last bake failed. */
	UPROPERTY(VisibleAnywhere, BlueprintReadOnly, Category = "Detent")
	FString BakeError;

	/** The id that a component of this name has in any prefab. A tick finds the parts of what it has spawned by it. */
	UFUNCTION(BlueprintPure, Category = "Detent")
	static int64 GetPartId(FName ComponentName);

	/** A scene file, or nothing if the bake failed. */
	const TArray<uint8>& GetBakedScene() const { return BakedScene; }

#if WITH_EDITOR
	/** Bakes an actor of the class, after its construction script. It logs what is wrong. */
	bool Bake();

	void PreSave(FObjectPreSaveContext SaveContext) override;
#endif

private:
	UPROPERTY()
	TArray<uint8> BakedScene;
};
