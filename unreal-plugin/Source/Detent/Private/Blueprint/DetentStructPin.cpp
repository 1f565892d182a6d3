#include "Blueprint/DetentStructPin.h"

#include "Blueprint/DetentNodeCall.h"
#include "Blueprint/DetentStructBytes.h"
#include "UObject/Class.h"
#include "UObject/Stack.h"
#include "UObject/StructOnScope.h"
#include "UObject/UnrealType.h"

FDetentStructPin::FDetentStructPin(FFrame& Stack)
{
	Stack.MostRecentProperty = nullptr;
	Stack.MostRecentPropertyAddress = nullptr;
	Stack.StepCompiledIn<FProperty>(nullptr);
	const FStructProperty* Property = CastField<FStructProperty>(Stack.MostRecentProperty);
	if (Property != nullptr && Stack.MostRecentPropertyAddress != nullptr)
	{
		Struct = Property->Struct;
		Value = Stack.MostRecentPropertyAddress;
	}
}

TArray<uint8> FDetentStructPin::ToBytes(FDetentNodeCall& Call) const
{
	TArray<uint8> Bytes;
	if (FString Error; !DetentStructBytes::Write(Struct, Value, Bytes, Error))
	{
		Call.Refuse(Error);
	}
	return Bytes;
}

bool FDetentStructPin::FromBytes(FDetentNodeCall& Call, const TArray<uint8>& Bytes) const
{
	if (FString Error; Call.IsSound() && !Bytes.IsEmpty())
	{
		if (DetentStructBytes::Read(Struct, Value, Bytes, Error))
		{
			return true;
		}
		Call.Refuse(Error);
	}
	// An output keeps its value from the node's last run, which may have been in a tick that was rolled back.
	if (Struct != nullptr)
	{
		FStructOnScope Defaults(Struct);
		Struct->CopyScriptStruct(Value, Defaults.GetStructMemory());
	}
	return false;
}

int32 FDetentStructPin::GetFixedSize(FDetentNodeCall& Call) const
{
	FString Error;
	const int32 Size = DetentStructBytes::GetFixedSize(Struct, Error);
	if (Size == INDEX_NONE)
	{
		Call.Refuse(Error);
		return 0;
	}
	return Size;
}
