// What the editor and the engine do to worlds and actors, in the engine's order.

#pragma once

#include "Engine/World.h"

namespace Harness
{
/** An empty level, open in the editor. Whatever a test makes is destroyed after it. */
UWorld* CreateEditorWorld();

/** Adds a component to a placed actor, under a parent or else the root. The first scene component becomes the root. */
UActorComponent* AddComponent(AActor* Actor, UClass* Class, FName Name, USceneComponent* Parent);

template <typename T>
T* AddComponent(AActor* Actor, FName Name = NAME_None, USceneComponent* Parent = nullptr)
{
	return CastChecked<T>(AddComponent(Actor, T::StaticClass(), Name, Parent));
}

/** Copies and pastes an actor, which is also how the editor duplicates one. */
AActor* DuplicateActor(AActor* Actor);

/** Calls PreSave on an object and on all that is within it. */
void Save(UObject* Outer, bool bIsCooking = false);

/** Cooks a level, and loads it as a game's world. Play has not begun. */
UWorld* LoadCooked(UWorld* EditorWorld);

/** Copies a level as the Play button does. Play has not begun. */
UWorld* DuplicateForPlay(UWorld* EditorWorld);

void BeginPlay(UWorld* World);

/** DuplicateForPlay, then BeginPlay. */
UWorld* PlayInEditor(UWorld* EditorWorld);

void RunFrames(UWorld* World, int32 Count, float Seconds = 1.F / 60);

/** Ends play, and destroys the world. */
void EndPlay(UWorld* World);

AActor* FindActor(const UWorld* World, FName Name);

/** An actor's or a component's counterpart in a copy of its level. */
UObject* FindCopy(const UWorld* World, const UObject* Original);

template <typename T>
T* InWorld(const UWorld* World, const T* Original)
{
	return CastChecked<T>(FindCopy(World, Original));
}

struct FDrawnLine
{
	const UWorld* World;
	FVector Start;
	FVector End;
	FColor Color;
};

/** What DrawDebugLine and DrawDebugPoint have drawn since the last call. A point starts where it ends. */
TArray<FDrawnLine> TakeDrawnLines();

void DestroyEverything();
} // namespace Harness
