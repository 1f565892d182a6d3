#include "Components/DetentJointComponents.h"
#include "PlayLevel.h"

/** Keeps what a delegate is called with. */
struct FHeard : TArray<FDetentViewEvent>
{
	FHeard(const FPlay& Play, FDetentViewEventSignature& Delegate)
	{
		Delegate.StandInBind(Play.Runner, [this](const FDetentViewEvent& Event) { Add(Event); });
	}
};

TEST(ALandingReachesViewsOnceAndTicksEachTime)
{
	const FPlayLevel Level;
	const UDetentBodyComponent* Crate = Level.AddCrate({0, 0, 50 + 490});
	const FPlay Play(Level, EDetentRunMode::SyncTest);
	UDetentBoxComponent* Box = Play.Find(Crate)->GetOwner()->FindComponentByClass<UDetentBoxComponent>();
	const FHeard ByBody(Play, Play.Find(Crate)->OnContactBegin);
	const FHeard ByBox(Play, Box->OnContactBegin);
	const FHeard ByFloor(Play, Play.Find(Level.Floor)->OnContactBegin);
	int32 InTicks = 0;
	Play.Runner->OnTickEvent.StandInBind(Play.Runner,
		[&](FDetentTick, const FDetentEvent& Event, const FDetentKeyPair& Keys)
		{
			if (Event.EventType == EDetentEventType::ContactBegin)
			{
				++InTicks;
				EXPECT_EQ(Keys.BodyA ^ Keys.BodyB, Crate->Id ^ Level.Floor->Id);
				EXPECT_EQ(Keys.ColliderA ^ Keys.ColliderB, Box->Id ^ Level.Floor->Id);
			}
		});
	Play.Run(90);

	// The sync test simulates a tick once, and then in each of the next 7 frames.
	EXPECT_EQ(InTicks, 8);
	EXPECT(ByBody.Num() == 1 && ByBox.Num() == 1 && ByFloor.Num() == 1);
	EXPECT(ByBody[0].Component == Box && ByBody[0].OtherComponent == Play.Find(Level.Floor));
	EXPECT(ByFloor[0].OtherActor == Box->GetOwner() && ByFloor[0].OtherKey == Crate->Id);
	EXPECT_NEAR(ByBody[0].Normal, FVector::UpVector, 1e-3);
	EXPECT_NEAR(ByFloor[0].Normal, FVector::DownVector, 1e-3);
	EXPECT_NEAR(ByBody[0].Location.Z, 0, 10);
	EXPECT_NEAR(ByBody[0].ClosingSpeed, 980, 20);
}

TEST(TriggersTellOfEnteringAndLeaving)
{
	const FPlayLevel Level;
	const UDetentBodyComponent* Crate = Level.AddCrate({0, 0, 800});
	auto* Trigger = Harness::AddComponent<UDetentSphereComponent>(Level.Editor->SpawnActor<AActor>(), "Trigger");
	Trigger->bIsTrigger = true;
	Trigger->SetRelativeLocation({0, 0, 500});
	const FPlay Play(Level);
	const FHeard Entered(Play, Play.Find(Trigger)->OnTriggerEnter);
	const FHeard Left(Play, Play.Find(Crate)->OnTriggerExit);
	Play.Run(45);
	EXPECT(Entered.Num() == 1 && Left.IsEmpty());
	EXPECT(Entered[0].OtherActor == Play.Find(Crate)->GetOwner());
	Play.Run(60);
	EXPECT(Entered.Num() == 1 && Left.Num() == 1 && Left[0].OtherComponent == Play.Find(Trigger));
}

TEST(ABrokenJointTellsItselfAndItsBody)
{
	const FPlayLevel Level;
	const UDetentBodyComponent* Crate = Level.AddCrate({0, 0, 500});
	auto* Joint = Harness::AddComponent<UDetentFixedJointComponent>(Crate->GetOwner(), "Joint");
	Joint->bLinearBreakable = true;
	// The crate weighs 980,000.
	Joint->LinearBreakThreshold = DetentFixed(500000);
	const FPlay Play(Level);
	const FHeard ByJoint(Play, Play.Find(Joint)->OnJointBreak);
	const FHeard ByBody(Play, Play.Find(Crate)->OnJointBreak);
	Play.Run(30);
	EXPECT_EQ(ByJoint.Num(), 1);
	EXPECT_EQ(ByBody.Num(), 1);
	EXPECT(ByBody[0].Component == Play.Find(Joint) && ByBody[0].OtherComponent == nullptr);
}

TEST(AViewHearsOfTheHitThatDespawnsIt)
{
	const FPlayLevel Level;
	const UDetentPrefabAsset* Prefab = Level.AddPrefab(AOffsetBallActor::StaticClass());
	const FPlay Play(Level);
	int64 Instance = 0;
	Play.AtTick(
		0, [&] { Instance = UDetentPlayLibrary::Spawn(Play.World, Prefab, DetentFixedVector(0, 0, 100), {}, 0); });
	Play.Runner->OnTickEvent.StandInBind(Play.Runner,
		[&](FDetentTick, const FDetentEvent&, const FDetentKeyPair&)
		{ UDetentPlayLibrary::Despawn(Play.World, Instance); });
	Play.Run(2);
	const AOffsetBallActor* View = Play.GetActors<AOffsetBallActor>()[0];
	const FHeard ByBall(Play, View->Body->OnContactBegin);
	const FHeard Ended(Play, Play.Find(Level.Floor)->OnContactEnd);
	Play.Run(60);
	EXPECT(!IsValid(View));
	EXPECT_EQ(ByBall.Num(), 1);
	EXPECT(Ended.Num() == 1 && Ended[0].OtherKey == View->KeyAtBeginPlay && Ended[0].OtherActor == nullptr);
}

TEST(AWronglyGuessedEffectIsCancelled)
{
	const FPlay Play(FPlayLevel(), EDetentRunMode::SimulatedLink, 2);
	Play.Runner->LinkConditions.Latency = 0.15;
	Play.Runner->Settings.InputDelay = 0;
	Play.Run(120);
	Play.Press(1, 1);
	Play.OnTick(
		[Moment = Play.GetTick() + 5](FDetentTick Tick)
		{
			FDetentGameEvent Event;
			Event.EventType = IsHolding(Tick, 1) ? 2 : 1;
			if (UDetentTickNodes::GetNumber(Tick) == Moment)
			{
				UDetentTickNodes::Emit(Tick, Event, {});
			}
		});
	TArray<EDetentEffectStatus> News[3];
	Play.Runner->OnEffect.StandInBind(Play.Runner,
		[&](const FDetentEffect& Effect, const FDetentKeyPair&) { News[Effect.GameEventType].Add(Effect.Status); });
	Play.Run(60);
	EXPECT(News[1] == TArray{EDetentEffectStatus::Predicted, EDetentEffectStatus::Cancelled});
	EXPECT(News[2] == TArray{EDetentEffectStatus::Predicted, EDetentEffectStatus::Confirmed});
}

TEST(AnEffectMayRestartTheRunner)
{
	const FPlayLevel Level;
	Level.AddCrate({0, 0, 60});
	Level.AddCrate({300, 0, 60});
	const FPlay Play(Level);
	int32 RestartCount = 0;
	Play.Runner->OnEffect.StandInBind(Play.Runner,
		[&](const FDetentEffect&, const FDetentKeyPair&) { RestartCount += Play.Runner->Start() ? 1 : 0; });
	Play.Run(12);
	EXPECT_EQ(RestartCount, 1);
	EXPECT(Play.GetTick() < 5);
}
