#include "Play/DetentSubsystem.h"

#include "Blueprint/DetentContextSubsystem.h"
#include "Blueprint/DetentLog.h"
#include "Components/DetentLevelActor.h"
#include "Components/DetentPrefabAsset.h"
#include "Engine/World.h"
#include "GameFramework/Actor.h"
#include "Play/DetentComponent.h"
#include "Play/DetentDebugDrawLibrary.h"
#include "Play/DetentLibraryLoader.h"
#include "Play/DetentRunnerComponent.h"
#include "Play/DetentViewEvents.h"
#include "Subsystems/SubsystemCollection.h"

UDetentSubsystem* UDetentSubsystem::Find(const UObject* WorldContextObject)
{
	// GEngine is still null while default objects are made and the first assets load.
	const UWorld* World = WorldContextObject != nullptr ? WorldContextObject->GetWorld() : nullptr;
	return World != nullptr ? World->GetSubsystem<UDetentSubsystem>() : nullptr;
}

FDetentWorld UDetentSubsystem::GetShownWorld() const
{
	return FDetentWorld(GetRun() != nullptr ? GetRun()->GetShownWorld() : StartWorld.Get());
}

int64 UDetentSubsystem::GetLevelHash() const
{
	return StartWorld.IsSet() ? static_cast<int64>(Content->GetLevelHash()) : 0;
}

UDetentRunnerComponent* UDetentSubsystem::GetRunnerComponent() const
{
	return RunnerComponent.Get();
}

UDetentPrefabAsset* UDetentSubsystem::FindPrefab(int64 Key) const
{
	const size_t Number = Prefabs.IsEmpty() ? SIZE_MAX : FDetentContent::GetPrefabNumber(static_cast<uint64_t>(Key));
	return Number < static_cast<size_t>(Prefabs.Num()) ? Prefabs[static_cast<int32>(Number)].Get() : nullptr;
}

DetentPrefab UDetentSubsystem::FindNativePrefab(const UDetentPrefabAsset* Prefab) const
{
	const int32 Number = Prefabs.IndexOfByKey(Prefab);
	return Number != INDEX_NONE ? Content->GetPrefab(static_cast<size_t>(Number)) : DetentPrefab{};
}

bool UDetentSubsystem::StartMatch(const FDetentMatchOptions& Options)
{
	if (!MayControlRun(TEXT("Start")))
	{
		return false;
	}
	// The new match may want the old one's port.
	Stop();
	TUniquePtr<FDetentMatch> NewMatch = MakeUnique<FDetentMatch>(GameLink);
	if (!NewMatch->Start(*Content, Options))
	{
		return false;
	}
	DropRun();
	Match = MoveTemp(NewMatch);
	bIsNetworked = Options.bIsNetworked;
	ExposeShownWorld();
	return true;
}

bool UDetentSubsystem::StartReplay(const TArray<uint8>& Replay, uint64 GameVersion)
{
	if (!MayControlRun(TEXT("Start")))
	{
		return false;
	}
	TUniquePtr<FDetentPlayback> NewPlayback = MakeUnique<FDetentPlayback>(GameLink);
	if (!NewPlayback->Start(*Content, {Replay.GetData(), static_cast<size_t>(Replay.Num())}, GameVersion))
	{
		return false;
	}
	Stop();
	DropRun();
	Playback = MoveTemp(NewPlayback);
	ExposeShownWorld();
	return true;
}

bool UDetentSubsystem::Seek(int64 TickNumber)
{
	if (!MayControlRun(TEXT("Seek")))
	{
		return false;
	}
	if (!Playback.IsValid() || TickNumber < 0)
	{
		const TCHAR* Cause = TickNumber < 0 ? TEXT("the tick must not be negative") : TEXT("no replay is playing");
		DetentLog::Error(TEXT("Seek"), GetWorld(), Cause);
		return false;
	}
	const TGuardValue<bool> Busy(bIsBusy, true);
	return Playback->Seek(static_cast<uint64_t>(TickNumber));
}

void UDetentSubsystem::Stop()
{
	bIsStartDue = false;
	bIsStopDue = bIsBusy;
	if (GetRun() != nullptr && !bIsBusy)
	{
		const TGuardValue<bool> Busy(bIsBusy, true);
		GetRun()->Stop();
	}
}

FDetentRunner* UDetentSubsystem::GetRun() const
{
	return Match.IsValid() ? static_cast<FDetentRunner*>(Match.Get()) : Playback.Get();
}

