#include "Camera/CameraTypes.h"
#include "Example/DetentExampleActors.h"
#include "Example/DetentExamplePawn.h"
#include "GameFramework/PlayerController.h"
#include "PlayLevel.h"
#include "StandInAccess.h"

/** The example as the guide sets it up. */
struct FExampleLevel : FPlayLevel
{
	explicit FExampleLevel(EDetentRunMode Mode) : Pawn(Editor->SpawnActor<ADetentExamplePawn>())
	{
		Pawn->WalkerPrefab = AddPrefab(ADetentExampleWalkerActor::StaticClass());
		Pawn->BallPrefab = AddPrefab(ADetentExampleBallActor::StaticClass());
		Pawn->Runner->Mode = Mode;
		Pawn->Runner->PlayerCount = 2;
	}

	ADetentExamplePawn* Pawn;
};

struct FExampleClient
{
	explicit FExampleClient(const FExampleLevel& Level)
		: World(Harness::PlayInEditor(Level.Editor)),
		  Pawn(Harness::InWorld(World, Level.Pawn)),
		  Controls(World->SpawnActor<APlayerController>())
	{
		Controls->Possess(Pawn);
		StandIn::SetEventGraph(
			Pawn, "OnHitConfirmed", [this](void** Arguments) { Throwers.Add(*static_cast<int32*>(Arguments[0])); });
	}

	FVector GetWalkerLocation(int32 Player) const
	{
		return UDetentPlayLibrary::FindView(World, Pawn->GetGameState().Players[Player].Walker)->GetActorLocation();
	}

	/** Turns by some degrees and clicks, within one frame. */
	void TurnAndThrow(double Degrees) const
	{
		Controls->StandInMouseDelta = {Degrees / 2.5, 0};
		Controls->StandInKeysJustPressed = {EKeys::LeftMouseButton};
		Harness::RunFrames(World, 1, 0.001F);
		Controls->StandInMouseDelta = {0, 0};
		Controls->StandInKeysJustPressed = {};
	}

	UWorld* World;
	ADetentExamplePawn* Pawn;
	APlayerController* Controls;
	TArray<int32> Throwers;
};

TEST(TheExamplePawnWalksJumpsAndScores)
{
	for (const auto Mode : {EDetentRunMode::Offline, EDetentRunMode::SyncTest, EDetentRunMode::SimulatedLink})
	{
		const FExampleClient Client{FExampleLevel(Mode)};
		Harness::RunFrames(Client.World, 70);
		EXPECT_NEAR(Client.GetWalkerLocation(0), FVector(0, 0, 88), 3);
		EXPECT_NEAR(Client.GetWalkerLocation(1), FVector(0, 300, 88), 3);

		Client.TurnAndThrow(90);
		Harness::RunFrames(Client.World, 45);
		EXPECT(Client.Throwers == TArray{0});
		EXPECT_EQ(Client.Pawn->GetGameState().Players[0].Score, 1);
		EXPECT(!TActorIterator<ADetentExampleBallActor>(Client.World));

		// Facing Y, its left is X.
		Client.Controls->StandInKeysDown = {EKeys::A, EKeys::SpaceBar};
		Harness::RunFrames(Client.World, 28);
		const FVector Walker = Client.GetWalkerLocation(0);
		EXPECT(Walker.X > 50 && FMath::Abs(Walker.Y) < 1);
		EXPECT_NEAR(Walker.Z, 88 + 420. * 420 / (2 * 980), 8);
		FMinimalViewInfo Camera;
		Client.Pawn->CalcCamera(0, Camera);
		EXPECT_NEAR(Camera.Location, Walker + FVector(-60, -400, 100), 1e-3);
	}
}

TEST(TheExamplePawnPlaysANetworkedMatch)
{
	const FExampleLevel Level(EDetentRunMode::Networked);
	Level.Pawn->Runner->bAutoStart = false;
	const FExampleClient First(Level);
	const FExampleClient Second(Level);
	JoinOverUdp(First.Pawn->Runner, 0, {});
	JoinOverUdp(Second.Pawn->Runner, 1, {First.Pawn->Runner});
	RunTogether({First.World, Second.World}, 60);
	Second.TurnAndThrow(-90);
	RunTogether({First.World, Second.World}, 60);
	EXPECT(First.Throwers == TArray{1} && Second.Throwers == TArray{1});

	const int64 Walker = First.Pawn->GetGameState().Players[1].Walker;
	Harness::EndPlay(Second.World);
	Harness::RunFrames(First.World, 30);
	EXPECT(UDetentPlayLibrary::FindView(First.World, Walker) == nullptr);
}

TEST(TheExamplePawnSaysWhatItLacks)
{
	const FExampleLevel Level(EDetentRunMode::Offline);
	Level.Pawn->BallPrefab = nullptr;
	Harness::RunFrames(Harness::PlayInEditor(Level.Editor), 3);
	EXPECT_LOGGED("set Walker Prefab and Ball Prefab");
}
