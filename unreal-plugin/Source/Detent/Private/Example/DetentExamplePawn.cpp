#include "Example/DetentExamplePawn.h"

#include "Blueprint/DetentLog.h"
#include "Blueprint/DetentStructBytes.h"
#include "Camera/CameraTypes.h"
#include "Components/DetentFixedValues.h"
#include "Components/DetentPrefabAsset.h"
#include "Components/SceneComponent.h"
#include "GameFramework/PlayerController.h"
#include "Generated/DetentMathsNodes.h"
#include "Generated/DetentObjectNodes.h"
#include "Generated/DetentWorldNodes.h"
#include "InputCoreTypes.h"
#include "Play/DetentPlayLibrary.h"
#include "Play/DetentSubsystem.h"

namespace DetentExample
{
constexpr int32 JumpButton = 0;
constexpr int32 ThrowButton = 1;
constexpr int32 HitEvent = 1;

static double ReadAxis(const APlayerController& Controls, const FKey& Less, const FKey& More)
{
	return (Controls.IsInputKeyDown(More) ? 1 : 0) - (Controls.IsInputKeyDown(Less) ? 1 : 0);
}

/** A tap within one frame counts too. */
static int32 ReadButton(const APlayerController& Controls, const FKey& Key, int32 Button)
{
	return Controls.IsInputKeyDown(Key) || Controls.WasInputKeyJustPressed(Key) ? 1 << Button : 0;
}
} // namespace DetentExample

ADetentExamplePawn::ADetentExamplePawn() : Runner(CreateDefaultSubobject<UDetentRunnerComponent>(TEXT("Runner")))
{
	PrimaryActorTick.bCanEverTick = true;
	AutoPossessPlayer = EAutoReceiveInput::Player0;
	// Detent carries the match, and each machine has its own pawn.
	bReplicates = false;
	RootComponent = CreateDefaultSubobject<USceneComponent>(TEXT("Root"));
}

FDetentExampleState ADetentExamplePawn::GetGameState() const
{
	// In a Blueprint, this is Get World Struct. A world that keeps none yet gives the defaults.
	FDetentExampleState State;
	FString Error;
	const TArray<uint8> Bytes = UDetentWorldNodes::GetGameData(this);
	DetentStructBytes::Read(FDetentExampleState::StaticStruct(), &State, Bytes, Error);
	return State;
}

void ADetentExamplePawn::Tick(float DeltaSeconds)
{
	using DetentExample::ReadAxis;
	using DetentExample::ReadButton;
	constexpr double DegreesPerMouseUnit = 2.5;
	constexpr double SteepestPitch = 80;
	Super::Tick(DeltaSeconds);
	const APlayerController* Controls = Cast<APlayerController>(GetController());
	const TArray<int32> Players = Runner->GetLocalPlayers();
	if (Controls == nullptr || Players.IsEmpty())
	{
		return;
	}
	float MouseX = 0;
	float MouseY = 0;
	Controls->GetInputMouseDelta(MouseX, MouseY);
	Aim.Yaw += MouseX * DegreesPerMouseUnit;
	Aim.Pitch = FMath::Clamp(Aim.Pitch + MouseY * DegreesPerMouseUnit, -SteepestPitch, SteepestPitch);
	const FVector2D Move(ReadAxis(*Controls, EKeys::A, EKeys::D), ReadAxis(*Controls, EKeys::S, EKeys::W));
	Runner->SetInput(Players[0], Move, Aim,
		ReadButton(*Controls, EKeys::SpaceBar, DetentExample::JumpButton) |
			ReadButton(*Controls, EKeys::LeftMouseButton, DetentExample::ThrowButton));
}

void ADetentExamplePawn::CalcCamera(float DeltaTime, FMinimalViewInfo& OutResult)
{
	// The camera is asked for after the views have moved, whereas in Tick it would trail them by a frame.
	Super::CalcCamera(DeltaTime, OutResult);
	if (Runner->GetSession().Bits == 0 && Runner->GetReplay().Bits == 0)
	{
		return;
	}
	const TArray<int32> LocalPlayers = Runner->GetLocalPlayers();
	const int32 Followed = LocalPlayers.IsEmpty() ? 0 : LocalPlayers[0];
	const TArray<FDetentExamplePlayer> Players = GetGameState().Players;
	const int64 Instance = Players.IsValidIndex(Followed) ? Players[Followed].Walker : 0;
	if (const AActor* Walker = UDetentPlayLibrary::FindView(this, Instance))
	{
		const FVector BehindShoulder(-400, 60, 100);
		OutResult.Location = Walker->GetActorLocation() + Aim.RotateVector(BehindShoulder);
		OutResult.Rotation = Aim;
	}
}

void ADetentExamplePawn::BeginPlay()
{
	Super::BeginPlay();
	const UDetentSubsystem* Subsystem = UDetentSubsystem::Find(this);
	if (Subsystem == nullptr || Subsystem->FindNativePrefab(WalkerPrefab).bits == 0 ||
		Subsystem->FindNativePrefab(BallPrefab).bits == 0)
	{
		DetentLog::Error(TEXT("Begin Play"), this,
			TEXT("set Walker Prefab and Ball Prefab, and list both in the Prefabs of the level's Detent Level Actor"));
		return;
	}
	Runner->OnTick.AddDynamic(this, &ADetentExamplePawn::SimulateTick);
	Runner->OnTickEvent.AddDynamic(this, &ADetentExamplePawn::ScoreHit);
	Runner->OnEffect.AddDynamic(this, &ADetentExamplePawn::ShowEffect);
}

