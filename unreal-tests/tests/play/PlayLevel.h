#pragma once

#include "Components/DetentBodyComponent.h"
#include "Components/DetentColliderComponents.h"
#include "Components/DetentLevelActor.h"
#include "Components/DetentPrefabAsset.h"
#include "EngineUtils.h"
#include "Generated/DetentObjectNodes.h"
#include "Generated/DetentWorldNodes.h"
#include "Harness.h"
#include "Play/DetentPlayLibrary.h"
#include "Play/DetentRunnerComponent.h"
#include "Play/DetentSubsystem.h"
#include "PlayActors.h"
#include "Worlds.h"

/** A level in the editor, with a floor whose top is at a height of 0. */
struct FPlayLevel
{
	FPlayLevel();

	/** A dynamic cube of 1 m and 1,000 kg. */
	UDetentBodyComponent* AddCrate(const FVector& Location, FName Name = NAME_None) const;
	UDetentPrefabAsset* AddPrefab(UClass* ActorClass) const;

	UWorld* Editor;
	ADetentLevelActor* Level;
	UDetentBoxComponent* Floor;
};

/** A play of a level, with a runner that starts in the first frame. Its delegates are bound as a Blueprint's are. */
struct FPlay
{
	explicit FPlay(const FPlayLevel& Level, EDetentRunMode Mode = EDetentRunMode::Offline, int32 PlayerCount = 1);

	void OnTick(const TFunction<void(FDetentTick)>& Graph) const { Runner->OnTick.StandInBind(Runner, Graph); }
	/** Runs this in every simulation of one tick. */
	void AtTick(int64 Number, const TFunction<void()>& Graph) const;
	void Run(int32 Frames, float Seconds = 1.F / 60) const { Harness::RunFrames(World, Frames, Seconds); }
	int64 GetTick() const { return UDetentWorldNodes::GetTick(World); }
	int64 GetChecksumAt(int64 Tick) const { return UDetentSessionNodes::GetChecksumAt(Runner->GetSession(), Tick); }
	FDetentSessionStatistics GetStatistics() const { return UDetentSessionNodes::GetStatistics(Runner->GetSession()); }
	void Press(int32 Player, int32 Buttons) const;

	template <typename T>
	T* Find(const T* Original) const
	{
		return Harness::InWorld(World, Original);
	}

	template <typename T>
	TArray<T*> GetActors() const
	{
		TArray<T*> Actors;
		for (TActorIterator<T> Actor(World); Actor; ++Actor)
		{
			Actors.Add(*Actor);
		}
		return Actors;
	}

	UWorld* World;
	UDetentRunnerComponent* Runner;
};

/** Whether a player is in the game at a tick, and holds a button. */
bool IsHolding(FDetentTick Tick, int32 Player, int32 Button = 0);

/** Starts a peer on a free port of the loopback, and tells it and those before it where each other is. */
void JoinOverUdp(UDetentRunnerComponent* Runner, int32 Peer, const TArray<UDetentRunnerComponent*>& Earlier);

/** Runs the worlds frame by frame, in turn, as the editor runs several clients. */
void RunTogether(const TArray<UWorld*>& Worlds, int32 Frames);
