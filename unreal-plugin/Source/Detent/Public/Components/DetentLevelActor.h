#pragma once

#include "Components/DetentFixedValues.h"
#include "CoreMinimal.h"
#include "GameFramework/Info.h"
#include "UObject/ObjectSaveContext.h"

#include "DetentLevelActor.generated.h"

class FDetentBakeContext;
class UDetentPrefabAsset;
class UWorld;

/** Holds a level's physics settings and its bake. Place one in the persistent level. It bakes on save, play and cook.
 */
UCLASS()
class DETENT_API ADetentLevelActor : public AInfo
{
	GENERATED_BODY()

public:
	ADetentLevelActor();

	// AInfo hides many of the engine's categories from the details panel, so these use none of those names.

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Simulation", meta = (DetentUnit = "cm/s2"))
	FDetentVec3 Gravity = DetentFixedVector(0, 0, -980);

	/** Ticks a second. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Simulation", meta = (ClampMin = 1, ClampMax = 10000))
	int32 TickRate = 60;

	/** More make stacks and chains stiffer. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Simulation", meta = (ClampMin = 1, ClampMax = 64))
	int32 Substeps = 4;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Simulation")
	EDetentSolverType Solver = EDetentSolverType::Tgs;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Simulation")
	bool bAllowSleep = true;

	/** A body rests while no point of it is faster than about this. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Simulation",
		meta = (DetentUnit = "cm/s", EditCondition = "bAllowSleep"))
	FDetentFix128 SleepSpeed = DetentFixed(5);

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Simulation",
		meta = (DetentUnit = "s", EditCondition = "bAllowSleep"))
	FDetentFix128 SleepTime = DetentFixed(1, 2);

	/** It starts the world's random numbers. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Simulation", meta = (ClampMin = 0))
	int64 Seed = 0;

	/** What a tick can spawn. A prefab's number is its index here. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Prefabs")
	TArray<TObjectPtr<UDetentPrefabAsset>> Prefabs;

	/** The level's hash in hexadecimal, as `detent run --steps 0` prints it for the exported file. */
	UPROPERTY(VisibleAnywhere, BlueprintReadOnly, Category = "Bake")
	FString LevelHash;

	/** Why the last bake failed. */
	UPROPERTY(VisibleAnywhere, BlueprintReadOnly, Category = "Bake")
	FString BakeError;

	/** The one in a world's persistent level, or null. */
	static ADetentLevelActor* Find(const UWorld* World);

	/** A scene file, or nothing if the bake failed. */
	const TArray<uint8>& GetBakedScene() const { return BakedScene; }

	/** Whether the bake has the component with this id. */
	bool HasBaked(int64 Id) const;

#if WITH_EDITOR
	/** Bakes the level and its prefabs. It logs what is wrong. */
	bool Bake();

	/** Bakes, and writes the scene file. For "Arena.json", prefab 0 goes beside it as "Arena.prefab0.json". */
	bool Export(const FString& Path);

	/** Bakes the level now, to show its hash or what is wrong with it. */
	UFUNCTION(CallInEditor, Category = "Bake")
	void BakeNow();

	/** Writes the level and its prefabs as scene files, for a server or for `detent run`. */
	UFUNCTION(CallInEditor, Category = "Bake")
	void ExportSceneFile();

	void PreSave(FObjectPreSaveContext SaveContext) override;
	using Super::PostDuplicate;
	void PostDuplicate(bool bDuplicateForPIE) override;
	void PreInitializeComponents() override;
#endif

#if WITH_EDITORONLY_DATA
	/** Says that no streaming level has Detent components, so a bake need not warn of those that are not loaded. */
	UPROPERTY(EditAnywhere, Category = "Bake")
	bool bIgnoreUnloadedLevels = false;

	/** Where Export Scene File writes, from the project's Saved folder. By default that is Detent/ and the level's
	 * name. */
	UPROPERTY(EditAnywhere, Category = "Bake")
	FString ExportPath;
#endif

private:
#if WITH_EDITOR
	void DescribeSettings(FDetentBakeContext& Context) const;
	void AddActors(FDetentBakeContext& Context) const;
	void CheckStreaming(FDetentBakeContext& Context) const;
	void BakePrefabs(FDetentBakeContext& Context);
#endif

	UPROPERTY()
	TArray<uint8> BakedScene;

	/** In rising order. */
	UPROPERTY()
	TArray<int64> BakedIds;

	/** Whether play-in-editor copied it from a level that had just been baked. */
	bool bIsPlayCopy = false;
};
