// The story that every SDK plays, told with nodes alone. sdk-cpp/examples/story.cpp explains its parts.

#include "NodeLevel.h"

#include <fstream>
#include <sstream>

namespace NodeTests
{
class FStory : FNodeLevel
{
public:
	FStory(const FDetentSettings& Settings, FString& OutText) : FNodeLevel(Settings), Text(OutText)
	{
		FDetentBodyDef Def;
		Def.BodyType = EDetentBodyType::Static;
		Ground = Add(Def, UDetentShapeNodes::CreatePlane(Level, Up));
		const TArray<FDetentVec3> Corners = {Vec(1, 0, -3), Vec(1, 0, 3), Vec(6, 1, 3), Vec(6, 1, -3)};
		const TArray<FDetentTriangle> Ramp = {FDetentTriangle({0, 1, 2}), FDetentTriangle({0, 2, 3})};
		UDetentBodyNodes::CreateCollider(Level, Ground, UDetentShapeNodes::CreateMesh(Level, Corners, Ramp), {});
	}

	void PlayRollback()
	{
		const FDetentBody TopCrate = AddCrates();
		AddWreckingBall();
		UDetentWorldNodes::StepMany(Level, 30);
		const FDetentCheckpoint Checkpoint = UDetentWorldNodes::CreateCheckpoint(Level);
		AddIntruder();
		UDetentWorldNodes::StepMany(Level, 30);
		PrintChecksum("detour");

		UDetentWorldNodes::RestoreCheckpoint(Level, Checkpoint);
		const FDetentVec3 Impulse = UDetentVec3Nodes::MulScalar(UDetentWorldNodes::RandomUnitVector(Level), Fix(2000));
		UDetentBodyNodes::ApplyImpulse(Level, TopCrate, Impulse);
		UDetentWorldNodes::StepMany(Level, 120);
		Print("height", UDetentBodyNodes::GetPose(Level, TopCrate).Position.Y);
		PrintChecksum("checksum");
	}

	void PlayPlayground()
	{
		const FDetentJoint Door = AddDoor();
		const FDetentJoint Lift = AddLift();
		const FDetentBody Lamp = AddLamp();
		const FDetentCharacter Walker = AddWalker();
		const FDetentVehicle Car = AddCar();
		const FDetentRagdoll Dancer = AddDancer();
		UDetentWorldNodes::StepMany(Level, 59);
		UDetentBodyNodes::ApplyImpulse(Level, Lamp, Vec(0, -100, 0));
		UDetentWorldNodes::Step(Level);

		for (const FDetentEvent& Event : UDetentWorldNodes::GetEvents(Level))
		{
			if (Event.EventType == EDetentEventType::JointBreak)
			{
				Print("broken", UDetentFix128Nodes::FromInt(UDetentJointNodes::GetUserData(Level, Event.Joint)));
			}
		}
		Print("door", UDetentJointNodes::GetState(Level, Door).Position);
		Print("lift", UDetentJointNodes::GetState(Level, Lift).Travel.X);
		Print("walker", UDetentCharacterNodes::GetState(Level, Walker).Position.X);
		Print("car", UDetentVehicleNodes::GetState(Level, Car).Speed);
		Print("dancer", UDetentRagdollNodes::GetPose(Level, Dancer, EDetentPoseSpace::Local)[Head].Rotation.Y);
		PrintChecksum("checksum");
	}

private:
	static constexpr int32 Head = static_cast<int32>(EDetentHumanoidBone::Head);

	void Print(const FString& Name, FDetentFix128 Value)
	{
		Text += Name + " " + UDetentFix128Nodes::Format(Value) + "\n";
	}

	void PrintChecksum(const FString& Name)
	{
		Text += Name + " " + UDetentMathsLibrary::FormatHash(UDetentWorldNodes::GetChecksum(Level)) + "\n";
	}

	FDetentBody AddCrates()
	{
		const FDetentShape Cube = UDetentShapeNodes::CreateBox(Level, {Half, Half, Half});
		FDetentColliderDef Collider;
		Collider.Friction = Fix("0.4");
		FDetentBody Crate;
		for (int32 Storey = 0; Storey < 5; ++Storey)
		{
			FDetentBodyDef Def;
			Def.Position.Y = UDetentFix128Nodes::Add(Fix(Storey), Half);
			Def.Rotation = UDetentQuatNodes::FromAxisAngle(Up, UDetentFix128Nodes::FromRatio(Storey, 10));
			Crate = Add(Def, Cube, Collider);
		}
		return Crate;
	}

	void AddWreckingBall()
	{
		FDetentBodyDef Def;
		Def.Position = Vec(-5, 7, 0);
		Def.bHasMass = true;
		Def.Mass = Fix(3000);
		FDetentJointDef Joint;
		Joint.BodyA = Ground;
		Joint.AnchorA = Vec(-1, 7, 0);
		Joint.BodyB = Add(Def, UDetentShapeNodes::CreateSphere(Level, Fix("0.8")));
		Joint.AnchorB = Vec(4, 0, 0);
		UDetentWorldNodes::CreateJoint(Level, Joint);
	}

