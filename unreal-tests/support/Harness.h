// How tests are declared, and what they assert with.

#pragma once

#include "CoreMinimal.h"
#include "TestList.h"

#include <string>

namespace Harness
{
void Fail(const char* File, int Line, const std::string& Message);

/** Takes the warnings and errors that hold this text out of the log, and counts them. Any left over fail the test. */
int32 TakeLogged(const FString& Text);
/** Every warning and error that is in the log, one on each line. */
FString GetLog();

/** A path in a folder that tests may write to. */
FString GetScratchPath(const FString& FileName);
/** Runs the `detent` command, and gives what it printed. */
FString RunDetent(const FString& Arguments);

template <typename T>
std::string Show(const T& Value)
{
	if constexpr (std::is_arithmetic_v<T>)
	{
		return std::to_string(Value);
	}
	else if constexpr (std::is_enum_v<T>)
	{
		return std::to_string(static_cast<int64>(Value));
	}
	else if constexpr (std::is_convertible_v<T, std::string>)
	{
		return Value;
	}
	else if constexpr (std::is_convertible_v<T, FString>)
	{
		return TCHAR_TO_UTF8(*FString(Value));
	}
	else if constexpr (std::is_same_v<T, FVector>)
	{
		return "(" + Show(Value.X) + ", " + Show(Value.Y) + ", " + Show(Value.Z) + ")";
	}
	else
	{
		return "a value";
	}
}

template <typename TActual, typename TExpected>
void ExpectEqual(const TActual& Actual, const TExpected& Expected, const char* Text, const char* File, int Line)
{
	bool bIsEqual = false;
	if constexpr (std::is_same_v<TActual, FString>)
	{
		bIsEqual = Actual.Equals(Expected);
	}
	else
	{
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wsign-compare"
		bIsEqual = Actual == Expected;
#pragma GCC diagnostic pop
	}
	if (!bIsEqual)
	{
		Fail(File, Line, std::string(Text) + " is " + Show(Actual) + ", not " + Show(Expected));
	}
}

void Expect(bool bCondition, const char* Text, const char* File, int Line);
void ExpectNear(double Actual, double Expected, double Tolerance, const char* Text, const char* File, int Line);
void ExpectNear(FVector Actual, FVector Expected, double Tolerance, const char* Text, const char* File, int Line);
void ExpectLogged(const char* Text, const char* File, int Line);
} // namespace Harness

#define TEST(Name) \
	static void Test##Name(); \
	static const bool bHas##Name = Harness::RegisterTest(#Name, Test##Name); \
	static void Test##Name()

#define EXPECT(...) Harness::Expect(static_cast<bool>(__VA_ARGS__), #__VA_ARGS__, __FILE__, __LINE__)
#define EXPECT_EQ(Actual, ...) Harness::ExpectEqual(Actual, __VA_ARGS__, #Actual, __FILE__, __LINE__)
#define EXPECT_NEAR(Actual, ...) Harness::ExpectNear(Actual, __VA_ARGS__, #Actual, __FILE__, __LINE__)
/** A warning or an error holds this text, which is in UTF-8. */
#define EXPECT_LOGGED(Text) Harness::ExpectLogged(Text, __FILE__, __LINE__)