void UDetentSubsystem::AddComponent(UDetentComponent& Component)
{
	Views.AddComponent(Component, StartPoses.Contains(static_cast<uint64_t>(Component.GetKey())));
}

void UDetentSubsystem::AddRunner(UDetentRunnerComponent& Component)
{
	if (RunnerComponent.IsValid())
	{
		DetentLog::Error(TEXT("Detent Runner"), Component.GetOwner(),
			FString::Printf(TEXT("a level has one runner, and %s has it already"),
				*RunnerComponent->GetOwner()->GetActorNameOrLabel()));
		return;
	}
	// The level may have been playing by itself. The start waits for the frame's end, so that BeginPlay can set it up.
	Stop();
	bHasBroadcastEnding = true;
	RunnerComponent = &Component;
	bIsStartDue = true;
}

void UDetentSubsystem::RemoveRunner(const UDetentRunnerComponent& Component)
{
	if (RunnerComponent.Get() == &Component)
	{
		Stop();
		RunnerComponent.Reset();
	}
}

void UDetentSubsystem::Initialize(FSubsystemCollectionBase& Collection)
{
	Super::Initialize(Collection);
	Collection.InitializeDependency<UDetentContextSubsystem>();
	Content = MakeUnique<FDetentContent>();
}

void UDetentSubsystem::OnWorldBeginPlay(UWorld& InWorld)
{
	Super::OnWorldBeginPlay(InWorld);
	if (LoadContent() && DetentLog::Succeeded(Content->CreateWorld(StartWorld), TEXT("Loading the level"), &InWorld))
	{
		StartPoses.Fill(StartWorld, {});
		ExposeShownWorld();
	}
}

void UDetentSubsystem::Deinitialize()
{
	Stop();
	DropRun();
	StartWorld.Reset();
	Prefabs.Reset();
	// The object itself lives until the next garbage collection, and the library's memory should not.
	Content = MakeUnique<FDetentContent>();
	ExposeShownWorld();
	Super::Deinitialize();
}

void UDetentSubsystem::Tick(float DeltaTime)
{
	Super::Tick(DeltaTime);
	StartIfDue();
	if (!StartWorld.IsSet())
	{
		return;
	}
	if (const double Seconds = GetSecondsToPlay(DeltaTime); GetRun() != nullptr && !bIsStopDue && Seconds > 0)
	{
		const TGuardValue<bool> Busy(bIsBusy, true);
		GetRun()->Update(Seconds);
	}
	if (bIsStopDue)
	{
		const TGuardValue<bool> KeepStart(bIsStartDue, bIsStartDue);
		Stop();
	}
	Present();
}

TStatId UDetentSubsystem::GetStatId() const
{
	RETURN_QUICK_DECLARE_CYCLE_STAT(UDetentSubsystem, STATGROUP_Tickables);
}

bool UDetentSubsystem::DoesSupportWorldType(const EWorldType::Type WorldType) const
{
	return WorldType == EWorldType::Game || WorldType == EWorldType::PIE;
}

bool UDetentSubsystem::LoadContent()
{
	const ADetentLevelActor* Level = ADetentLevelActor::Find(GetWorld());
	if (Level == nullptr || !DetentLibrary::Load() || !LoadScene(Level, Level->GetBakedScene(), Level->BakeError, true))
	{
		return false;
	}
	for (const UDetentPrefabAsset* Prefab : Level->Prefabs)
	{
		if (Prefab == nullptr)
		{
			DetentLog::Error(TEXT("Loading the level"), Level, TEXT("one of its prefabs is missing"));
			return false;
		}
		if (!LoadScene(Prefab, Prefab->GetBakedScene(), Prefab->BakeError, false))
		{
			return false;
		}
	}
	Prefabs = Level->Prefabs;
	return true;
}

bool UDetentSubsystem::LoadScene(
	const UObject* Source, const TArray<uint8>& Scene, const FString& BakeError, bool bIsLevel)
{
	const TCHAR* What = TEXT("Loading the level");
	if (Scene.IsEmpty())
	{
		DetentLog::Error(What, Source, TEXT("it has no bake, so nothing is simulated. ") + BakeError);
		return false;
	}
	const std::span<const uint8_t> Bytes(Scene.GetData(), static_cast<size_t>(Scene.Num()));
	return DetentLog::Succeeded(bIsLevel ? Content->LoadLevel(Bytes) : Content->AddPrefab(Bytes), What, Source);
}

