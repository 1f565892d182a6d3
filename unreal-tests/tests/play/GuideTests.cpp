// The game of docs/unreal.md, node for node.

#include "Blueprint/DetentStructBytes.h"
#include "Example/DetentExampleActors.h"
#include "Generated/DetentMathsNodes.h"
#include "GuideScore.h"
#include "PlayLevel.h"

struct FMarbleLevel : FPlayLevel
{
	FMarbleLevel()
		: Marble(Harness::AddComponent<UDetentBodyComponent>(Editor->SpawnActor<AActor>(), "Marble")),
		  Goal(Harness::AddComponent<UDetentBoxComponent>(Editor->SpawnActor<AActor>(), "Goal")),
		  Prize(AddPrefab(ADetentExampleBallActor::StaticClass()))
	{
		Harness::AddComponent<UDetentSphereComponent>(Marble->GetOwner(), "Sphere");
		Marble->SetRelativeLocation({0, 0, 50});
		Goal->bIsTrigger = true;
		Goal->SetRelativeLocation({300, 0, 50});
	}

	static FGuideScore GetScore(const FPlay& Play)
	{
		FGuideScore Score;
		FString Error;
		DetentStructBytes::Read(FGuideScore::StaticStruct(), &Score, UDetentWorldNodes::GetGameData(Play.World), Error);
		return Score;
	}

	void Roll(const FPlay& Play, FDetentTick Tick) const
	{
		if (UDetentTickNodes::IsPresent(Tick, 0))
		{
			const FDetentVec3 Way = UDetentPlayLibrary::GetMoveDirection(UDetentTickNodes::GetStandardInput(Tick, 0));
			Play.Find(Marble)->AddForce(UDetentVec3Nodes::MulScalar(Way, DetentFixed(500000)));
		}
	}

	void CountGoal(const FPlay& Play, const FDetentEvent& Event, const FDetentKeyPair& Keys) const
	{
		const int64 Key = Play.Find(Goal)->GetKey();
		if (Event.EventType == EDetentEventType::TriggerEnter && (Key == Keys.ColliderA || Key == Keys.ColliderB))
		{
			FGuideScore Score = GetScore(Play);
			++Score.Goals;
			TArray<uint8> Bytes;
			FString Error;
			DetentStructBytes::Write(FGuideScore::StaticStruct(), &Score, Bytes, Error);
			UDetentWorldNodes::SetGameData(Play.World, Bytes);
			UDetentPlayLibrary::Spawn(Play.World, Prize, DetentFixedVector(500, 500, 300), {}, Keys.BodyB);
		}
	}

	UDetentBodyComponent* Marble;
	UDetentBoxComponent* Goal;
	UDetentPrefabAsset* Prize;
};

TEST(ATriggerReportsTheFloorOnlyIfAskedTo)
{
	const FMarbleLevel Level;
	for (const bool bIgnoreStatic : {true, false})
	{
		Level.Goal->bIgnoreStatic = bIgnoreStatic;
		const FPlay Play(Level);
		int32 Count = 0;
		Play.Find(Level.Goal)->OnTriggerEnter.StandInBind(Play.Runner, [&Count](const FDetentViewEvent&) { ++Count; });
		Play.Run(5);
		EXPECT_EQ(Count, bIgnoreStatic ? 0 : 1);
	}
}

TEST(TheGuidesMarbleScoresOnceInEveryMode)
{
	const FMarbleLevel Level;
	for (const auto Mode : {EDetentRunMode::Offline, EDetentRunMode::SyncTest, EDetentRunMode::SimulatedLink})
	{
		const FPlay Play(Level, Mode, 2);
		Play.OnTick([&](FDetentTick Tick) { Level.Roll(Play, Tick); });
		Play.Runner->OnTickEvent.StandInBind(Play.Runner,
			[&](FDetentTick, const FDetentEvent& Event, const FDetentKeyPair& Keys)
			{ Level.CountGoal(Play, Event, Keys); });
		for (int32 Frame = 0; Frame < 120; ++Frame)
		{
			for (const int32 Player : Play.Runner->GetLocalPlayers())
			{
				Play.Runner->SetInput(Player, {0, 1}, FRotator::ZeroRotator, 0);
			}
			Play.Run(1);
		}
		EXPECT_EQ(FMarbleLevel::GetScore(Play).Goals, 1);
		EXPECT_EQ(Play.GetActors<ADetentExampleBallActor>().Num(), 1);
	}
}
