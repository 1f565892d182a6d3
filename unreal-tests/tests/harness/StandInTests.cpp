// The stand-ins' maths and text, against what the engine is documented to give.

#include "Harness.h"

TEST(StandInRotatorsTurnAsInUnreal)
{
	EXPECT_NEAR(FRotator(0, 90, 0).Vector(), FVector::RightVector, 1e-9);
	EXPECT_NEAR(FRotator(90, 0, 0).Vector(), FVector::UpVector, 1e-9);
	EXPECT_NEAR(FRotator(0, 0, 90).RotateVector(FVector::UpVector), FVector::RightVector, 1e-9);
	const FRotator Back = FRotator(10, -130, 75).Quaternion().Rotator();
	EXPECT_NEAR(FVector(Back.Pitch, Back.Yaw, Back.Roll), FVector(10, -130, 75), 1e-9);
}

TEST(StandInTextSurvivesUtf8)
{
	const FString Text = FString::Printf(TEXT("%s %03d %lld%%"), TEXT("é€😀"), 7, MAX_int64);
	EXPECT_EQ(std::string(TCHAR_TO_UTF8(*Text)), "é€😀 007 9223372036854775807%");
	EXPECT_EQ(FString(UTF8_TO_TCHAR(TCHAR_TO_UTF8(*Text))), Text);
}
