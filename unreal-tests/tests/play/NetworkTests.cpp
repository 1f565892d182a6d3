#include "GameFramework/WorldSettings.h"
#include "Misc/FileHelper.h"
#include "PlayLevel.h"

/** Each player's button pushes the crate along X, and player 0 spawns a ball every 40 ticks. */
struct FPushingLevel : FPlayLevel
{
	void AddRules(const FPlay& Play) const
	{
		Play.OnTick(
			[this, World = Play.World](FDetentTick Tick)
			{
				for (int32 Player = 0; Player < UDetentTickNodes::GetPlayerCount(Tick); ++Player)
				{
					Harness::InWorld(World, Crate)
						->AddImpulse(DetentFixedVector(IsHolding(Tick, Player) ? 15000 : 0, 0, 0));
				}
				if (const int64 Number = UDetentTickNodes::GetNumber(Tick); Number % 40 == 0)
				{
					UDetentPlayLibrary::Spawn(World, Prefab, DetentFixedVector(0, 500 + 5 * Number, 50), {}, 0);
				}
			});
	}

	UDetentBodyComponent* Crate = AddCrate({0, 0, 50}, "Crate");
	UDetentPrefabAsset* Prefab = AddPrefab(AOffsetBallActor::StaticClass());
};

/** Player 1 pushes in bursts, and then both peers come to rest. */
static void ExpectOneMatch(const FPushingLevel& Level, const FPlay& First, const FPlay& Second)
{
	for (int32 Burst = 0; Burst < 8; ++Burst)
	{
		Second.Press(1, 1 - Burst % 2);
		RunTogether({First.World, Second.World}, 20);
	}
	RunTogether({First.World, Second.World}, 90);
	EXPECT(First.GetStatistics().Rollbacks > 0);
	EXPECT_EQ(First.GetChecksumAt(200), Second.GetChecksumAt(200));
	EXPECT(First.Find(Level.Crate)->GetComponentLocation().X > 100);
	EXPECT_NEAR(First.Find(Level.Crate)->GetComponentLocation(), Second.Find(Level.Crate)->GetComponentLocation(), 0.1);
}

TEST(TwoWorldsPlayAMatchOverUdp)
{
	const FPushingLevel Level;
	const FPlay First(Level, EDetentRunMode::Networked, 2);
	const FPlay Second(Level, EDetentRunMode::Networked, 2);
	Level.AddRules(First);
	Level.AddRules(Second);
	Second.Runner->Settings.InputDelay = 0;
	JoinOverUdp(First.Runner, 0, {});
	JoinOverUdp(Second.Runner, 1, {First.Runner});
	EXPECT_EQ(First.Runner->GetState(), EDetentSessionState::Connecting);
	EXPECT(Second.Runner->GetLocalPlayers() == TArray{1});
	EXPECT(!First.Runner->SetInput(1, {0, 0}, FRotator::ZeroRotator, 1));
	EXPECT_LOGGED("1 plays on peer 1, and not on this one");

	// A match keeps time through one peer's pause menu and slow motion.
	First.World->bDebugPauseExecution = true;
	Second.World->GetWorldSettings()->SetTimeDilation(0.1F);
	ExpectOneMatch(Level, First, Second);

	// Ending play tells the other at once, and frees the port.
	const FString Address = UDetentUdpTransportNodes::GetLocalAddress(Second.Runner->GetUdpTransport());
	Harness::EndPlay(Second.World);
	First.Run(5);
	EXPECT_EQ(UDetentSessionNodes::GetPlayer(First.Runner->GetSession(), 1).State, EDetentPlayerState::Left);
	EXPECT(UDetentUdpTransportNodes::Create(First.World, Address).Bits != 0);
}

static void ConnectThroughGame(const FPlay& From, int32 Peer, const FPlay& To)
{
	From.Runner->bUseUdp = false;
	From.Runner->Settings.LocalPeer = Peer;
	From.Runner->Settings.InputDelay = 0;
	From.Runner->OnSendPacket.StandInBind(From.Runner,
		[Peer, Receiver = To.Runner](int32 Target, const TArray<uint8>& Bytes)
		{
			EXPECT_EQ(Target, 1 - Peer);
			Receiver->ReceivePacket(Peer, Bytes);
		});
}

TEST(TwoWorldsPlayAMatchOverTheGamesTransport)
{
	const FPushingLevel Level;
	const FPlay First(Level, EDetentRunMode::Networked, 2);
	const FPlay Second(Level, EDetentRunMode::Networked, 2);
	Level.AddRules(First);
	Level.AddRules(Second);
	ConnectThroughGame(First, 0, Second);
	ConnectThroughGame(Second, 1, First);
	RunTogether({First.World, Second.World}, 1);
	First.Runner->ReceivePacket(1, {1, 2, 3});
	First.Runner->ReceivePacket(-1, {});
	EXPECT_LOGGED("Peer must not be negative");
	ExpectOneMatch(Level, First, Second);
}

