#include "Harness.h"

#include "Misc/Paths.h"
#include "Modules/ModuleManager.h"
#include "Worlds.h"

#include <cstdio>
#include <iostream>

namespace
{
struct FTest
{
	const char* Name;
	void (*Run)();
};

// Tests and modules register themselves before `main`, in any order.
constinit TArray<FTest> GTests;
constinit TArray<IModuleInterface*> GModules;
TArray<FString> GProblems;
const char* GCurrentTest = "start-up";
int32 GFailureCount = 0;

void RunTest(const FTest& Test)
{
	GCurrentTest = Test.Name;
	Test.Run();
	Harness::DestroyEverything();
	if (!GProblems.IsEmpty())
	{
		Harness::Fail(__FILE__, __LINE__, "the log has:\n" + Harness::Show(Harness::GetLog().Left(2000)));
		GProblems.Reset();
	}
}
} // namespace

void StandIn::FailCheck(const char* Expression, const char* File, int Line)
{
	Harness::Fail(File, Line, std::string("check(") + Expression + ") failed\n" + Harness::Show(Harness::GetLog()));
	std::abort();
}

void StandIn::Log(const FLogCategoryBase& /*Category*/, ELogVerbosity::Type Verbosity, const FString& Message)
{
	if (Verbosity <= ELogVerbosity::Warning)
	{
		GProblems.Add(Message);
	}
	check(Verbosity != ELogVerbosity::Fatal);
}

bool StandIn::RegisterModule(IModuleInterface* Module)
{
	GModules.Add(Module);
	return true;
}

namespace Harness
{
bool RegisterTest(const char* Name, void (*Run)())
{
	GTests.Add({Name, Run});
	return true;
}

void Fail(const char* File, int Line, const std::string& Message)
{
	++GFailureCount;
	std::cerr << File << ':' << Line << ": " << GCurrentTest << ": " << Message << '\n';
}

int32 TakeLogged(const FString& Text)
{
	return GProblems.RemoveAll(
		[&Text](const FString& Line) { return Line.Contains(Text, ESearchCase::CaseSensitive); });
}

FString GetLog()
{
	return FString::Join(GProblems, TEXT("\n"));
}

FString GetScratchPath(const FString& FileName)
{
	return FPaths::ProjectSavedDir() / FileName;
}

FString RunDetent(const FString& Arguments)
{
	const std::string Command = "'" DETENT_COMMAND "' " + Show(Arguments) + " 2>&1";
	std::FILE* Pipe = popen(Command.c_str(), "r"); // NOLINT(cert-env33-c): the tests write the arguments.
	std::string Output;
	for (int Character = std::fgetc(Pipe); Character != EOF; Character = std::fgetc(Pipe))
	{
		Output += static_cast<char>(Character);
	}
	pclose(Pipe);
	return UTF8_TO_TCHAR(Output.c_str());
}

void Expect(bool bCondition, const char* Text, const char* File, int Line)
{
	if (!bCondition)
	{
		Fail(File, Line, std::string(Text) + " is false");
	}
}

void ExpectNear(double Actual, double Expected, double Tolerance, const char* Text, const char* File, int Line)
{
	if (!FMath::IsNearlyEqual(Actual, Expected, Tolerance))
	{
		Fail(File, Line, std::string(Text) + " is " + Show(Actual) + ", not near " + Show(Expected));
	}
}

void ExpectNear(FVector Actual, FVector Expected, double Tolerance, const char* Text, const char* File, int Line)
{
	if (Actual.ContainsNaN() || !Actual.Equals(Expected, Tolerance))
	{
		Fail(File, Line, std::string(Text) + " is " + Show(Actual) + ", not near " + Show(Expected));
	}
}

void ExpectLogged(const char* Text, const char* File, int Line)
{
	if (TakeLogged(UTF8_TO_TCHAR(Text)) == 0)
	{
		Fail(File, Line, std::string("nothing in the log says \"") + Text + "\"");
	}
}
} // namespace Harness

/** Runs the tests whose names hold the argument, or all of them. */
int main(int ArgumentCount, char** Arguments)
{
	for (IModuleInterface* Module : GModules)
	{
		Module->StartupModule();
	}
	int32 TestCount = 0;
	for (const FTest& Test : GTests)
	{
		if (ArgumentCount < 2 || std::strstr(Test.Name, Arguments[1]) != nullptr)
		{
			RunTest(Test);
			++TestCount;
		}
	}
	for (IModuleInterface* Module : GModules)
	{
		Module->ShutdownModule();
	}
	std::printf("%d tests of the Unreal plugin ran, with %d failures\n", TestCount, GFailureCount);
	return TestCount > 0 && GFailureCount == 0 ? 0 : 1;
}
