#include "Blueprint/DetentUnits.h"
#include "Blueprint/DetentUnitsLibrary.h"
#include "NodeLevel.h"

#include <limits>

namespace NodeTests
{
TEST(NodesScaleEachQuantity)
{
	const auto ExpectScale = [](EDetentQuantity Quantity, int32 InUnreal, int32 InSimulation)
	{
		EXPECT(UDetentUnitsLibrary::FromUnrealNumber(InUnreal, Quantity) == Fix(InSimulation));
		EXPECT(UDetentUnitsLibrary::ToSimulationUnits(Fix(InUnreal), Quantity) == Fix(InSimulation));
		EXPECT(UDetentUnitsLibrary::ToUnrealUnits(Fix(InSimulation), Quantity) == Fix(InUnreal));
		EXPECT_NEAR(UDetentUnitsLibrary::ToUnrealNumber(Fix(InSimulation), Quantity), InUnreal, 1e-9);
	};
	ExpectScale(EDetentQuantity::Plain, 3, 3);
	ExpectScale(EDetentQuantity::Length, -300, -3);
	ExpectScale(EDetentQuantity::Force, 300, 3);
	ExpectScale(EDetentQuantity::Torque, 30000, 3);
	ExpectScale(EDetentQuantity::Inertia, 30000, 3);
	ExpectScale(EDetentQuantity::Density, 1, 1000);
	EXPECT(UDetentUnitsLibrary::FromUnrealNumber(180, EDetentQuantity::Angle) == UDetentFix128Nodes::Pi());
	EXPECT(UDetentUnitsLibrary::FromUnrealVector({100, -200, 300}) == Vec(1, -2, 3));
	EXPECT_NEAR(UDetentUnitsLibrary::ToUnrealVector(Vec(1, -2, 3)), FVector(100, -200, 300), 1e-9);
}

TEST(NodesTurnAsRotatorsDo)
{
	const auto Turn = [](FRotator Rotator, const FDetentVec3& Vector)
	{
		const FDetentVec3 Turned = UDetentQuatNodes::Rotate(UDetentUnitsLibrary::FromUnrealRotator(Rotator), Vector);
		return UDetentUnitsLibrary::ToUnrealVector(Turned, EDetentQuantity::Plain);
	};
	EXPECT_NEAR(Turn({0, 90, 0}, Vec(1, 0, 0)), FVector::RightVector, 1e-9);
	EXPECT_NEAR(Turn({90, 0, 0}, Vec(1, 0, 0)), FVector::UpVector, 1e-9);
	EXPECT_NEAR(Turn({0, 0, 90}, Vec(0, 0, 1)), FVector::RightVector, 1e-9);

	const FRotator Tilted(20, -130, 75);
	EXPECT_NEAR(Turn(Tilted, Vec(1, 2, 3)), Tilted.RotateVector({1, 2, 3}), 1e-9);
	const FRotator Back = UDetentUnitsLibrary::ToUnrealRotator(UDetentUnitsLibrary::FromUnrealRotator(Tilted));
	EXPECT_NEAR(FVector(Back.Pitch, Back.Yaw, Back.Roll), FVector(20, -130, 75), 1e-9);
}

TEST(NodesConvertTransforms)
{
	const FTransform Transform(FRotator(10, 20, 30), FVector(150, -25, 400));
	const FDetentPose Pose = UDetentUnitsLibrary::FromUnrealTransform(Transform);
	EXPECT(Pose.Position == UDetentMathsLibrary::MakeLiteralVec3("1.5", "-0.25", "4"));
	EXPECT(UDetentUnitsLibrary::ToUnrealTransform(Pose).Equals(Transform, 1e-9));

	FDetentDrawPose Drawn;
	Drawn.PositionY = 1.5;
	Drawn.RotationZ = 1;
	const FTransform Expected(FRotator(0, 180, 0), FVector(0, 150, 0));
	EXPECT(UDetentUnitsLibrary::DrawPoseToUnrealTransform(Drawn).Equals(Expected, 1e-9));
}

TEST(NodesRefuseFloatsThatHaveNoFixedPoint)
{
	EXPECT(
		UDetentUnitsLibrary::FromUnrealVector({100, std::numeric_limits<double>::quiet_NaN(), 1e300}) == FDetentVec3());
	EXPECT_EQ(Harness::TakeLogged("From Unreal Vector (Detent): "), 1);
	EXPECT(UDetentUnitsLibrary::ToUnrealUnits(UDetentFix128Nodes::MaxValue()) == Fix(0));
	EXPECT_LOGGED("To Unreal Units (Detent): ");
}
} // namespace NodeTests