TEST(PeersWithOtherPrefabsAreTold)
{
	const FPushingLevel Level;
	const FPlay First(Level, EDetentRunMode::Networked, 2);
	Level.AddPrefab(AUpdraughtActor::StaticClass());
	const FPlay Second(Level, EDetentRunMode::Networked, 2);
	ConnectThroughGame(First, 0, Second);
	ConnectThroughGame(Second, 1, First);
	TArray<EDetentEndReason> Reasons;
	First.Runner->OnEnded.StandInBind(
		First.Runner, [&](EDetentEndReason Reason, const FString&) { Reasons.Add(Reason); });
	RunTogether({First.World, Second.World}, 30);
	EXPECT(Reasons == TArray{EDetentEndReason::OtherGame});
	EXPECT_EQ(Harness::TakeLogged(TEXT("has ended")), 2);
}

TEST(ALateJoinerGetsTheViewsOfWhatWasSpawned)
{
	const FPushingLevel Level;
	const FPlay Host(Level, EDetentRunMode::Networked, 2);
	const FPlay Late(Level, EDetentRunMode::Networked, 2);
	for (const FPlay* Play : {&Host, &Late})
	{
		Level.AddRules(*Play);
		Play->Runner->Settings.LatePeers = 0b10;
	}
	JoinOverUdp(Host.Runner, 0, {});
	Host.Press(0, 1);
	Host.Run(50);
	Host.Press(0, 0);
	Host.Run(130);

	JoinOverUdp(Late.Runner, 1, {Host.Runner});
	RunTogether({Host.World, Late.World}, 120);
	EXPECT_EQ(Late.Runner->GetState(), EDetentSessionState::Running);
	EXPECT_EQ(Late.GetChecksumAt(280), Host.GetChecksumAt(280));
	EXPECT_EQ(Late.GetActors<AOffsetBallActor>().Num(), 8);
	for (const AOffsetBallActor* View : Host.GetActors<AOffsetBallActor>())
	{
		const AActor* Twin = UDetentPlayLibrary::FindView(Late.World, UDetentPlayLibrary::GetInstanceOfView(View));
		EXPECT_NEAR(Twin->GetActorLocation(), View->GetActorLocation(), 0.1);
	}
	EXPECT(Late.Find(Level.Crate)->GetComponentLocation().X > 100);
}

TEST(FourPeersAgreeOverABadLink)
{
	const FPushingLevel Level;
	const FPlay Play(Level, EDetentRunMode::SimulatedLink, 4);
	Level.AddRules(Play);
	Play.Runner->Settings.LocalPeer = 2;
	Play.Runner->LinkConditions.Loss = 0.2;
	Play.Runner->LinkConditions.Reordering = 0.1;
	Play.Run(1);
	for (int32 Burst = 0; Burst < 24; ++Burst)
	{
		Play.Press(Burst % 4, Burst / 4 % 2);
		Play.Run(10);
	}
	// Peers compare the checksum of every confirmed tick, and a desync would be in the log.
	EXPECT(UDetentSessionNodes::GetConfirmedTick(Play.Runner->GetSession()) > 150);
	EXPECT(Play.GetStatistics().Rollbacks > 5);
	EXPECT(Play.Runner->GetLocalPlayers() == TArray{2});
	EXPECT_EQ(Play.GetActors<AOffsetBallActor>().Num(), (Play.GetTick() + 39) / 40);
}

/** From tick 30 on, the crate's push grows with a variable that a rollback does not rewind. */
static void AddRuleThatCounts(const FPushingLevel& Level, const FPlay& Play, int64& Counter)
{
	Play.OnTick(
		[&](FDetentTick Tick)
		{
			if (UDetentTickNodes::GetNumber(Tick) >= 30)
			{
				Play.Find(Level.Crate)->AddImpulse(DetentFixedVector(0, 0, 20000 + ++Counter));
			}
		});
}

TEST(TheSyncTestCatchesAVariableThatDoesNotRewind)
{
	const FPushingLevel Level;
	const FPlay Sound(Level, EDetentRunMode::SyncTest);
	Level.AddRules(Sound);
	Sound.Run(90);
	EXPECT_EQ(Sound.GetTick(), 90);

	const FPlay Play(Level, EDetentRunMode::SyncTest);
	int64 Counter = 0;
	AddRuleThatCounts(Level, Play, Counter);
	TArray<FString> Messages;
	Play.Runner->OnDesync.StandInBind(Play.Runner, [&](int64, const FString& Message) { Messages.Add(Message); });
	Play.Run(60);
	EXPECT_LOGGED("tick 30 had another result when the sync test repeated it");
	EXPECT(Messages.Num() == 1 && Messages[0].Contains(TEXT("Blueprint variable")));
	EXPECT(Messages[0].Contains(TEXT("Crate")) && Messages[0].Contains(TEXT("velocity")));
}

