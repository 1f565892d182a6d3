#include "GameFramework/WorldSettings.h"
#include "PlayLevel.h"

TEST(ALevelWithoutGameCodeJustPlays)
{
	const FPlayLevel Level;
	const UDetentBodyComponent* Crate = Level.AddCrate({0, 0, 1050});
	for (UWorld* World : {Harness::DuplicateForPlay(Level.Editor), Harness::LoadCooked(Level.Editor)})
	{
		Harness::BeginPlay(World);
		EXPECT_EQ(UDetentSubsystem::Find(World)->GetLevelHash(), UDetentWorldNodes::GetChecksum(World));
		// It falls g t^2 / 2, and is drawn one tick behind.
		Harness::RunFrames(World, 61);
		EXPECT_NEAR(Harness::InWorld(World, Crate)->GetComponentLocation(), FVector(0, 0, 1050 - 490), 3);
		Harness::RunFrames(World, 120);
		EXPECT_NEAR(Harness::InWorld(World, Crate)->GetComponentLocation(), FVector(0, 0, 50), 1);
	}
	EXPECT_EQ(Crate->GetComponentLocation().Z, 1050);
}

TEST(OnlyGameAndPlayWorldsAreSimulated)
{
	for (const auto Type :
		{EWorldType::Editor, EWorldType::EditorPreview, EWorldType::GamePreview, EWorldType::Inactive})
	{
		EXPECT(UDetentSubsystem::Find(UWorld::CreateWorld(Type, false)) == nullptr);
	}
	// A level that does not use Detent runs without a word.
	UWorld* Plain = Harness::PlayInEditor(Harness::CreateEditorWorld());
	Harness::RunFrames(Plain, 3);
	EXPECT_EQ(UDetentSubsystem::Find(Plain)->GetShownWorld().Bits, 0);

	Harness::AddComponent<UDetentRunnerComponent>(Plain->SpawnActor<AActor>());
	Harness::RunFrames(Plain, 3);
	EXPECT_EQ(Harness::TakeLogged(TEXT("needs a Detent Level Actor")), 1);
}

TEST(UnevenFramesGiveTheSameTicks)
{
	const FPlayLevel Level;
	for (int32 Index = 0; Index < 5; ++Index)
	{
		Level.AddCrate({30. * Index, 10. * Index, 60 + 110. * Index});
	}
	const FPlay Even(Level);
	const FPlay Uneven(Level);
	Even.Run(130);
	for (int32 Frame = 0; Frame < 20; ++Frame)
	{
		for (const float Seconds : {0.001F, 0.07F, 0.F, 0.013F, 0.021F})
		{
			Uneven.Run(1, Seconds);
		}
	}
	EXPECT_NEAR(static_cast<double>(Uneven.GetTick()), 20 * 0.105 * 60, 1);
	EXPECT(Even.GetChecksumAt(120) != Even.GetChecksumAt(119));
	EXPECT_EQ(Uneven.GetChecksumAt(120), Even.GetChecksumAt(120));
}

TEST(ViewsMoveSmoothlyBetweenTicks)
{
	const FPlayLevel Level;
	UDetentBodyComponent* Crate = Level.AddCrate({0, 0, 500});
	Crate->GravityScale = DetentFixed(0);
	Crate->InitialLinearVelocity = DetentFixedVector(600, 0, 0);
	const FPlay Play(Level);
	Play.Run(10);
	for (int32 Frame = 0; Frame < 20; ++Frame)
	{
		const double Before = Play.Find(Crate)->GetComponentLocation().X;
		Play.Run(1, 0.005F);
		EXPECT_NEAR(Play.Find(Crate)->GetComponentLocation().X - Before, 3, 0.01);
	}
}

