// The wildcard nodes, called through their thunks as a Blueprint calls them.

#include "Blueprint/DetentStructBytes.h"
#include "Blueprint/DetentStructLibrary.h"
#include "NodeLevel.h"
#include "NodeTestStructs.h"
#include "StandInAccess.h"

namespace NodeTests
{
template <typename TResult = bool, typename... TPins>
static TResult CallThunk(void (*Thunk)(UObject*, FFrame&, void*), TPins&&... Pins)
{
	FFrame Stack;
	(Stack.StandInArguments.Add({StandIn::FAccess::MakeProperty<std::remove_cvref_t<TPins>>(),
		 const_cast<std::remove_cvref_t<TPins>*>(&Pins)}),
		...);
	TResult Result{};
	Thunk(nullptr, Stack, &Result);
	return Result;
}

template <typename T>
static TArray<uint8> ToBytes(const T& Value)
{
	return CallThunk<TArray<uint8>>(UDetentStructLibrary::execStructToBytes, Value);
}

static FNodeTestInput MakeInput()
{
	return {true, -2, EDetentBodyType::Kinematic, {7, 8}};
}

TEST(NodesWriteAStructWithoutPadding)
{
	EXPECT(ToBytes(MakeInput()) == TArray<uint8>{1, 0xfe, 0xff, 0xff, 0xff, 2, 7, 8});
	EXPECT_EQ(CallThunk<int32>(UDetentStructLibrary::execGetInputSizeOfStruct, MakeInput()), 8);

	FNodeTestMatch Match;
	Match.Players.Add({TEXT("é"), FDetentBody({9}), {1, 2}});
	EXPECT(ToBytes(Match) ==
		TArray<uint8>{3, 0, 0, 0, 1, 0, 0, 0, 2, 0, 0, 0, 0xc3, 0xa9, 9, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 2,
			0, 0, 0, 0, 0, 0, 0});
}

TEST(NodesRefuseFieldsThatDifferBetweenPeers)
{
	const auto ExpectRefused = [](const auto& Value, const char* Error)
	{
		EXPECT(ToBytes(Value).IsEmpty());
		EXPECT_LOGGED(Error);
	};
	ExpectRefused(FNodeTestFloat(), "Struct To Bytes (Detent): NodeTestFloat.Speed is a float");
	ExpectRefused(FNodeTestFloats(), "NodeTestFloats.Racers[].Speed is a float");
	ExpectRefused(FNodeTestObject(), "NodeTestObject.Owner refers to an object");
	ExpectRefused(FNodeTestName(), "NodeTestName.Team is a name");
	ExpectRefused(FNodeTestResource(), "NodeTestResource.Shape.Bits is transient");
	ExpectRefused(FNodeTestOpaque(), "NodeTestOpaque has no properties");
	// The engine's header tool sets this flag from the #if.
	FNodeTestEditorOnly::StaticStruct()->FindPropertyByName("Note")->PropertyFlags = CPF_EditorOnly;
	ExpectRefused(FNodeTestEditorOnly(), "NodeTestEditorOnly.Note exists only in the editor");
	ExpectRefused(5, "is not a struct");
	EXPECT_EQ(CallThunk<int32>(UDetentStructLibrary::execGetInputSizeOfStruct, FNodeTestMatch()), 0);
	EXPECT_LOGGED("NodeTestMatch.Players varies in length");
}

TEST(NodesReadOnlyAWholeStruct)
{
	FNodeTestMatch Match;
	Match.Lives = 1;
	Match.Players.Add({TEXT("Zoë"), {}, Fix("0.5")});
	const TArray<uint8> Bytes = ToBytes(Match);
	const auto IsRefused = [](const TArray<uint8>& Spoilt)
	{
		FNodeTestMatch Read;
		FString Error;
		return !DetentStructBytes::Read(FNodeTestMatch::StaticStruct(), &Read, Spoilt, Error) && Read.Lives == 3 &&
			Error.Contains("are not a NodeTestMatch");
	};
	for (int32 Length = 0; Length < Bytes.Num(); ++Length)
	{
		EXPECT(IsRefused(TArray<uint8>(Bytes.GetData(), Length)));
	}
	TArray<uint8> Longer = Bytes;
	Longer.Add(0);
	EXPECT(IsRefused(Longer));
	EXPECT(IsRefused({1, 0, 0, 0, 0xff, 0xff, 0xff, 0x7f}) && IsRefused({1, 0, 0, 0, 0xff, 0xff, 0xff, 0xff}));

	FNodeTestMatch Read;
	EXPECT(CallThunk(UDetentStructLibrary::execStructFromBytes, Bytes, Read));
	EXPECT(Read.Lives == 1 && Read.Players.Num() == 1 && Read.Players[0].Health == Fix("0.5"));
	EXPECT_EQ(Read.Players[0].Name, FString(TEXT("Zoë")));
}

TEST(NodesStructsRewindWithTheWorld)
{
	const FNodeLevel Scene;
	UObject* Level = Scene.Level;
	const FDetentWorld Unwired;
	FNodeTestPlayer Player{TEXT("A"), Scene.AddCube({}), Fix(100)};
	const FDetentBody Body = Player.Body;
	const FDetentCheckpoint Empty = UDetentWorldNodes::CreateCheckpoint(Level);
	FNodeTestMatch Match{2, {Player}};
	const auto Keep = [&]
	{
		EXPECT(CallThunk(UDetentStructLibrary::execSetWorldStruct, Level, Match, Unwired));
		EXPECT(CallThunk(UDetentStructLibrary::execSetBodyStruct, Level, Body, Player, Unwired));
		return UDetentWorldNodes::GetChecksum(Level);
	};
	const int64 Checksum = Keep();
	const FDetentCheckpoint Kept = UDetentWorldNodes::CreateCheckpoint(Level);
	Match = {1, {}};
	Player.Health = Fix(40);
	EXPECT(Keep() != Checksum);

	UDetentWorldNodes::RestoreCheckpoint(Level, Kept);
	EXPECT(CallThunk(UDetentStructLibrary::execGetWorldStruct, Level, Match, Unwired));
	EXPECT(Match.Lives == 2 && UDetentBodyNodes::IsValid(Level, Match.Players[0].Body));
	EXPECT(CallThunk(UDetentStructLibrary::execGetBodyStruct, Level, Body, Player, Unwired));
	EXPECT(Player.Health == Fix(100));
	EXPECT(!CallThunk(UDetentStructLibrary::execGetBodyStruct, Level, Body, FNodeTestInput(), Unwired));
	EXPECT_LOGGED("are not a NodeTestInput");

	Scene.SetInTick(false);
	EXPECT(!CallThunk(UDetentStructLibrary::execSetWorldStruct, Level, FNodeTestMatch(), Unwired));
	EXPECT_LOGGED("only inside a tick");
	Scene.SetInTick(true);
	EXPECT(!CallThunk(UDetentStructLibrary::execSetWorldStruct, Level, FNodeTestFloat(), Unwired));
	EXPECT_LOGGED("is a float");
	EXPECT_EQ(UDetentWorldNodes::GetChecksum(Level), Checksum);

	UDetentWorldNodes::RestoreCheckpoint(Level, Empty);
	EXPECT(!CallThunk(UDetentStructLibrary::execGetWorldStruct, Level, Match, Unwired));
	EXPECT(Match.Lives == 3 && Match.Players.IsEmpty());
}

TEST(NodesSendStructsAsInputsAndEvents)
{
	const FNodeLevel Scene;
	FDetentSessionSettings Settings;
	Settings.InputSize = 8;
	Settings.InputDelay = 0;
	const FDetentSession Session = UDetentSessionNodes::Create(Scene.Level, {0}, Settings);
	const FDetentTick Tick = UDetentTickNodes::Create(Scene.Level);
	EXPECT(!CallThunk(UDetentStructLibrary::execSetInputStruct, Session, 0, Fix(1)));
	EXPECT_LOGGED("Set Input Struct (Detent Session): ");
	EXPECT(CallThunk(UDetentStructLibrary::execSetInputStruct, Session, 0, MakeInput()));

	FNodeTestInput Input;
	UDetentSessionNodes::Update(Session, 0.02);
	while (UDetentSessionNodes::NextTick(Scene.Level, Session, Tick))
	{
		EXPECT(CallThunk(UDetentStructLibrary::execGetInputStruct, Tick, 0, Input));
		UDetentTickNodes::Emit(Tick, {}, ToBytes(Input));
		UDetentWorldNodes::Step(Scene.Level);
	}
	EXPECT(Input.bFire && Input.Steer == -2 && Input.Mode == EDetentBodyType::Kinematic && Input.Slots[1] == 8);
	const TArray<FDetentEffect> Effects = UDetentSessionNodes::GetEffects(Session);
	// It is predicted, and then confirmed.
	EXPECT(Effects.Num() == 2 && Effects[0].Data == ToBytes(MakeInput()));

	EXPECT(!CallThunk(UDetentStructLibrary::execGetInputStruct, Tick, 1, Input));
	EXPECT(!Input.bFire);
}
} // namespace NodeTests
