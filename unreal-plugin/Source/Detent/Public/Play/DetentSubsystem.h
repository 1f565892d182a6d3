#pragma once

#include "CoreMinimal.h"
#include "Generated/DetentTypes.h"
#include "Logic/Running/DetentMatch.h"
#include "Logic/Running/DetentPlayback.h"
#include "Play/DetentGameLink.h"
#include "Play/DetentViews.h"
#include "Subsystems/WorldSubsystem.h"

#include "DetentSubsystem.generated.h"

class UDetentComponent;
class UDetentPrefabAsset;
class UDetentRunnerComponent;

/**
 * Simulates a game's or a play-in-editor level, and keeps its views in step. A level with a Detent Level Actor plays
 * by itself. A Detent Runner component takes over when there is one.
 *
 * The classes of Logic/Running are not exported, so another module controls a run through that component.
 */
UCLASS()
class DETENT_API UDetentSubsystem : public UTickableWorldSubsystem
{
	GENERATED_BODY()

public:
	/** That of an object's level. It is null in an editor's or a preview's world. */
	static UDetentSubsystem* Find(const UObject* WorldContextObject);

	/** The world that the views show. It names nothing unless a baked level is playing. */
	UFUNCTION(BlueprintPure, Category = "Detent")
	FDetentWorld GetShownWorld() const;

	/** The level's hash: the checksum that `detent run --steps 0` prints for its exported file. */
	UFUNCTION(BlueprintPure, Category = "Detent")
	int64 GetLevelHash() const;

	/** The level's runner, if it has one. */
	UFUNCTION(BlueprintPure, Category = "Detent")
	UDetentRunnerComponent* GetRunnerComponent() const;

	const FDetentContent& GetContent() const { return *Content; }
	const FDetentViews& GetViews() const { return Views; }

	/** The prefab that a key comes from, or null. */
	UDetentPrefabAsset* FindPrefab(int64 Key) const;

	/** It is zero unless the level lists the prefab. */
	DetentPrefab FindNativePrefab(const UDetentPrefabAsset* Prefab) const;

	/** Whether a run may start or seek now. If not, the log says why. */
	bool MayControlRun(const TCHAR* What) const;
	/** Each stops the run before, and goes back to the level's start. If it fails, the log says why. */
	bool StartMatch(const FDetentMatchOptions& Options);
	bool StartReplay(const TArray<uint8>& Replay, uint64 GameVersion);

	bool Seek(int64 TickNumber);

	/** During a frame's ticks, it takes effect after them. */
	void Stop();

	/** The latest run, which may have ended. At most one of the two is not null. */
	FDetentMatch* GetMatch() const { return Match.Get(); }
	FDetentPlayback* GetPlayback() const { return Playback.Get(); }
	FDetentRunner* GetRun() const;

	/** Components call these as they begin and end play. */
	void AddComponent(UDetentComponent& Component);
	void RemoveComponent(const UDetentComponent& Component) { Views.RemoveComponent(Component); }
	void AddRunner(UDetentRunnerComponent& Component);
	void RemoveRunner(const UDetentRunnerComponent& Component);

	virtual void Initialize(FSubsystemCollectionBase& Collection) override;
	virtual void OnWorldBeginPlay(UWorld& InWorld) override;
	virtual void Deinitialize() override;
	virtual void Tick(float DeltaTime) override;
	virtual bool IsTickableWhenPaused() const override { return true; }
	virtual TStatId GetStatId() const override;

protected:
	virtual bool DoesSupportWorldType(const EWorldType::Type WorldType) const override;

private:
	bool LoadContent();
	bool LoadScene(const UObject* Source, const TArray<uint8>& Scene, const FString& BakeError, bool bIsLevel);
	void DropRun();
	void ExposeShownWorld() const;
	void StartIfDue();
	double GetSecondsToPlay(float DeltaTime) const;
	void Present();
	void BroadcastEffects();
	void BroadcastEnding();

	/** By number. */
	UPROPERTY(Transient)
	TArray<TObjectPtr<UDetentPrefabAsset>> Prefabs;

	TUniquePtr<FDetentContent> Content;
	/** The level at its start, which is shown until a run begins. */
	FDetentOwnedWorld StartWorld;
	FDetentPoseTable StartPoses;

	FDetentGameLink GameLink{*this};
	TUniquePtr<FDetentMatch> Match;
	TUniquePtr<FDetentPlayback> Playback;
	TWeakObjectPtr<UDetentRunnerComponent> RunnerComponent;

	FDetentViews Views;
	std::vector<FDetentKeyedEffect> Effects;

	bool bIsStartDue = true;
	bool bIsNetworked = false;
	/** Whether the run, or the views, are in use further up the stack. */
	bool bIsBusy = false;
	bool bIsStopDue = false;
	bool bHasBroadcastEnding = false;
};