void ADetentExamplePawn::SimulateTick(FDetentTick SimulatedTick)
{
	FDetentExampleState State = GetGameState();
	State.Players.SetNum(UDetentTickNodes::GetPlayerCount(SimulatedTick));
	for (int32 Number = 0; Number < State.Players.Num(); ++Number)
	{
		FDetentExamplePlayer& Player = State.Players[Number];
		if (UDetentTickNodes::IsPresent(SimulatedTick, Number))
		{
			SimulatePlayer(Number, UDetentTickNodes::GetStandardInput(SimulatedTick, Number), Player);
		}
		else if (Player.Walker != 0)
		{
			UDetentPlayLibrary::Despawn(this, Player.Walker);
			UDetentPlayLibrary::Despawn(this, Player.Ball);
			Player = {};
		}
	}
	SetGameState(State);
}

void ADetentExamplePawn::SimulatePlayer(
	int32 Number, const FDetentStandardInput& Input, FDetentExamplePlayer& Player) const
{
	if (Player.Walker == 0)
	{
		// They start in a row along Y, a little above the origin.
		const FDetentVec3 Start = DetentFixedVector(0, int64{300} * Number, 100);
		Player.Walker = UDetentPlayLibrary::Spawn(this, WalkerPrefab, Start, {}, Number);
	}
	const FDetentCharacter Character =
		UDetentWorldNodes::FindCharacter(this, UDetentPlayLibrary::GetPartKey(this, Player.Walker, TEXT("Character")));
	FDetentCharacterInput Controls;
	Controls.Movement = UDetentPlayLibrary::GetMoveDirection(Input);
	Controls.bJump = UDetentPlayLibrary::IsButtonDown(Input, DetentExample::JumpButton);
	UDetentCharacterNodes::SetInput(this, Character, Controls);

	const bool bIsThrowing = UDetentPlayLibrary::IsButtonDown(Input, DetentExample::ThrowButton);
	if (bIsThrowing && !Player.bWasThrowing)
	{
		UDetentPlayLibrary::Despawn(this, Player.Ball);
		Player.Ball = Throw(Number, Input, Character);
	}
	Player.bWasThrowing = bIsThrowing;
}

int64 ADetentExamplePawn::Throw(int32 Number, const FDetentStandardInput& Input, FDetentCharacter Character) const
{
	using FVectors = UDetentVec3Nodes;
	const FDetentFix128 CentimetresPerMetre = DetentFixed(100);
	const FDetentFix128 MetresPerSecond = DetentFixed(15);
	const FDetentVec3 Direction = UDetentPlayLibrary::GetAimDirection(Input);
	const FDetentVec3 Feet = UDetentCharacterNodes::GetPose(this, Character).Position;
	// A metre up and a metre along the aim.
	const FDetentVec3 Hand = FVectors::Add(FVectors::Add(Feet, DetentFixedVector(0, 0, 1)), Direction);
	const int64 Ball =
		UDetentPlayLibrary::Spawn(this, BallPrefab, FVectors::MulScalar(Hand, CentimetresPerMetre), {}, Number);
	const FDetentBody Body =
		UDetentWorldNodes::FindBody(this, UDetentPlayLibrary::GetPartKey(this, Ball, TEXT("Body")));
	UDetentBodyNodes::SetVelocity(this, Body, FVectors::MulScalar(Direction, MetresPerSecond));
	return Ball;
}

void ADetentExamplePawn::ScoreHit(FDetentTick SimulatedTick, const FDetentEvent& Event, const FDetentKeyPair& Keys)
{
	if (Event.EventType != EDetentEventType::ContactBegin)
	{
		return;
	}
	const int64 InstanceA = UDetentKeysNodes::GetInstance(Keys.BodyA);
	const int64 InstanceB = UDetentKeysNodes::GetInstance(Keys.BodyB);
	FDetentExampleState State = GetGameState();
	for (int32 Number = 0; Number < State.Players.Num(); ++Number)
	{
		FDetentExamplePlayer& Player = State.Players[Number];
		const bool bIsOwnBall = Player.Ball != 0 && (Player.Ball == InstanceA || Player.Ball == InstanceB);
		const int64 Target = Player.Ball == InstanceA ? InstanceB : InstanceA;
		if (bIsOwnBall && Target != Player.Walker && UDetentPlayLibrary::GetPrefabOfKey(this, Target) == WalkerPrefab)
		{
			UDetentPlayLibrary::Despawn(this, Player.Ball);
			Player.Ball = 0;
			++Player.Score;
			FDetentGameEvent Hit;
			Hit.EventType = DetentExample::HitEvent;
			UDetentTickNodes::Emit(SimulatedTick, Hit, {static_cast<uint8>(Number)});
		}
	}
	SetGameState(State);
}

void ADetentExamplePawn::ShowEffect(const FDetentEffect& Effect, const FDetentKeyPair& /*Keys*/)
{
	if (Effect.EventType == EDetentEventType::Game && Effect.GameEventType == DetentExample::HitEvent &&
		Effect.Status == EDetentEffectStatus::Confirmed)
	{
		OnHitConfirmed(Effect.Data[0]);
	}
}

void ADetentExamplePawn::SetGameState(const FDetentExampleState& State) const
{
	// In a Blueprint, this is Set World Struct.
	TArray<uint8> Bytes;
	FString Error;
	DetentStructBytes::Write(FDetentExampleState::StaticStruct(), &State, Bytes, Error);
	UDetentWorldNodes::SetGameData(this, Bytes);
}