	void AddIntruder()
	{
		FDetentBodyDef Def;
		Def.Position = Vec(0, 1, 3);
		Def.Velocity = Vec(0, 0, -10);
		// As the editor makes a mask of the boxes that are ticked.
		for (const EDetentAxisLocks Lock :
			{EDetentAxisLocks::AngularX, EDetentAxisLocks::AngularY, EDetentAxisLocks::AngularZ})
		{
			Def.Locks |= 1 << static_cast<int32>(Lock);
		}
		Def.UserData = 42;
		Add(Def, UDetentShapeNodes::CreateCapsule(Level, Half, Half));
	}

	FDetentJointDef HangCube(EDetentJointType Type, int32 X, const FDetentVec3& Point)
	{
		return UDetentWorldNodes::GetJointDefAt(Level, Type, Ground, AddCube(Vec(X, 3, 10)), Point, Up);
	}

	FDetentJoint AddDoor()
	{
		FDetentJointDef Def = HangCube(EDetentJointType::Hinge, 0, Vec(-1, 3, 10));
		Def.bHasLimits = true;
		Def.Limits = UDetentJointLimitsNodes::Hard(Fix(0), Fix(1));
		const FDetentJoint Hinge = UDetentWorldNodes::CreateJoint(Level, Def);
		UDetentJointNodes::SetMotor(Level, Hinge, UDetentMotorNodes::FromVelocity(Fix(2), Fix(200)));
		return Hinge;
	}

	FDetentJoint AddLift()
	{
		FDetentJointDef Def = HangCube(EDetentJointType::SixAxis, 5, Vec(5, 3, 10));
		Def.LinearX.Motor =
			UDetentMotorNodes::FromPosition(Fix(2), UDetentSpringNodes::FromFrequency(Fix(3), Fix(1)), Fix(5000));
		Def.AngularX = UDetentJointAxisNodes::Limited(Fix("-0.5"), Half);
		Def.LinearY = Def.LinearZ = Def.AngularY = Def.AngularZ = UDetentJointAxisNodes::Locked();
		return UDetentWorldNodes::CreateJoint(Level, Def);
	}

	FDetentBody AddLamp()
	{
		FDetentJointDef Def = HangCube(EDetentJointType::Fixed, 10, Vec(10, 4, 10));
		Def.bHasBreakForce = true;
		Def.BreakForce = Fix(1000);
		Def.UserData = 9;
		UDetentWorldNodes::CreateJoint(Level, Def);
		return Def.BodyB;
	}

	FDetentCharacter AddWalker()
	{
		const FDetentCharacter Walker = UDetentWorldNodes::CreateCharacter(Level, {});
		FDetentCharacterInput Input;
		Input.Movement = Vec(1, 0, 0);
		UDetentCharacterNodes::SetInput(Level, Walker, Input);
		return Walker;
	}

	FDetentVehicle AddCar()
	{
		const FDetentBody Chassis = AddBox(Vec(-10, 1, 0), {Fix(1), Half, Fix(2)}, 1200);
		const FDetentVehicle Car = UDetentWorldNodes::CreateCar(Level, Chassis, Vec(0, 0, 1), Up);
		FDetentVehicleInput Input;
		Input.Throttle = Fix(1);
		Input.Steering = Half;
		UDetentVehicleNodes::SetInput(Level, Car, Input);
		return Car;
	}

	FDetentRagdoll AddDancer()
	{
		FDetentRagdollDef Def;
		Def.Position = Vec(0, 0, -10);
		const FDetentSkeleton Skeleton = UDetentSkeletonNodes::CreateHumanoid(Level, Fix("1.75"), Fix(70));
		const FDetentRagdoll Dancer = UDetentWorldNodes::CreateRagdoll(Level, Skeleton, Def);
		FDetentKeyframe Ahead;
		Ahead.Bone = Head;
		FDetentKeyframe Turned = Ahead;
		Turned.Time = Fix(1);
		Turned.Rotation = UDetentQuatNodes::FromAxisAngle(Up, Half);
		FDetentClipDef Clip;
		Clip.Duration = Fix(2);
		Clip.bLooping = true;
		FDetentClipLayer Layer;
		Layer.Clip = UDetentWorldNodes::CreateClip(Level, {Ahead, Turned}, Clip);
		UDetentRagdollNodes::SetLayers(Level, Dancer, {Layer});
		UDetentRagdollNodes::SetBlend(Level, Dancer, Fix(1));
		return Dancer;
	}

	const FDetentVec3 Up = Vec(0, 1, 0);
	const FDetentFix128 Half = Fix("0.5");
	FDetentBody Ground;
	FString& Text;
};

TEST(NodesTellTheStory)
{
	FString Text;
	FDetentSettings Seeded;
	Seeded.Seed = 7;
	FStory(Seeded, Text).PlayRollback();
	for (const EDetentSolverType Solver : {EDetentSolverType::Tgs, EDetentSolverType::Xpbd})
	{
		FDetentSettings Settings;
		Settings.Solver = Solver;
		Text += Solver == EDetentSolverType::Tgs ? "solver tgs\n" : "solver xpbd\n";
		FStory(Settings, Text).PlayPlayground();
	}
	std::ostringstream Expected;
	Expected << std::ifstream("conformance/story.txt").rdbuf();
	EXPECT_EQ(Text, FString(Expected.str().c_str()));
}
} // namespace NodeTests