TEST(ADesyncBetweenPeersLeavesASnapshot)
{
	const FPushingLevel Level;
	const FPlay Play(Level, EDetentRunMode::SimulatedLink, 2);
	int64 Counter = 0;
	AddRuleThatCounts(Level, Play, Counter);
	const FString Path = Harness::GetScratchPath(TEXT("Detent/Desync-peer0.snapshot"));
	FFileHelper::SaveArrayToFile({}, *Path);
	Play.Run(120);
	EXPECT_EQ(Harness::TakeLogged(TEXT("tick 30 had another result on peer 1")), 1);
	TArray<uint8> Snapshot;
	FFileHelper::LoadFileToArray(Snapshot, *Path);
	const FDetentWorld World = UDetentWorldNodes::Create(Play.World, {});
	EXPECT(UDetentWorldNodes::LoadSnapshot(Play.World, Snapshot, World));
	EXPECT_EQ(UDetentWorldNodes::GetTick(Play.World, World), 31);
}

/** Records 200 ticks, and gives the checksum at tick 150. */
static int64 RecordPushing(const FPushingLevel& Level)
{
	const FPlay Play(Level);
	Level.AddRules(Play);
	Play.Runner->bRecord = true;
	Play.Run(20);
	Play.Press(0, 1);
	Play.Run(180);
	const int64 Checksum = Play.GetChecksumAt(150);
	Harness::EndPlay(Play.World);
	return Checksum;
}

TEST(AReplayPlaysPausesAndSeeks)
{
	const FPushingLevel Level;
	const int64 Checksum = RecordPushing(Level);
	const FPlay Play(Level, EDetentRunMode::Replay);
	Level.AddRules(Play);
	int32 EndingCount = 0;
	Play.Runner->OnEnded.StandInBind(Play.Runner, [&](EDetentEndReason, const FString&) { ++EndingCount; });
	Play.Runner->ReplaySpeed = 2;
	Play.Run(30);
	EXPECT_NEAR(static_cast<double>(Play.GetTick()), 60, 1);
	EXPECT(UDetentReplayNodes::GetInfo(Play.Runner->GetReplay()).bIsComplete);

	Play.Runner->bReplayPaused = true;
	EXPECT(Play.Runner->Seek(150));
	Play.Run(5);
	EXPECT_EQ(UDetentWorldNodes::GetChecksum(Play.World), Checksum);
	EXPECT_EQ(Play.GetActors<AOffsetBallActor>().Num(), 4);
	EXPECT(Play.Find(Level.Crate)->GetComponentLocation().X > 100);

	EXPECT(Play.Runner->Seek(10));
	Play.Run(1);
	EXPECT_EQ(Play.GetActors<AOffsetBallActor>().Num(), 1);
	EXPECT_NEAR(Play.Find(Level.Crate)->GetComponentLocation(), FVector(0, 0, 50), 1);
	EXPECT(!Play.Runner->Seek(5000));
	EXPECT_LOGGED("Seeking");

	Play.Runner->bReplayPaused = false;
	Play.Run(120);
	EXPECT_EQ(Play.GetTick(), 200);
	EXPECT_EQ(EndingCount, 1);
}

TEST(AReplayThatDoesNotFitSaysWhy)
{
	const FPushingLevel Level;
	RecordPushing(Level);
	const FPlay WithoutRules(Level, EDetentRunMode::Replay);
	WithoutRules.Run(30);
	EXPECT_EQ(Harness::TakeLogged(TEXT("tick 0 has another result than the replay recorded")), 1);

	const FPlay Play(Level, EDetentRunMode::Replay);
	Play.Runner->Settings.GameHash = 2;
	EXPECT(!Play.Runner->Start());
	EXPECT_LOGGED("another version of the game");
	Play.Runner->ReplayPath = TEXT("Absent.replay");
	EXPECT(!Play.Runner->Start());
	EXPECT_LOGGED("cannot read the replay");
	Play.Runner->ReplayPath = Harness::GetScratchPath(TEXT("Damaged.replay"));
	FFileHelper::SaveArrayToFile({1, 2, 3}, *Play.Runner->ReplayPath);
	EXPECT(!Play.Runner->Start());
	EXPECT_LOGGED("Opening the replay");
	EXPECT(!Play.Runner->Seek(0));
	EXPECT_LOGGED("no replay is playing");
}
