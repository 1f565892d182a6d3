#include "Play/DetentButtonMask.h"

#include "Blueprint/DetentStructBytes.h"
#include "UObject/Class.h"
#include "UObject/StructOnScope.h"
#include "UObject/UnrealType.h"

namespace DetentButtonMask
{
static void SetBooleans(const UScriptStruct* Struct, void* Value, bool bIsDown)
{
	for (TFieldIterator<FProperty> Field(Struct); Field; ++Field)
	{
		for (int32 Index = 0; Index < Field->ArrayDim; ++Index)
		{
			void* Member = Field->ContainerPtrToValuePtr<void>(Value, Index);
			if (const FBoolProperty* Boolean = CastField<FBoolProperty>(*Field))
			{
				Boolean->SetPropertyValue(Member, bIsDown);
			}
			else if (const FStructProperty* Inner = CastField<FStructProperty>(*Field))
			{
				SetBooleans(Inner->Struct, Member, bIsDown);
			}
		}
	}
}

static TArray<uint8> WriteWithBooleans(const UScriptStruct* Struct, bool bIsDown)
{
	FStructOnScope Value(Struct);
	SetBooleans(Struct, Value.GetStructMemory(), bIsDown);
	TArray<uint8> Bytes;
	FString Error;
	DetentStructBytes::Write(Struct, Value.GetStructMemory(), Bytes, Error);
	return Bytes;
}

TArray<uint8> Make(const UScriptStruct* Struct)
{
	if (Struct == nullptr)
	{
		return {};
	}
	// Comparing two values needs no knowledge of how a struct is laid out as bytes.
	const TArray<uint8> AllUp = WriteWithBooleans(Struct, false);
	TArray<uint8> Mask = WriteWithBooleans(Struct, true);
	for (int32 Index = 0; Index < Mask.Num(); ++Index)
	{
		Mask[Index] ^= AllUp[Index];
	}
	return Mask;
}
} // namespace DetentButtonMask
