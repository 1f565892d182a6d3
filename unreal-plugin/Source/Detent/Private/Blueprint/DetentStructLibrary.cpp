#include "Blueprint/DetentStructLibrary.h"

#include "Blueprint/DetentNodeCall.h"
#include "Blueprint/DetentStructPin.h"
#include "UObject/ScriptMacros.h"

DEFINE_FUNCTION(UDetentStructLibrary::execSetWorldStruct)
{
	P_GET_OBJECT(UObject, WorldContextObject);
	const FDetentStructPin Value(Stack);
	P_GET_STRUCT(FDetentWorld, World);
	P_FINISH;

	P_NATIVE_BEGIN;
	FDetentNodeCall Call(TEXT("Set World Struct (Detent)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	const TArray<uint8> Bytes = Value.ToBytes(Call);
	*static_cast<bool*>(RESULT_PARAM) =
		Call.IsSound() && Call.Accept(detent_world_set_game_data(NativeWorld, Bytes.GetData(), Bytes.Num()));
	P_NATIVE_END;
}

DEFINE_FUNCTION(UDetentStructLibrary::execGetWorldStruct)
{
	P_GET_OBJECT(UObject, WorldContextObject);
	const FDetentStructPin Value(Stack);
	P_GET_STRUCT(FDetentWorld, World);
	P_FINISH;

	P_NATIVE_BEGIN;
	FDetentNodeCall Call(TEXT("Get World Struct (Detent)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	const TArray<uint8> Bytes = Call.ReadBytes([&](uint8_t* Out, size_t Capacity, size_t* Count)
		{ return detent_world_get_game_data(NativeWorld, Out, Capacity, Count); });
	*static_cast<bool*>(RESULT_PARAM) = Value.FromBytes(Call, Bytes);
	P_NATIVE_END;
}

DEFINE_FUNCTION(UDetentStructLibrary::execSetBodyStruct)
{
	P_GET_OBJECT(UObject, WorldContextObject);
	P_GET_STRUCT(FDetentBody, Body);
	const FDetentStructPin Value(Stack);
	P_GET_STRUCT(FDetentWorld, World);
	P_FINISH;

	P_NATIVE_BEGIN;
	FDetentNodeCall Call(TEXT("Set Body Struct (Detent)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	const TArray<uint8> Bytes = Value.ToBytes(Call);
	*static_cast<bool*>(RESULT_PARAM) = Call.IsSound() &&
		Call.Accept(detent_body_set_game_data(NativeWorld, Body.ToNative(), Bytes.GetData(), Bytes.Num()));
	P_NATIVE_END;
}

DEFINE_FUNCTION(UDetentStructLibrary::execGetBodyStruct)
{
	P_GET_OBJECT(UObject, WorldContextObject);
	P_GET_STRUCT(FDetentBody, Body);
	const FDetentStructPin Value(Stack);
	P_GET_STRUCT(FDetentWorld, World);
	P_FINISH;

	P_NATIVE_BEGIN;
	FDetentNodeCall Call(TEXT("Get Body Struct (Detent)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	const TArray<uint8> Bytes = Call.ReadBytes([&](uint8_t* Out, size_t Capacity, size_t* Count)
		{ return detent_body_get_game_data(NativeWorld, Body.ToNative(), Out, Capacity, Count); });
	*static_cast<bool*>(RESULT_PARAM) = Value.FromBytes(Call, Bytes);
	P_NATIVE_END;
}

DEFINE_FUNCTION(UDetentStructLibrary::execSetInputStruct)
{
	P_GET_STRUCT(FDetentSession, Session);
	P_GET_PROPERTY(FIntProperty, Player);
	const FDetentStructPin Value(Stack);
	P_FINISH;

	P_NATIVE_BEGIN;
	FDetentNodeCall Call(TEXT("Set Input Struct (Detent Session)"));
	Call.CheckCount(Player, TEXT("Player"));
	const int32 Size = Value.GetFixedSize(Call);
	const TArray<uint8> Bytes = Value.ToBytes(Call);
	*static_cast<bool*>(RESULT_PARAM) =
		Call.IsSound() && Call.Accept(detent_session_set_input(Session.ToNative(), Player, Bytes.GetData(), Size));
	P_NATIVE_END;
}

DEFINE_FUNCTION(UDetentStructLibrary::execGetInputStruct)
{
	P_GET_STRUCT(FDetentTick, Tick);
	P_GET_PROPERTY(FIntProperty, Player);
	const FDetentStructPin Value(Stack);
	P_FINISH;

	P_NATIVE_BEGIN;
	FDetentNodeCall Call(TEXT("Get Input Struct (Detent Tick)"));
	Call.CheckCount(Player, TEXT("Player"));
	TArray<uint8> Bytes;
	DetentBool bIsPresent = 0;
	if (Value.GetFixedSize(Call) > 0 && Call.IsSound() &&
		Call.Accept(detent_tick_is_present(Tick.ToNative(), Player, &bIsPresent)) && bIsPresent != 0)
	{
		Bytes = Call.ReadBytes([&](uint8_t* Out, size_t Capacity, size_t* Count)
			{ return detent_tick_get_input(Tick.ToNative(), Player, Out, Capacity, Count); });
	}
	*static_cast<bool*>(RESULT_PARAM) = Value.FromBytes(Call, Bytes);
	P_NATIVE_END;
}

DEFINE_FUNCTION(UDetentStructLibrary::execGetInputSizeOfStruct)
{
	const FDetentStructPin Value(Stack);
	P_FINISH;

	P_NATIVE_BEGIN;
	FDetentNodeCall Call(TEXT("Get Input Size Of Struct (Detent)"));
	*static_cast<int32*>(RESULT_PARAM) = Value.GetFixedSize(Call);
	P_NATIVE_END;
}

DEFINE_FUNCTION(UDetentStructLibrary::execStructToBytes)
{
	const FDetentStructPin Value(Stack);
	P_FINISH;

	P_NATIVE_BEGIN;
	FDetentNodeCall Call(TEXT("Struct To Bytes (Detent)"));
	*static_cast<TArray<uint8>*>(RESULT_PARAM) = Value.ToBytes(Call);
	P_NATIVE_END;
}

DEFINE_FUNCTION(UDetentStructLibrary::execStructFromBytes)
{
	P_GET_TARRAY_REF(uint8, Bytes);
	const FDetentStructPin Value(Stack);
	P_FINISH;

	P_NATIVE_BEGIN;
	FDetentNodeCall Call(TEXT("Struct From Bytes (Detent)"));
	*static_cast<bool*>(RESULT_PARAM) = Value.FromBytes(Call, Bytes);
	P_NATIVE_END;
}