TEST(PauseAndTimeDilationSetThePace)
{
	const FPlayLevel Level;
	const UDetentBodyComponent* Crate = Level.AddCrate({0, 0, 5000});
	const FPlay Play(Level);
	Play.Run(30);
	const FVector Location = Play.Find(Crate)->GetComponentLocation();
	Play.World->bDebugPauseExecution = true;
	Play.Run(30);
	EXPECT_EQ(Play.GetTick(), 30);
	EXPECT_EQ(Play.Find(Crate)->GetComponentLocation(), Location);

	Play.World->bDebugPauseExecution = false;
	Play.World->GetWorldSettings()->SetTimeDilation(0.25F);
	Play.Run(40);
	EXPECT_EQ(Play.GetTick(), 40);
}

TEST(EndingPlayFreesEverything)
{
	const FPlayLevel Level;
	const UDetentPrefabAsset* Prefab = Level.AddPrefab(AOffsetBallActor::StaticClass());
	Level.AddCrate({0, 0, 300});
	int64 FirstChecksum = 0;
	for (int32 Round = 0; Round < 2; ++Round)
	{
		const FPlay Play(Level, EDetentRunMode::SimulatedLink, 2);
		const UDetentSubsystem* Subsystem = UDetentSubsystem::Find(Play.World);
		TArray<FDetentWorld> Worlds{Subsystem->GetShownWorld()};
		Play.OnTick([&](FDetentTick)
			{ Worlds.AddUnique(FDetentWorld(UDetentContextSubsystem::Find(Play.World)->GetCurrentWorld())); });
		Play.Run(90);
		FirstChecksum = Round == 0 ? Play.GetChecksumAt(30) : FirstChecksum;
		EXPECT_EQ(Play.GetChecksumAt(30), FirstChecksum);
		const FDetentSession Session = Play.Runner->GetSession();
		const FDetentSimulatedLink Link = Play.Runner->GetSimulatedLink();
		const FDetentPrefab NativePrefab(Subsystem->FindNativePrefab(Prefab));
		EXPECT(UDetentSessionNodes::IsValid(Session) && UDetentPrefabNodes::IsValid(NativePrefab));

		// No garbage has been collected yet.
		Harness::EndPlay(Play.World);
		EXPECT(!UDetentSessionNodes::IsValid(Session) && !UDetentPrefabNodes::IsValid(NativePrefab));
		EXPECT(!UDetentSimulatedLinkNodes::IsValid(Link));
		EXPECT_EQ(Worlds.Num(), 3);
		for (const FDetentWorld World : Worlds)
		{
			EXPECT(!UDetentWorldNodes::IsValid(World));
		}
	}
}

TEST(ARunnerWaitsStopsAndStartsAgain)
{
	const FPlayLevel Level;
	const UDetentBodyComponent* Crate = Level.AddCrate({0, 0, 5000});
	const FPlay Play(Level);
	int32 EndingCount = 0;
	Play.Runner->OnEnded.StandInBind(Play.Runner, [&](EDetentEndReason, const FString&) { ++EndingCount; });
	Play.Runner->bAutoStart = false;
	Play.Run(10);
	EXPECT_EQ(Play.GetTick(), 0);
	EXPECT(!Play.Runner->SetInput(0, {0, 0}, FRotator::ZeroRotator, 0));

	EXPECT(Play.Runner->Start());
	Play.AtTick(19, [&] { Play.Runner->Stop(); });
	Play.AtTick(5, [&] { EXPECT(!Play.Runner->Start()); });
	Play.Run(40);
	EXPECT_LOGGED("in the middle of a frame");
	EXPECT_EQ(Play.GetTick(), 20);
	EXPECT_EQ(EndingCount, 1);
	EXPECT_EQ(Play.Runner->GetState(), EDetentSessionState::Ended);

	EXPECT(Play.Runner->Start());
	Play.Run(1, 0.001F);
	EXPECT_NEAR(Play.Find(Crate)->GetComponentLocation().Z, 5000, 0.2);
}

