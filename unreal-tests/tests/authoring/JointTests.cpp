// Each joint, and a ragdoll, against a known answer in cm and degrees.

#include "Components/DetentRagdollComponent.h"
#include "Components/PoseableMeshComponent.h"
#include "Engine/SkeletalMesh.h"
#include "Stage.h"

namespace Authoring
{
static void DriveAt(FDetentMotorSettings& Motor, int64 Velocity)
{
	Motor.Mode = EDetentMotorMode::Velocity;
	Motor.Velocity = DetentFixed(Velocity);
}

TEST(AHingeDrivenForwardGainsYaw)
{
	FStage Stage;
	auto* Door = Stage.PlaceBody("Door", {100, 0, 0});
	auto* Hinge = FStage::Attach<UDetentHingeJointComponent>(Door, "Hinge", {-100, 0, 0});
	DriveAt(Hinge->Motor, 30);
	Hinge->Limits.bEnabled = true;
	Stage.Play();
	Stage.Run(60);
	EXPECT_NEAR(Stage.GetRotation(Door).Yaw, 30, 0.5);
	EXPECT_NEAR(Stage.GetLocation(Door), FRotator(0, 30, 0).Vector() * 100, 1);
	EXPECT_NEAR(Stage.Playing(Door)->GetOwner()->GetActorRotation().Yaw, 29.75, 0.6);
	auto* Playing = Stage.Playing(Hinge);
	EXPECT_NEAR(Plain(Playing->GetJointSpeed()), 30, 0.1);
	EXPECT_NEAR(Plain(Playing->GetJointForce()).Z, 9800, 10);
	Stage.Run(60);
	EXPECT_NEAR(Plain(Playing->GetJointPosition()), 45, 0.2);

	const FDetentFix128 Strong = DetentFixed(100000000);
	Stage.Run(120, [&] { EXPECT(Playing->SetMotorPosition(DetentFixed(-20), DetentFixed(3), Strong)); });
	EXPECT_NEAR(Stage.GetRotation(Door).Yaw, -20, 0.2);
	Stage.Run(120,
		[&]
		{
			EXPECT(Playing->SetLimits(DetentFixed(-90), DetentFixed(0)));
			EXPECT(Playing->SetMotorVelocity(DetentFixed(-90), Strong));
		});
	EXPECT_NEAR(Stage.GetRotation(Door).Yaw, -90, 0.2);
}

TEST(AMotorsTorqueGivesTheKnownSpin)
{
	FStage Stage;
	auto* Wheel = Stage.PlaceBody("Wheel");
	Wheel->bOverrideInertia = true;
	auto* Hinge = FStage::Attach<UDetentHingeJointComponent>(Wheel, "Hinge");
	DriveAt(Hinge->Motor, 10000);
	Hinge->Motor.bLimitForce = true;
	Hinge->Motor.MaxForce = DetentFixed(200000);
	Stage.Play();
	Stage.Run(60);
	Stage.Run(30, [&] { EXPECT(Stage.Playing(Hinge)->StopMotor()); });
	EXPECT_NEAR(Stage.GetSpin(Wheel), FVector(0, 0, FMath::RadiansToDegrees(2.0)), 0.01);
}

TEST(AMirroredDoorInItsFrameOpensTheMirroredWay)
{
	FStage Stage;
	auto* Frame = Stage.Place<UDetentBoxComponent>("Doorway", {0, 0, 0});
	Frame->SetRelativeScale3D({1, -1, 1});
	auto* Door = FStage::Attach<UDetentBodyComponent>(Frame, "Door", {300, 0, 0});
	Door->bMovesActor = false;
	FStage::Attach<UDetentBoxComponent>(Door, "Leaf");
	DriveAt(FStage::Attach<UDetentHingeJointComponent>(Door, "Hinge")->Motor, 30);
	Stage.Play();
	Stage.Run(60);
	EXPECT_NEAR(Stage.GetRotation(Door).Yaw, -30, 0.5);
	EXPECT_NEAR(Stage.Playing(Frame)->GetComponentRotation().Yaw, 0, 0);
}

TEST(ASliderTravelsAlongItsComponentsX)
{
	FStage Stage;
	auto* Cart = Stage.PlaceBody("Cart", {0, 0, 100}, {0, 90, 0});
	auto* Slider = FStage::Attach<UDetentSliderJointComponent>(Cart, "Slider");
	DriveAt(Slider->Motor, 80);
	Stage.Play();
	Stage.Run(60);
	EXPECT_NEAR(Stage.GetLocation(Cart), FVector(0, 80, 100), 0.5);
	EXPECT_NEAR(Plain(Stage.Playing(Slider)->GetJointPosition()), 80, 0.5);
}

TEST(RopesSpringsAndWeldsHoldTheirLoads)
{
	FStage Stage;
	auto* Roped = Stage.PlaceBody("Roped");
	auto* Rope = FStage::Attach<UDetentDistanceJointComponent>(Roped, "Rope");
	Rope->Limits.bEnabled = true;
	Rope->Limits.High = DetentFixed(150);
	auto* Sprung = Stage.PlaceBody("Sprung", {300, 0, 0});
	FDetentSpringSettings& Spring = FStage::Attach<UDetentSpringJointComponent>(Sprung, "Spring")->Spring;
	Spring.bUseFrequency = false;
	Spring.Stiffness = DetentFixed(490);
	Spring.Damping = DetentFixed(140);
	TArray<UDetentFixedJointComponent*> Welds;
	for (const int64 Strength : {9000, 11000})
	{
		Welds.Add(FStage::Attach<UDetentFixedJointComponent>(
			Stage.PlaceBody("Welded", FVector(static_cast<double>(Strength), 0, 0)), "Weld"));
		Welds.Last()->bLinearBreakable = true;
		Welds.Last()->LinearBreakThreshold = DetentFixed(Strength);
	}
	Stage.Play();
	Stage.Run(180);
	EXPECT_NEAR(Stage.GetLocation(Roped).Z, -50, 0.2);
	EXPECT_NEAR(Stage.GetLocation(Sprung).Z, -9800.0 / 490, 0.3);
	EXPECT(!Stage.Playing(Welds[0])->IsJointEnabled() && Stage.Playing(Welds[1])->IsJointEnabled());
	Stage.Run(30, [&] { EXPECT(Stage.Playing(Rope)->SetJointEnabled(false)); });
	EXPECT_NEAR(Stage.GetVelocity(Roped).Z, -490, 1);
}

TEST(AnAngularDriveTurnsOnItsJointsAxes)
{
	FStage Stage;
	auto* Stand = Stage.Place<UDetentBodyComponent>("Stand", {0, 0, -200}, {20, 70, 10});
	Stand->BodyType = EDetentBodyType::Static;
	auto* Head = Stage.PlaceBody("Head", FVector::ZeroVector, {0, 90, 0});
	auto* Neck = FStage::Attach<UDetentBallJointComponent>(Head, "Neck");
	Neck->ConnectedBody.Actor = Stand->GetOwner();
	Neck->AngularDrive.Mode = EDetentMotorMode::Position;
	Neck->AngularDrive.TargetOrientation = DetentFixedVector(10, 25, 0);
	Stage.Play();
	Stage.Run(120);
	EXPECT(Stage.GetRotation(Head).Quaternion().Equals(FRotator(25, 90, 10).Quaternion(), 2e-3));
}

TEST(SwingOneIsAboutZAndSwingTwoAboutY)
{
	for (const bool bIsAboutZ : {true, false})
	{
		FStage Stage;
		Stage.Level->Gravity = DetentFixedVector(0, bIsAboutZ ? 980 : 0, bIsAboutZ ? 0 : 980);
		auto* Limb = Stage.PlaceBody("Limb", {100, 0, 0});
		auto* Shoulder = FStage::Attach<UDetentConeTwistJointComponent>(Limb, "Shoulder", {-100, 0, 0});
		Shoulder->SwingLimits.Swing1Limit = DetentFixed(40);
		Shoulder->SwingLimits.Swing2Limit = DetentFixed(15);
		Stage.Play();
		Stage.Run(60);
		EXPECT_NEAR(Stage.GetLocation(Limb), (bIsAboutZ ? FRotator(0, 40, 0) : FRotator(15, 0, 0)).Vector() * 100, 1);
	}
}

TEST(ASixAxisJointLimitsAndDrivesEachAxis)
{
	FStage Stage;
	auto* Box = Stage.PlaceBody("Box");
	auto* Joint = FStage::Attach<UDetentSixAxisJointComponent>(Box, "Joint");
	Joint->LinearY.bLocked = Joint->LinearZ.bLocked = false;
	Joint->AngularX.bLocked = Joint->AngularY.bLocked = true;
	Joint->LinearZ.Limits.bEnabled = true;
	DriveAt(Joint->LinearY.Motor, 60);
	DriveAt(Joint->AngularZ.Motor, 20);
	Stage.Play();
	Stage.Run(60);
	EXPECT_NEAR(Stage.GetLocation(Box), FVector(0, 60, -45), 0.5);
	EXPECT_NEAR(Stage.GetRotation(Box).Yaw, 20, 0.3);
}

TEST(APulleyLiftsTheLighterBody)
{
	FStage Stage;
	auto* Heavy = Stage.PlaceBody("Heavy");
	Heavy->Mass = DetentFixed(30);
	const auto* Light = Stage.PlaceBody("Light", {0, 200, 0});
	FStage::Attach<UDetentPulleyJointComponent>(Heavy, "Pulley")->ConnectedBody.Actor = Light->GetOwner();
	Stage.Play();
	Stage.Run(30);
	// Atwood's machine gains (30 - 10) / (30 + 10) of g.
	EXPECT_NEAR(Stage.GetVelocity(Light), FVector(0, 0, 245), 2);
	EXPECT_NEAR(Stage.GetVelocity(Heavy), FVector(0, 0, -245), 2);
}

TEST(APinionDrivesAGearAndARack)
{
	FStage Stage;
	auto* Pinion = Stage.PlaceBody<UDetentCylinderComponent>("Pinion");
	DriveAt(FStage::Attach<UDetentHingeJointComponent>(Pinion, "Hinge")->Motor, 40);
	auto* Wheel = Stage.PlaceBody<UDetentCylinderComponent>("Wheel", {0, 200, 0});
	FStage::Attach<UDetentHingeJointComponent>(Wheel, "Hinge");
	auto* Gear = FStage::Attach<UDetentGearJointComponent>(Wheel, "Gear");
	Gear->ConnectedBody.Actor = Pinion->GetOwner();
	Gear->ConnectedAnchor = DetentFixedVector(0, -200, 0);
	Gear->Ratio = DetentFixed(-1, 2);
	auto* Rack = Stage.PlaceBody("Rack", {0, -50, 0});
	FStage::Attach<UDetentSliderJointComponent>(Rack, "Slider");
	FStage::Attach<UDetentRackAndPinionJointComponent>(Rack, "Teeth")->ConnectedBody.Actor = Pinion->GetOwner();
	Stage.Play();
	Stage.Run(60);
	EXPECT_NEAR(Stage.GetRotation(Wheel).Yaw, -20, 0.5);
	EXPECT_NEAR(Stage.GetLocation(Rack), FVector(50 * FMath::DegreesToRadians(40.0), -50, 0), 1);
}

TEST(AMouseJointDragsItsBodyToTheTarget)
{
	FStage Stage;
	Stage.RemoveGravity();
	auto* Box = Stage.PlaceBody("Box", {10, 20, 30}, {0, 45, 0});
	const auto* Handle = FStage::Attach<UDetentMouseJointComponent>(Box, "Handle");
	Stage.Play();
	Stage.Run(90, [&] { EXPECT(Stage.Playing(Handle)->SetTargetLocation(DetentFixedVector(100, -200, 300))); });
	EXPECT_NEAR(Stage.GetLocation(Box), FVector(100, -200, 300), 0.1);
}

static FTransform GetBonePose(const FStage& Stage, const UDetentRagdollComponent* Arm, FName Bone)
{
	DetentPose Pose = {};
	EXPECT_EQ(detent_body_get_pose(Stage.GetWorld(), Stage.Playing(Arm)->GetBoneBody(Bone).ToNative(), &Pose),
		DETENT_STATUS_OK);
	return DetentUnits::ToUnreal(FDetentPose(Pose));
}

TEST(ARagdollFollowsABakedClipAndPosesItsMesh)
{
	FStage Stage;
	auto* Arm = Stage.PlaceArm({0, 0, 50});
	Arm->SetRelativeRotation({0, 90, 0});
	Arm->SetRelativeScale3D(FVector(2));
	Arm->Blend = DetentFixed(1);
	const auto* Mesh = FStage::Attach<UPoseableMeshComponent>(Arm, "Mesh");
	Stage.Play();
	EXPECT_NEAR(GetBonePose(Stage, Arm, "hand").GetLocation(), FVector(0, 160, 250), 1e-4);
	Stage.Run(30, [&] { EXPECT(Stage.Playing(Arm)->PlayClip(0, {})); });
	EXPECT_NEAR(GetBonePose(Stage, Arm, "elbow").Rotator().Yaw, 90 + 30, 1);
	Stage.Run(60);
	const FTransform Hand = Stage.Playing(Mesh)->GetBoneTransformByName("hand", EBoneSpaces::WorldSpace);
	EXPECT_NEAR(Hand.GetLocation(), FVector(0, 80, 250) + FRotator(0, 150, 0).Vector() * 80, 1);
	EXPECT_NEAR(Hand.GetScale3D(), FVector(2), 1e-6);

	// Halfway through a fade of a second, it is halfway between the end of the clip and its middle.
	Stage.Run(30, [&] { EXPECT(Stage.Playing(Arm)->PlayClip(0, DetentFixed(1))); });
	EXPECT_NEAR(GetBonePose(Stage, Arm, "elbow").Rotator().Yaw, 90 + 45, 1.5);
	Stage.Run(1, [&] { EXPECT(!Stage.Playing(Arm)->PlayClip(1, {})); });
	EXPECT_LOGGED("there is no clip 1");
}

TEST(ALimpRagdollKeepsItsPhysicsAssetsLimits)
{
	// The elbow turns 50 degrees either way from a yaw of 30, and cannot pitch. The wrist pitches by 20.
	for (const int64 Side : {1, -1})
	{
		FStage Stage;
		Stage.Level->Gravity = DetentFixedVector(0, 980 * Side, 0);
		const auto* Arm = Stage.PlaceArm(FVector::ZeroVector);
		Stage.Play();
		Stage.Run(240);
		EXPECT_NEAR(GetBonePose(Stage, Arm, "elbow").Rotator().Yaw, static_cast<double>(30 + 50 * Side), 2);
	}
	FStage Stage;
	const auto* Arm = Stage.PlaceArm(FVector::ZeroVector);
	auto* Bag = Stage.PlaceBody<UDetentSphereComponent>("Bag", {0, 0, -100});
	FDetentBodyReference& Hook = FStage::Attach<UDetentDistanceJointComponent>(Bag, "Strap")->ConnectedBody;
	Hook.Actor = Arm->GetOwner();
	Hook.BoneName = "Shoulder";
	Stage.Play();
	Stage.Run(40);
	EXPECT_NEAR(GetBonePose(Stage, Arm, "elbow").Rotator().Pitch, 0, 1.5);
	EXPECT_NEAR(GetBonePose(Stage, Arm, "hand").Rotator().Pitch, -20, 2);
	EXPECT_NEAR(Stage.GetLocation(Bag).Z, -100, 0.5);
}
} // namespace Authoring