bool UDetentSubsystem::MayControlRun(const TCHAR* What) const
{
	if (!StartWorld.IsSet())
	{
		DetentLog::Error(
			What, GetWorld(), TEXT("the level needs a Detent Level Actor with a bake, and must be playing"));
	}
	else if (bIsBusy)
	{
		DetentLog::Error(What, GetWorld(),
			TEXT("the runner is in the middle of a frame, as it is in a tick. Call this from an effect or a later "
				 "frame"));
	}
	return StartWorld.IsSet() && !bIsBusy;
}

void UDetentSubsystem::DropRun()
{
	Match.Reset();
	Playback.Reset();
	// Their ids belong to the old run.
	Effects.clear();
	bIsNetworked = false;
	bHasBroadcastEnding = false;
}

void UDetentSubsystem::ExposeShownWorld() const
{
	if (UDetentContextSubsystem* Context = UDetentContextSubsystem::Find(this))
	{
		Context->SetCurrentWorld(GetShownWorld().ToNative(), false);
	}
}

void UDetentSubsystem::StartIfDue()
{
	if (!bIsStartDue || !GetWorld()->HasBegunPlay())
	{
		return;
	}
	bIsStartDue = false;
	if (RunnerComponent.IsValid() && RunnerComponent->bAutoStart)
	{
		RunnerComponent->Start();
	}
	else if (!RunnerComponent.IsValid() && StartWorld.IsSet())
	{
		StartMatch({});
	}
}

double UDetentSubsystem::GetSecondsToPlay(float DeltaTime) const
{
	if (bIsNetworked)
	{
		// The other peers neither pause nor slow down with this one.
		return GetWorld()->DeltaRealTimeSeconds;
	}
	if (GetWorld()->IsPaused())
	{
		return 0;
	}
	return Playback.IsValid() && RunnerComponent.IsValid() ? DeltaTime * RunnerComponent->GetReplayRate() : DeltaTime;
}

void UDetentSubsystem::Present()
{
	{
		const TGuardValue<bool> Busy(bIsBusy, true);
		const DetentWorld Shown = GetShownWorld().ToNative();
		Views.CreateActors(*this, Shown);
		Views.Place({Shown, GetRun() != nullptr ? GetRun()->GetPoses() : StartPoses});
	}
	// A view hears of the hit that despawned it.
	BroadcastEffects();
	Views.DestroyActors();
	BroadcastEnding();
	if (RunnerComponent.IsValid() && RunnerComponent->bDrawDebug)
	{
		UDetentDebugDrawLibrary::DrawDebugWorld(this, RunnerComponent->DebugDrawSettings);
	}
}

void UDetentSubsystem::BroadcastEffects()
{
	if (GetRun() == nullptr)
	{
		return;
	}
	GetRun()->TakeEffects(Effects);
	// A handler that starts another run empties the list, so each is copied out.
	for (size_t Index = 0; Index < Effects.size(); ++Index) // NOLINT(modernize-loop-convert)
	{
		const FDetentKeyedEffect Keyed = Effects[Index];
		DetentViewEvents::Broadcast(Views, Keyed);
		if (RunnerComponent.IsValid() && RunnerComponent->OnEffect.IsBound())
		{
			RunnerComponent->OnEffect.Broadcast(
				FDetentEffect(Keyed.Effect), FDetentKeyPair(Keyed.A, Keyed.B, Keyed.Joint));
		}
	}
}

void UDetentSubsystem::BroadcastEnding()
{
	const bool bHasEnded = GetRun() != nullptr && GetRun()->GetState() == DETENT_SESSION_STATE_ENDED;
	const bool bIsNews = bHasEnded && !bHasBroadcastEnding;
	bHasBroadcastEnding = bHasEnded;
	if (!bIsNews)
	{
		return;
	}
	DetentEndReason Reason = DETENT_END_REASON_LEFT;
	if (Match.IsValid())
	{
		detent_session_get_end_reason(Match->GetShownSession(), &Reason);
	}
	const FString Message = UTF8_TO_TCHAR(GetRun()->GetEndMessage().c_str());
	if (Reason != DETENT_END_REASON_LEFT)
	{
		UE_LOG(LogDetent, Warning, TEXT("The match in %s has ended: %s"), *GetWorld()->GetName(), *Message);
	}
	if (RunnerComponent.IsValid())
	{
		RunnerComponent->OnEnded.Broadcast(static_cast<EDetentEndReason>(Reason), Message);
	}
}
