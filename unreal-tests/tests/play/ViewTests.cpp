#include "Blueprint/DetentUnits.h"
#include "PlayLevel.h"

TEST(SpawnAndDespawnMakeAndDestroyViews)
{
	const FPlayLevel Level;
	Level.AddPrefab(AUpdraughtActor::StaticClass());
	const UDetentPrefabAsset* Prefab = Level.AddPrefab(AOffsetBallActor::StaticClass());
	const FPlay Play(Level);
	int64 Instance = 0;
	const FDetentQuat QuarterTurn = DetentUnits::FromUnreal(FRotator(0, 90, 0));
	Play.AtTick(2,
		[&]
		{ Instance = UDetentPlayLibrary::Spawn(Play.World, Prefab, DetentFixedVector(1000, 0, 300), QuarterTurn, 0); });
	Play.AtTick(100, [&] { EXPECT(UDetentPlayLibrary::Despawn(Play.World, Instance)); });
	Play.Run(90);

	const auto* View = CastChecked<AOffsetBallActor>(UDetentPlayLibrary::FindView(Play.World, Instance));
	const int64 Key = UDetentPlayLibrary::GetPartKey(Play.World, Instance, "Body");
	EXPECT_EQ(View->KeyAtBeginPlay, Key);
	EXPECT_NEAR(View->LocationAtBeginPlay, FVector(1000, 200, 300), 0.5);
	EXPECT_NEAR(View->Body->GetComponentLocation(), FVector(1000, 200, 50), 1);
	EXPECT(UDetentPlayLibrary::FindComponent(Play.World, Key) == View->Body);
	EXPECT(UDetentPlayLibrary::GetPrefabOfKey(Play.World, Key) == Prefab);
	EXPECT_EQ(UDetentPlayLibrary::GetInstanceOfView(View), Instance);
	EXPECT_EQ(UDetentPlayLibrary::GetPartKey(Play.World, Instance, "Wheel"), 0);
	EXPECT_LOGGED("has no Detent component named Wheel");

	Play.Run(20);
	EXPECT(!IsValid(View) && Play.GetActors<AOffsetBallActor>().IsEmpty());
	EXPECT(UDetentPlayLibrary::FindComponent(Play.World, Key) == nullptr);
}

TEST(AViewOfAFieldIsWhereItWasSpawned)
{
	const FPlayLevel Level;
	const UDetentPrefabAsset* Prefab = Level.AddPrefab(AUpdraughtActor::StaticClass());
	const FPlay Play(Level);
	Play.AtTick(0, [&] { UDetentPlayLibrary::Spawn(Play.World, Prefab, DetentFixedVector(10, 20, 30), {}, 0); });
	Play.Run(2);
	EXPECT_NEAR(Play.GetActors<AUpdraughtActor>()[0]->GetActorLocation(), FVector(10, 20, 30), 1e-6);
}

TEST(AViewKeepsTheScaleThatItsPrefabWasBakedWith)
{
	const FPlayLevel Level;
	const UDetentPrefabAsset* Prefab = Level.AddPrefab(ABigBallActor::StaticClass());
	const FPlay Play(Level);
	Play.AtTick(0, [&] { UDetentPlayLibrary::Spawn(Play.World, Prefab, DetentFixedVector(0, 0, 300), {}, 0); });
	Play.Run(90);
	const UDetentBodyComponent* Body = Play.GetActors<ABigBallActor>()[0]->Body;
	EXPECT_NEAR(Body->GetComponentLocation(), FVector(400, 0, 100), 1);
	EXPECT_NEAR(Body->GetComponentTransform().GetScale3D(), FVector(2), 1e-6);
}

TEST(SpawningNeedsATickAndAListedPrefab)
{
	const FPlayLevel Level;
	const UDetentPrefabAsset* Prefab = Level.AddPrefab(AOffsetBallActor::StaticClass());
	const FPlay Play(Level);
	const auto* Unlisted = NewObject<UDetentPrefabAsset>(Play.World, "Unlisted");
	Play.AtTick(1, [&] { EXPECT_EQ(UDetentPlayLibrary::Spawn(Play.World, Unlisted, {}, {}, 0), 0); });
	Play.Run(3);
	EXPECT_LOGGED("Unlisted is not among the Prefabs");
	EXPECT_EQ(UDetentPlayLibrary::Spawn(Play.World, Prefab, {}, {}, 0), 0);
	EXPECT_LOGGED("only inside a tick");
	EXPECT(UDetentWorldNodes::GetInstances(Play.World).IsEmpty());
}

/** Player 1's press reaches the shown peer 9 ticks late, so for a while it guesses that the button is up. */
static void PressLate(const FPlay& Play)
{
	Play.Runner->LinkConditions = {};
	Play.Runner->LinkConditions.Latency = 0.15;
	Play.Runner->Settings.InputDelay = 0;
	Play.Run(90);
	Play.Press(1, 1);
}

