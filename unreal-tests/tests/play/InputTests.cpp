#include "Blueprint/DetentStructBytes.h"
#include "Blueprint/DetentUnits.h"
#include "PlayLevel.h"
#include "StandInAccess.h"

TEST(ATapBetweenTwoTicksReachesOne)
{
	const FPlay Play{FPlayLevel()};
	int32 TicksHeld = 0;
	Play.OnTick([&](FDetentTick Tick) { TicksHeld += IsHolding(Tick, 0, 3) ? 1 : 0; });
	Play.Run(5);
	Play.Press(0, 1 << 3);
	Play.Run(1, 0.002F);
	Play.Press(0, 0);
	Play.Run(2, 0.002F);
	EXPECT_EQ(Play.GetTick(), 5);
	Play.Run(20);
	EXPECT_EQ(TicksHeld, 1);

	// One that is held stays down without being set again.
	Play.Press(0, 1 << 3);
	Play.Run(10);
	Play.Press(0, 0);
	Play.Run(10);
	EXPECT_EQ(TicksHeld, 11);
}

TEST(AStructsBooleansAreLatchedAndItsNumbersAreNot)
{
	const FPlay Play{FPlayLevel()};
	Play.Runner->InputStruct = FPlayTestInput::StaticStruct();
	TArray<int32> ThrottlesWhenFiring;
	Play.OnTick(
		[&](FDetentTick Tick)
		{
			FPlayTestInput Input;
			FString Error;
			EXPECT(
				DetentStructBytes::Read(Play.Runner->InputStruct, &Input, UDetentTickNodes::GetInput(Tick, 0), Error));
			if (Input.bFire)
			{
				ThrottlesWhenFiring.Add(Input.Throttle);
			}
		});
	const auto CallNode = [&]<typename T>(T Value)
	{
		int32 Player = 0;
		bool bIsSet = false;
		FFrame Stack;
		Stack.StandInArguments = {
			{StandIn::FAccess::MakeProperty<int32>(), &Player}, {StandIn::FAccess::MakeProperty<T>(), &Value}};
		UDetentRunnerComponent::execSetInputStruct(Play.Runner, Stack, &bIsSet);
		return bIsSet;
	};
	Play.Run(5);
	EXPECT(CallNode(FPlayTestInput{5, true}));
	Play.Run(1, 0.002F);
	EXPECT(CallNode(FPlayTestInput{2, false}));
	Play.Run(20);
	EXPECT(ThrottlesWhenFiring == TArray<int32>{2});

	EXPECT(!CallNode(FDetentVec3()));
	EXPECT(!CallNode(7));
	EXPECT_EQ(Harness::TakeLogged(TEXT("must be of the runner's Input Struct, which is PlayTestInput")), 2);
}

TEST(TheStandardInputIsOnUnrealsAxes)
{
	const FPlay Play{FPlayLevel()};
	FVector Move(0);
	FVector Aim(0);
	Play.OnTick(
		[&](FDetentTick Tick)
		{
			const FDetentStandardInput Input = UDetentTickNodes::GetStandardInput(Tick, 0);
			Move = DetentUnits::ToUnreal(UDetentPlayLibrary::GetMoveDirection(Input), DetentUnits::EQuantity::Plain);
			Aim = DetentUnits::ToUnreal(UDetentPlayLibrary::GetAimDirection(Input), DetentUnits::EQuantity::Plain);
		});
	Play.Run(1);
	Play.Runner->SetInput(0, {1, 0}, FRotator::ZeroRotator, 0);
	Play.Run(5);
	EXPECT_NEAR(Move, FVector::RightVector, 1e-3);
	EXPECT_NEAR(Aim, FVector::ForwardVector, 1e-3);

	// A control rotation that looks 30 degrees down.
	Play.Runner->SetInput(0, {0, 1}, {330, 90, 0}, 0);
	Play.Run(5);
	EXPECT_NEAR(Move, FVector::RightVector, 1e-3);
	EXPECT_NEAR(Aim, FVector(0, 0.866, -0.5), 1e-3);
}

TEST(BadInputsAreNamedAndLeaveNoPress)
{
	const FPlay Play{FPlayLevel()};
	Play.OnTick([](FDetentTick Tick) { EXPECT(!IsHolding(Tick, 0)); });
	Play.Run(1);
	EXPECT(!Play.Runner->SetInput(1, {0, 0}, FRotator::ZeroRotator, 1));
	EXPECT_LOGGED("there is no player 1 in a match of 1");
	EXPECT(!Play.Runner->SetInput(0, {0, 0}, FRotator::ZeroRotator, 0x10001));
	EXPECT_LOGGED("must fit 16 bits");
	EXPECT(!Play.Runner->SetInput(0, {NAN, 0}, FRotator::ZeroRotator, 1));
	EXPECT_LOGGED("Move and Aim must be finite");
	EXPECT(!Play.Runner->SetInputBytes(0, {255}, {255}));
	EXPECT_LOGGED("but has 1 bytes");
	EXPECT(!UDetentPlayLibrary::IsButtonDown({}, 16));
	EXPECT_LOGGED("Button must be from 0 to 15");
	Play.Press(0, 0);
	Play.Run(10);
}
