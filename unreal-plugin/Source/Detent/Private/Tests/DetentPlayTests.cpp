// Tests for the editor's Automation window. They make their own worlds, and need no map.

#include "CoreMinimal.h"

#if WITH_DEV_AUTOMATION_TESTS && WITH_EDITOR

#include "Components/DetentLevelActor.h"
#include "CoreGlobals.h"
#include "Engine/Engine.h"
#include "Engine/World.h"
#include "EngineUtils.h"
#include "Example/DetentExampleActors.h"
#include "GameFramework/WorldSettings.h"
#include "Generated/DetentObjectNodes.h"
#include "Generated/DetentWorldNodes.h"
#include "Misc/AutomationTest.h"
#include "Misc/EngineVersionComparison.h"
#include "Play/DetentLibraryLoader.h"
#include "Play/DetentRunnerComponent.h"

namespace DetentPlayTests
{
static void EndPlay(UWorld& World)
{
#if UE_VERSION_OLDER_THAN(5, 5, 0)
	for (TActorIterator<AActor> Actor(&World); Actor; ++Actor)
	{
		Actor->RouteEndPlay(EEndPlayReason::Quit);
	}
#else
	World.EndPlay(EEndPlayReason::Quit);
#endif
}

/** A game's world in which a ball starts 10 m up, over nothing. */
class FFallingBall
{
public:
	explicit FFallingBall(EDetentRunMode Mode) : World(UWorld::CreateWorld(EWorldType::Game, false))
	{
		GEngine->CreateNewWorldContext(EWorldType::Game).SetCurrentWorld(World);
		World->SpawnActor<ADetentLevelActor>();
		Ball = World->SpawnActor<ADetentExampleBallActor>(FVector(0, 0, 1000), FRotator::ZeroRotator);
		Runner = NewObject<UDetentRunnerComponent>(World->SpawnActor<AActor>());
		Runner->Mode = Mode;
		Runner->PlayerCount = 2;
		Runner->ReplayPath = TEXT("Automation.replay");
		Runner->RegisterComponent();
		World->InitializeActorsForPlay(FURL());
		World->BeginPlay();
		// A game mode would do this.
		World->GetWorldSettings()->NotifyBeginPlay();
	}

	FFallingBall(const FFallingBall&) = delete;
	FFallingBall& operator=(const FFallingBall&) = delete;

	~FFallingBall()
	{
		EndPlay(*World);
		GEngine->DestroyWorldContext(World);
		World->DestroyWorld(false);
	}

	void Run(int32 Frames, float Seconds) const
	{
		for (int32 Frame = 0; Frame < Frames; ++Frame)
		{
			World->Tick(LEVELTICK_All, Seconds);
			// The engine runs a tick function or a timer only once for each frame's number.
			++GFrameCounter;
		}
	}

	int64 GetChecksumAt(int64 Tick) const { return UDetentSessionNodes::GetChecksumAt(Runner->GetSession(), Tick); }

	UWorld* World;
	AActor* Ball = nullptr;
	UDetentRunnerComponent* Runner = nullptr;
};
} // namespace DetentPlayTests

IMPLEMENT_SIMPLE_AUTOMATION_TEST(FDetentLoadTest, "Detent.Play.LibraryLoads",
	EAutomationTestFlags::EditorContext | EAutomationTestFlags::ProductFilter)

bool FDetentLoadTest::RunTest(const FString& /*Parameters*/)
{
	return TestTrue(TEXT("The native library is loaded, and has the plugin's ABI version"), DetentLibrary::Load());
}

IMPLEMENT_SIMPLE_AUTOMATION_TEST(
	FDetentFallTest, "Detent.Play.BallFalls", EAutomationTestFlags::EditorContext | EAutomationTestFlags::ProductFilter)

bool FDetentFallTest::RunTest(const FString& /*Parameters*/)
{
	const DetentPlayTests::FFallingBall Level(EDetentRunMode::Offline);
	Level.Run(50, 0.02F);
	// A view is up to one tick behind, in which the ball now falls 16 cm.
	return TestEqual(TEXT("Its height after a second"), Level.Ball->GetActorLocation().Z, 1000.0 - 490.0, 20.0);
}

IMPLEMENT_SIMPLE_AUTOMATION_TEST(FDetentModesTest, "Detent.Play.ModesAndFrameRatesAgree",
	EAutomationTestFlags::EditorContext | EAutomationTestFlags::ProductFilter)

bool FDetentModesTest::RunTest(const FString& /*Parameters*/)
{
	// One level plays in every mode, since another would have other ids.
	const DetentPlayTests::FFallingBall Level(EDetentRunMode::Offline);
	const auto PlayAgain = [&Level](EDetentRunMode Mode, int32 Frames, float Seconds)
	{
		Level.Runner->Mode = Mode;
		Level.Runner->Start();
		Level.Run(Frames, Seconds);
		return Level.GetChecksumAt(60);
	};
	const int64 Checksum = PlayAgain(EDetentRunMode::Offline, 20, 0.1F);
	return TestTrue(TEXT("The world has changed"), Checksum != Level.GetChecksumAt(1)) &&
		TestEqual(
			TEXT("The checksum over a bad link"), PlayAgain(EDetentRunMode::SimulatedLink, 200, 0.015F), Checksum) &&
		TestEqual(TEXT("The checksum in the sync test"), PlayAgain(EDetentRunMode::SyncTest, 300, 0.007F), Checksum);
}

IMPLEMENT_SIMPLE_AUTOMATION_TEST(FDetentReplayTest, "Detent.Play.ReplaySeeks",
	EAutomationTestFlags::EditorContext | EAutomationTestFlags::ProductFilter)

bool FDetentReplayTest::RunTest(const FString& /*Parameters*/)
{
	const DetentPlayTests::FFallingBall Level(EDetentRunMode::Offline);
	Level.Runner->bRecord = true;
	Level.Run(20, 0.1F);
	const int64 Checksum = Level.GetChecksumAt(45);
	Level.Runner->Mode = EDetentRunMode::Replay;
	return TestTrue(TEXT("It opens and seeks"), Level.Runner->Start() && Level.Runner->Seek(45)) &&
		TestEqual(TEXT("The checksum there"), UDetentWorldNodes::GetChecksum(Level.World), Checksum);
}

#endif