TEST(AReplayThatIsRefusedInATickLeavesTheMatchRunning)
{
	const FPlayLevel Level;
	const FPlay Play(Level);
	Play.AtTick(5,
		[&]
		{
			Play.Runner->Mode = EDetentRunMode::Replay;
			EXPECT(!Play.Runner->Start());
		});
	Play.Run(20);
	EXPECT_LOGGED("in the middle of a frame");
	EXPECT_EQ(Play.GetTick(), 20);
}

TEST(ActorsMayBeDestroyedInATick)
{
	const FPlayLevel Level;
	const UDetentBodyComponent* Crate = Level.AddCrate({0, 0, 300});
	const FPlay Play(Level);
	const int64 Key = Play.Find(Crate)->GetKey();
	Play.AtTick(3, [&] { Play.Find(Crate)->GetOwner()->Destroy(); });
	Play.AtTick(70, [&] { Play.Runner->GetOwner()->Destroy(); });
	Play.Run(90);
	EXPECT_EQ(Play.GetTick(), 71);
	// A view is no part of the simulation.
	EXPECT(UDetentPlayLibrary::FindComponent(Play.World, Key) == nullptr);
	EXPECT(UDetentWorldNodes::FindBody(Play.World, Key).Bits != 0);
}

TEST(ALateRunnerTakesOverAndASecondIsRefused)
{
	const FPlayLevel Level;
	UWorld* World = Harness::PlayInEditor(Level.Editor);
	Harness::RunFrames(World, 30);
	const auto* First = Harness::AddComponent<UDetentRunnerComponent>(World->SpawnActor<AActor>());
	auto* Second = Harness::AddComponent<UDetentRunnerComponent>(World->SpawnActor<AActor>());
	EXPECT_LOGGED("a level has one runner");
	EXPECT(!Second->Start());
	EXPECT_LOGGED("this is not the runner");
	Harness::RunFrames(World, 5);
	EXPECT_EQ(UDetentWorldNodes::GetTick(World), 5);
	EXPECT(UDetentSubsystem::Find(World)->GetRunnerComponent() == First);
}

TEST(AFailedBakeIsNotPlayed)
{
	const FPlayLevel Level;
	Level.Floor->BoxExtent = DetentFixedVector(-1, 1, 1);
	UWorld* World = Harness::PlayInEditor(Level.Editor);
	Harness::RunFrames(World, 2);
	EXPECT_LOGGED("it has no bake, so nothing is simulated");
	EXPECT_LOGGED("Floor");
	EXPECT_EQ(UDetentSubsystem::Find(World)->GetShownWorld().Bits, 0);
}

TEST(BadSettingsAreNamed)
{
	const FPlayLevel Level;
	const auto ExpectRefused = [&](const char* Cause, const TFunction<void(UDetentRunnerComponent&)>& Spoil)
	{
		const FPlay Play(Level, EDetentRunMode::Networked, 2);
		Spoil(*Play.Runner);
		EXPECT(!Play.Runner->Start());
		EXPECT_LOGGED(Cause);
		EXPECT_EQ(Play.GetTick(), 0);
	};
	ExpectRefused("Player Count must be from 1 to 8, but is 9", [](auto& Runner) { Runner.PlayerCount = 9; });
	ExpectRefused("Player Peers lists 1 players", [](auto& Runner) { Runner.PlayerPeers = {0}; });
	ExpectRefused("Player Peers must not be negative", [](auto& Runner) { Runner.PlayerPeers = {0, -1}; });
	ExpectRefused("input_delay", [](auto& Runner) { Runner.Settings.InputDelay = 1000; });
	ExpectRefused("Opening the socket", [](auto& Runner) { Runner.LocalAddress = TEXT("127.0.0.1"); });
	ExpectRefused("Finding a peer", [](auto& Runner) { Runner.PeerAddresses = {TEXT(""), TEXT("127.0.0.1")}; });
	ExpectRefused("is a float", [](auto& Runner) { Runner.InputStruct = TBaseStructure<FVector>::Get(); });
}
