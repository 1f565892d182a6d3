#include "NodeLists.h"

#include <fstream>

namespace NodeTests
{
void FNodeProbe::Furnish()
{
	UWorld* Level = Scene.Level;
	Get<const UObject*>() = Level;
	Get<FDetentFix128>() = Fix(1);
	Get<FDetentVec3>() = Vec(1, 1, 1);
	Get<FDetentMat3>() = UDetentMat3Nodes::Identity();
	Get<FDetentRay>() = UDetentRayNodes::Between(Vec(0, 5, 0), Vec(0, -5, 0));
	Get<FDetentRng>() = UDetentRngNodes::FromSeed(1);
	Get<FDetentShape>() = UDetentShapeNodes::CreateSphere(Level, Fix(1));
	Get<FDetentSkeleton>() = UDetentSkeletonNodes::CreateHumanoid(Level, Fix(2), Fix(70));
	FurnishWorld();
	Get<FDetentCheckpoint>() = UDetentWorldNodes::CreateCheckpoint(Level);
	Get<FDetentCheckpointRing>() = UDetentCheckpointRingNodes::Create(Level, 2);
	Get<FDetentAttachments>() = UDetentAttachmentsNodes::Create(Level);
	Get<FDetentGeometryLibrary>() = UDetentGeometryLibraryNodes::Create(Level);
	Get<FDetentSession>() = UDetentSessionNodes::Create(Level, {0}, {});
	Get<FDetentTick>() = UDetentTickNodes::Create(Level);
	Get<FDetentPacket>() = UDetentPacketNodes::Create(Level);
	Get<FDetentSimulatedLink>() = UDetentSimulatedLinkNodes::Create(Level, {});
}

void FNodeProbe::FurnishWorld()
{
	UWorld* Level = Scene.Level;
	UDetentWorldNodes::Reset(Level);
	Get<FDetentWorld>() = Scene.World;
	Get<FDetentBody>() = Scene.AddCube({});
	Get<FDetentCollider>() = UDetentBodyNodes::GetColliders(Level, Get<FDetentBody>())[0];
	Get<TArray<FDetentBody>>() = {Get<FDetentBody>()};
	Get<FDetentJointDef>() = UDetentWorldNodes::GetJointDefAt(
		Level, EDetentJointType::Hinge, Get<FDetentBody>(), Scene.AddCube(Vec(3, 0, 0)), {}, Vec(0, 1, 0));
	Get<FDetentJoint>() = UDetentWorldNodes::CreateJoint(Level, Get<FDetentJointDef>());
	Get<FDetentField>() = UDetentWorldNodes::CreateField(Level, {});
	Get<FDetentCharacter>() = UDetentWorldNodes::CreateCharacter(Level, {});
	Get<FDetentVehicle>() =
		UDetentWorldNodes::CreateCar(Level, Scene.AddBox(Vec(9, 0, 0), Vec(1, 1, 2), 1200), Vec(0, 0, 1), Vec(0, 1, 0));
	Get<FDetentRagdoll>() = UDetentWorldNodes::CreateRagdoll(Level, Get<FDetentSkeleton>(), {});
	Get<FDetentClip>() = UDetentWorldNodes::CreateClip(Level, {FDetentKeyframe()}, {});
}

void FNodeProbe::Judge(const char* Function)
{
	Called.insert(Function);
	// The library may dislike a value, but never how the node passes it.
	const FString Log = Harness::GetLog();
	for (const char* Complaint : {"null", "aligned", "out_size", "element_size", ".size", "too short"})
	{
		Harness::Expect(!Log.Contains(Complaint), TCHAR_TO_UTF8(*Log), __FILE__, __LINE__);
	}
	const int32 Errors = Harness::TakeLogged(" (Detent ");
	Harness::Expect(Errors <= 1, TCHAR_TO_UTF8(*Log), __FILE__, __LINE__);
	if (Errors == 0)
	{
		Succeeded.insert(Function);
	}
}

static std::set<std::string> ReadFunctionsOfTheHeader()
{
	const std::string Start = "DetentStatus detent_";
	std::set<std::string> Functions;
	std::ifstream Header("include/detent.h");
	for (std::string Line; std::getline(Header, Line);)
	{
		if (Line.starts_with(Start))
		{
			Functions.insert(Line.substr(Start.size(), Line.find('(') - Start.size()));
		}
	}
	return Functions;
}

// Only detent_last_error_message has none. It returns no status, and what it says goes to the log.
TEST(NodesCoverEveryFunctionOfTheHeader)
{
	FNodeProbe Probe;
	ProbeEveryNode(Probe);
	EXPECT(Probe.Called.size() > 500);
	EXPECT(Probe.Called == ReadFunctionsOfTheHeader());
	// The library refuses the rest, which need a file, a socket, or other values than these.
	EXPECT(Probe.Succeeded.size() * 4 > Probe.Called.size() * 3);
}

TEST(NodesDefinitionsStartWithTheLibrarysDefaults)
{
	ExpectEveryDefault();
	EXPECT_EQ(FDetentSettings().TickRate, 60);
	EXPECT_EQ(FDetentQueryFilter().Mask, -1);
	EXPECT(FDetentPose() == UDetentPoseNodes::Identity());
}
} // namespace NodeTests