TEST(ARollbackPastASpawnDestroysItsView)
{
	const FPlayLevel Level;
	const UDetentPrefabAsset* Prefab = Level.AddPrefab(AOffsetBallActor::StaticClass());
	const FPlay Play(Level, EDetentRunMode::SimulatedLink, 2);
	PressLate(Play);
	// The wrong guess spawns for player 0, and the truth for player 1, with the same handle.
	Play.OnTick(
		[&, Moment = Play.GetTick() + 4](FDetentTick Tick)
		{
			if (UDetentTickNodes::GetNumber(Tick) == Moment)
			{
				const int64 Cause = IsHolding(Tick, 1) ? 1 : 0;
				UDetentPlayLibrary::Spawn(Play.World, Prefab, DetentFixedVector(0, 1000 * Cause, 50), {}, Cause);
			}
		});
	Play.Run(6);
	const AOffsetBallActor* Guessed = Play.GetActors<AOffsetBallActor>()[0];
	EXPECT_NEAR(Guessed->Body->GetComponentLocation(), FVector(200, 0, 50), 1);
	Play.Run(30);
	EXPECT(!IsValid(Guessed));
	EXPECT_EQ(Play.GetActors<AOffsetBallActor>().Num(), 1);
	EXPECT_NEAR(Play.GetActors<AOffsetBallActor>()[0]->Body->GetComponentLocation(), FVector(200, 1000, 50), 1);
}

TEST(ALevelActorIsHiddenWhileItsBodyIsGone)
{
	const FPlayLevel Level;
	const UDetentBodyComponent* Crate = Level.AddCrate({0, 0, 50});
	auto* Secret = Harness::AddComponent<USceneComponent>(Crate->GetOwner(), "Secret");
	Secret->SetHiddenInGame(true);
	const FPlay Play(Level, EDetentRunMode::SimulatedLink, 2);
	PressLate(Play);
	Play.OnTick(
		[&, Moment = Play.GetTick() + 4](FDetentTick Tick)
		{
			if (UDetentTickNodes::GetNumber(Tick) == Moment && !IsHolding(Tick, 1))
			{
				UDetentBodyNodes::Remove(Play.World, Play.Find(Crate)->GetBodyHandle());
			}
		});
	Play.Run(6);
	EXPECT(Play.Find(Crate)->GetOwner()->IsHidden());
	EXPECT(!Play.Find(Level.Floor)->GetOwner()->IsHidden());
	Play.Run(30);
	EXPECT(!Play.Find(Crate)->GetOwner()->IsHidden() && Play.Find(Crate)->IsVisible());
	EXPECT(!Play.Find(Secret)->IsVisible());
}

TEST(ACorrectionFadesIn)
{
	const FPlayLevel Level;
	UDetentBodyComponent* Crate = Level.AddCrate({0, 0, 500});
	Crate->GravityScale = DetentFixed(0);
	const FPlay Play(Level, EDetentRunMode::SimulatedLink, 2);
	Play.OnTick([&](FDetentTick Tick)
		{ Play.Find(Crate)->SetLinearVelocity(DetentFixedVector(IsHolding(Tick, 1) ? 600 : 0, 0, 0)); });
	PressLate(Play);
	double LongestSimulated = 0;
	double LongestDrawn = 0;
	const auto GetSimulatedX = [&]
	{ return DetentUnits::ToUnreal(Play.Find(Crate)->GetBodyLocation().X, DetentUnits::EQuantity::Plain); };
	for (int32 Frame = 0; Frame < 60; ++Frame)
	{
		const double Simulated = GetSimulatedX();
		const double Drawn = Play.Find(Crate)->GetComponentLocation().X;
		Play.Run(1);
		LongestSimulated = FMath::Max(LongestSimulated, GetSimulatedX() - Simulated);
		LongestDrawn = FMath::Max(LongestDrawn, Play.Find(Crate)->GetComponentLocation().X - Drawn);
	}
	EXPECT(LongestSimulated > 70);
	EXPECT(LongestDrawn < LongestSimulated / 2);
	EXPECT_NEAR(Play.Find(Crate)->GetComponentLocation().X, GetSimulatedX(), 11);
}

TEST(ABodyUnderAnotherGoesItsOwnWay)
{
	const FPlayLevel Level;
	UDetentBodyComponent* Parent = Level.AddCrate({0, 0, 2000});
	auto* Child = Harness::AddComponent<UDetentBodyComponent>(Parent->GetOwner(), "Child");
	Harness::AddComponent<UDetentSphereComponent>(Parent->GetOwner(), "Sphere", Child);
	Child->SetRelativeLocation({300, 0, 0});
	Child->GravityScale = DetentFixed(0);
	const FPlay Play(Level);
	Play.AtTick(70, [&] { UDetentBodyNodes::Remove(Play.World, Play.Find(Parent)->GetBodyHandle()); });
	Play.Run(60);
	EXPECT(Play.Find(Parent)->GetComponentLocation().Z < 1600);
	EXPECT_NEAR(Play.Find(Child)->GetComponentLocation(), FVector(300, 0, 2000), 0.01);
	Play.Run(20);
	EXPECT(!Play.Find(Parent)->IsVisible() && Play.Find(Child)->IsVisible());
	EXPECT(!Play.Find(Child)->GetOwner()->IsHidden());
}
