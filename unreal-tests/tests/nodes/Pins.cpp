// What nodes do with their pins: errors, ranges, lists, optional results, and the level's world and resources.

#include "NodeLevel.h"

namespace NodeTests
{
TEST(NodesLogTheirNameAndTheCause)
{
	const FNodeLevel Scene;
	const AActor* Caller = Scene.Level->SpawnActor<AActor>();
	EXPECT(UDetentShapeNodes::CreateSphere(Caller, Fix(-1)) == FDetentShape());
	EXPECT_EQ(Harness::TakeLogged("Create Sphere (Detent Shape) in " + Caller->GetName() + ": radius"), 1);

	EXPECT(UDetentFix128Nodes::Div(Fix(1), Fix(0)) == Fix(0));
	EXPECT_LOGGED("Div (Detent Fix128): ");
	EXPECT(Fix("1,5 %s é") == Fix(0));
	EXPECT_LOGGED("Parse (Detent Fix128): ");

	const FDetentBody Body = Scene.AddCube(Vec(1, 2, 3));
	EXPECT(UDetentBodyNodes::Remove(Caller, Body));
	EXPECT(!UDetentBodyNodes::IsValid(Caller, Body));
	EXPECT(UDetentBodyNodes::GetPose(Caller, Body) == FDetentPose());
	EXPECT_LOGGED("Get Pose (Detent Body)");
	EXPECT(UDetentBodyNodes::GetColliders(Caller, Body).IsEmpty());
	EXPECT_LOGGED("Get Colliders (Detent Body)");
	EXPECT(!UDetentBodyNodes::Wake(Caller, Body));
	EXPECT_LOGGED("Wake (Detent Body)");
}

TEST(NodesRefuseNegativeCounts)
{
	const FNodeLevel Scene;
	UDetentWorldNodes::StepMany(Scene.Level, -1);
	EXPECT_LOGGED("Ticks must not be negative, but is -1");
	EXPECT_EQ(UDetentWorldNodes::GetTick(Scene.Level), 0);

	FDetentSettings Settings;
	Settings.Substeps = -4;
	EXPECT(!UDetentWorldNodes::SetSettings(Scene.Level, Settings));
	EXPECT_LOGGED("Settings.Substeps must not be negative, but is -4");

	FDetentTriangle Triangle;
	Triangle.C = -2;
	UDetentShapeNodes::CreateMesh(Scene.Level, {Vec(0, 0, 0), Vec(1, 0, 0), Vec(0, 0, 1)}, {Triangle});
	EXPECT_LOGGED("Triangles.C must not be negative");
	UDetentSessionNodes::Create(Scene.Level, {0, -1}, {});
	EXPECT_LOGGED("PlayerPeers must not be negative");
	UDetentCheckpointRingNodes::Contains(UDetentCheckpointRingNodes::Create(Scene.Level, 2), MIN_int64);
	EXPECT_LOGGED("Tick must not be negative");
}

TEST(NodesKeepTheBitsOfKeysAndUnknownEnums)
{
	const FNodeLevel Scene;
	FDetentBodyDef Def;
	Def.UserData = MIN_int64 + 5;
	const FDetentBody Body = UDetentWorldNodes::CreateBody(Scene.Level, Def);
	EXPECT(UDetentWorldNodes::FindBody(Scene.Level, Def.UserData) == Body);
	EXPECT(UDetentWorldNodes::GetBodyUserData(Scene.Level, {Body}) == TArray<int64>{Def.UserData});

	DetentEvent Event = {};
	Event.event_type = 200;
	EXPECT_EQ(FDetentEvent(Event).ToNative().event_type, 200U);
	Event.event_type = 256;
	EXPECT_EQ(static_cast<int32>(FDetentEvent(Event).EventType), 255);
	Def.BodyType = static_cast<EDetentBodyType>(9);
	UDetentWorldNodes::CreateBody(Scene.Level, Def);
	EXPECT_LOGGED("body_type");
}

TEST(NodesGiveListsOfAnyLength)
{
	const FNodeLevel Scene;
	EXPECT(UDetentWorldNodes::GetBodies(Scene.Level).IsEmpty());
	// More than a query makes room for.
	TArray<FDetentBody> Row;
	for (int32 Index = 0; Index < 50; ++Index)
	{
		Row.Add(Scene.AddCube(Vec(2 * Index, 0, 0)));
	}
	EXPECT(UDetentWorldNodes::GetBodies(Scene.Level) == Row);
	const FDetentRay Ray = UDetentRayNodes::Between(Vec(-1, 0, 0), Vec(200, 0, 0));
	const TArray<FDetentHit> Hits = UDetentWorldNodes::CastRayAll(Scene.Level, Ray, {}, {Row[0]});
	EXPECT_EQ(Hits.Num(), 49);
	EXPECT(Hits[0].Body == Row[1] && Hits.Last().Body == Row.Last());
	EXPECT(UDetentWorldNodes::GetBodyPoses(Scene.Level, Row)[49].Position == Vec(98, 0, 0));

	const FDetentWorld Copy = UDetentWorldNodes::Create(Scene.Level, {});
	EXPECT(UDetentWorldNodes::DescribeDifferences(Scene.Level, Copy).Len() > 128);
	EXPECT(UDetentWorldNodes::LoadSnapshot(Scene.Level, UDetentWorldNodes::SaveSnapshot(Scene.Level), Copy));
	EXPECT_EQ(UDetentWorldNodes::DescribeDifferences(Scene.Level, Copy), FString());
	EXPECT_EQ(UDetentWorldNodes::GetLawId(Scene.Level).Bytes.Num(), 32);
}

TEST(NodesClearWhatIsNotFound)
{
	const FNodeLevel Scene;
	const FDetentBody Cube = Scene.AddCube({});
	const FDetentRay Down = UDetentRayNodes::Between(Vec(0, 5, 0), Vec(0, -5, 0));
	FDetentHit Hit;
	EXPECT(UDetentWorldNodes::CastRay(Scene.Level, Down, {}, {}, Hit));
	EXPECT(Hit.bIsHit && Hit.Body == Cube);
	EXPECT_NEAR(UDetentFix128Nodes::ToDouble(Hit.Distance), 4.5, 1e-6);
	EXPECT(!UDetentWorldNodes::CastRay(Scene.Level, Down, {}, {Cube}, Hit));
	EXPECT(!Hit.bIsHit && Hit.Body == FDetentBody());
}

TEST(NodesChangeTheRunnersWorldOnlyInATick)
{
	const FNodeLevel Scene;
	const FDetentBody Cube = Scene.AddCube({});
	Scene.SetInTick(false);
	const int64 Checksum = UDetentWorldNodes::GetChecksum(Scene.Level);
	EXPECT(!UDetentBodyNodes::ApplyImpulse(Scene.Level, Cube, Vec(10, 0, 0)));
	EXPECT(!UDetentBodyNodes::ApplyImpulse(Scene.Level, Cube, Vec(10, 0, 0), Scene.World));
	UDetentWorldNodes::RandomU32(Scene.Level);
	EXPECT_EQ(Harness::TakeLogged("only inside a tick"), 3);
	EXPECT(!UDetentWorldNodes::Destroy(Scene.Level, Scene.World));
	EXPECT_LOGGED("this world is the runner's");
	EXPECT(UDetentWorldNodes::SetSimd(Scene.Level, false));
	EXPECT_EQ(UDetentWorldNodes::GetChecksum(Scene.Level), Checksum);

	const FDetentWorld Own = UDetentWorldNodes::Create(Scene.Level, {});
	UDetentWorldNodes::Step(Scene.Level, Own);
	EXPECT_EQ(UDetentWorldNodes::GetTick(Scene.Level, Own), 1);

	Scene.SetInTick(true);
	EXPECT(UDetentBodyNodes::ApplyImpulse(Scene.Level, Cube, Vec(10, 0, 0)));
	EXPECT_NEAR(UDetentFix128Nodes::ToDouble(UDetentBodyNodes::GetVelocity(Scene.Level, Cube).X), 1, 1e-6);
}

TEST(NodesFindTheWorldOfTheirOwnLevel)
{
	const FNodeLevel First;
	const FNodeLevel Second;
	const FDetentBody Cube = First.AddCube({});
	EXPECT_EQ(UDetentWorldNodes::GetBodyCount(First.Level), 1);
	EXPECT_EQ(UDetentWorldNodes::GetBodyCount(Second.Level), 0);
	EXPECT_EQ(UDetentWorldNodes::GetBodyCount(nullptr, First.World), 1);

	const UWorld* Empty = Harness::CreateEditorWorld();
	EXPECT(!UDetentBodyNodes::IsValid(Empty, Cube));
	UDetentWorldNodes::GetBodyCount(Empty);
	UDetentWorldNodes::Step(nullptr);
	EXPECT_EQ(Harness::TakeLogged("there is no world"), 2);
}

TEST(NodesResourcesEndWithTheirLevel)
{
	const FNodeLevel Ending;
	const FNodeLevel Staying;
	const FDetentShape Forgotten = UDetentShapeNodes::CreateSphere(Ending.Level, Fix(1));
	const FDetentShape Destroyed = UDetentShapeNodes::CreateSphere(Ending.Level, Fix(1));
	const FDetentShape Other = UDetentShapeNodes::CreateSphere(Staying.Level, Fix(1));
	EXPECT(UDetentShapeNodes::Destroy(Ending.Level, Destroyed));
	EXPECT(UDetentShapeNodes::IsValid(Forgotten) && !UDetentShapeNodes::IsValid(Destroyed));
	Harness::EndPlay(Ending.Level);
	EXPECT(!UDetentShapeNodes::IsValid(Forgotten) && !UDetentWorldNodes::IsValid(Ending.World));
	EXPECT(UDetentShapeNodes::IsValid(Other) && UDetentWorldNodes::IsValid(Staying.World));
}

TEST(NodesCompareAndPrint)
{
	const FDetentFix128 Minus = Fix("-0.25");
	const FDetentFix128 Plus = Fix(" 0.75 ");
	EXPECT(UDetentMathsLibrary::Less(Minus, Plus) && !UDetentMathsLibrary::Less(Minus, Minus));
	EXPECT(UDetentMathsLibrary::LessOrEqual(Minus, Minus) && !UDetentMathsLibrary::LessOrEqual(Plus, Minus));
	EXPECT(UDetentMathsLibrary::Greater(Plus, Fix("0.25")) && !UDetentMathsLibrary::Greater(Plus, Plus));
	EXPECT(UDetentMathsLibrary::GreaterOrEqual(Plus, Plus) && !UDetentMathsLibrary::GreaterOrEqual(Minus, Plus));
	EXPECT(UDetentFix128Nodes::NotEqual(Minus, Plus) && UDetentVec3Nodes::Equal(Vec(1, 2, 3), Vec(1, 2, 3)));
	EXPECT_EQ(UDetentMathsLibrary::Vec3ToString({Minus, Plus, Fix(2)}), FString("X=-0.250 Y=0.750 Z=2.000"));
}
} // namespace NodeTests
