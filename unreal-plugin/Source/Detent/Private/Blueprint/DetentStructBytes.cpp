#include "Blueprint/DetentStructBytes.h"

#include "UObject/Class.h"
#include "UObject/EnumProperty.h"
#include "UObject/StructOnScope.h"
#include "UObject/UnrealType.h"

// Later engines give FStrProperty a header of its own.
#if __has_include("UObject/StrProperty.h")
#include "UObject/StrProperty.h"
#endif

// Integers are copied as they lie in memory: every platform that Unreal runs on has the low byte first.
// NOLINTBEGIN(misc-no-recursion): it goes as deep as the struct's type, which cannot hold itself.
namespace DetentStructBytes
{
static bool IsInteger(const FProperty* Property)
{
	const FNumericProperty* Number = CastField<FNumericProperty>(Property);
	return Number != nullptr ? Number->IsInteger() : CastField<FEnumProperty>(Property) != nullptr;
}

static int32 GetElementSize(const FProperty* Property)
{
	return Property->GetSize() / Property->ArrayDim;
}

/** Goes through a struct's type, so that what an empty array would hold is refused too. */
class FInspector
{
public:
	FInspector(bool bInNeedsFixedSize, FString& OutError) : bNeedsFixedSize(bInNeedsFixedSize), Error(OutError) {}

	/** The least size of a value, or INDEX_NONE. */
	int32 Measure(const UScriptStruct* Struct) const
	{
		return Struct != nullptr ? MeasureStruct(Struct, Struct->GetName())
								 : Refuse(TEXT("the value"), TEXT("is not a struct"));
	}

private:
	int32 MeasureStruct(const UScriptStruct* Struct, const FString& Path) const
	{
		int32 Total = 0;
		for (TFieldIterator<FProperty> Field(Struct); Field; ++Field)
		{
			const int32 Size = MeasureProperty(*Field, Path + TEXT(".") + Field->GetAuthoredName());
			if (Size == INDEX_NONE)
			{
				return INDEX_NONE;
			}
			Total += Size * Field->ArrayDim;
		}
		return Total > 0 ? Total : Refuse(Path, TEXT("has no properties, so nothing of it could be kept"));
	}

	int32 MeasureProperty(const FProperty* Property, const FString& Path) const
	{
		if (Property->HasAnyPropertyFlags(CPF_Transient))
		{
			return Refuse(Path, TEXT("is transient, so it means something only on this machine"));
		}
		if (Property->IsEditorOnlyProperty())
		{
			return Refuse(Path, TEXT("exists only in the editor, so a packaged game would disagree"));
		}
		if (const FStructProperty* Inner = CastField<FStructProperty>(Property))
		{
			return MeasureStruct(Inner->Struct, Path);
		}
		if (CastField<FArrayProperty>(Property) != nullptr || CastField<FStrProperty>(Property) != nullptr)
		{
			return MeasureSequence(Property, Path);
		}
		if (CastField<FBoolProperty>(Property) != nullptr)
		{
			return 1;
		}
		return IsInteger(Property) ? GetElementSize(Property) : Refuse(Path, DescribeRefusal(Property));
	}

	int32 MeasureSequence(const FProperty* Property, const FString& Path) const
	{
		if (bNeedsFixedSize)
		{
			return Refuse(Path, TEXT("varies in length, but an input has a fixed size"));
		}
		const FArrayProperty* Array = CastField<FArrayProperty>(Property);
		const bool bIsRefused = Array != nullptr && MeasureProperty(Array->Inner, Path + TEXT("[]")) == INDEX_NONE;
		return bIsRefused ? INDEX_NONE : static_cast<int32>(sizeof(int32));
	}

	static const TCHAR* DescribeRefusal(const FProperty* Property)
	{
		if (CastField<FNumericProperty>(Property) != nullptr)
		{
			return TEXT("is a float, which can differ between peers; use a Detent Fix128 or an integer");
		}
		if (CastField<FObjectPropertyBase>(Property) != nullptr)
		{
			return TEXT("refers to an object, which only this machine has; keep its key instead");
		}
		if (CastField<FNameProperty>(Property) != nullptr)
		{
			return TEXT("is a name, whose case can differ between peers; use an enum or a string");
		}
		return TEXT(
			"can differ between peers; use booleans, integers, enums, strings, and structs and arrays of those");
	}

	int32 Refuse(const FString& Path, const TCHAR* Reason) const
	{
		Error = Path + TEXT(" ") + Reason;
		return INDEX_NONE;
	}

	bool bNeedsFixedSize;
	FString& Error;
};

static void WriteStruct(const UScriptStruct* Struct, const void* Value, TArray<uint8>& Bytes);

static void Append(const void* Data, int32 Size, TArray<uint8>& Bytes)
{
	Bytes.Append(static_cast<const uint8*>(Data), Size);
}

static void WriteProperty(const FProperty* Property, const void* Value, TArray<uint8>& Bytes)
{
	if (const FStructProperty* Inner = CastField<FStructProperty>(Property))
	{
		WriteStruct(Inner->Struct, Value, Bytes);
	}
	else if (const FArrayProperty* Array = CastField<FArrayProperty>(Property))
	{
		FScriptArrayHelper Elements(Array, Value);
		const int32 Count = Elements.Num();
		Append(&Count, sizeof Count, Bytes);
		for (int32 Index = 0; Index < Count; ++Index)
		{
			WriteProperty(Array->Inner, Elements.GetRawPtr(Index), Bytes);
		}
	}
	else if (CastField<FStrProperty>(Property) != nullptr)
	{
		const FTCHARToUTF8 Text(**static_cast<const FString*>(Value));
		const int32 Length = Text.Length();
		Append(&Length, sizeof Length, Bytes);
		Append(Text.Get(), Length, Bytes);
	}
	else if (const FBoolProperty* Flag = CastField<FBoolProperty>(Property))
	{
		Bytes.Add(Flag->GetPropertyValue(Value) ? 1 : 0);
	}
	else
	{
		Append(Value, GetElementSize(Property), Bytes);
	}
}

static void WriteStruct(const UScriptStruct* Struct, const void* Value, TArray<uint8>& Bytes)
{
	for (TFieldIterator<FProperty> Field(Struct); Field; ++Field)
	{
		for (int32 Index = 0; Index < Field->ArrayDim; ++Index)
		{
			WriteProperty(*Field, Field->ContainerPtrToValuePtr<void>(Value, Index), Bytes);
		}
	}
}

/** Each of its reads fails if the bytes run out. */
class FReader
{
public:
	explicit FReader(const TArray<uint8>& Bytes) : Next(Bytes.GetData()), Left(Bytes.Num()) {}

	bool IsAtEnd() const { return Left == 0; }

	bool ReadStruct(const UScriptStruct* Struct, void* Value)
	{
		for (TFieldIterator<FProperty> Field(Struct); Field; ++Field)
		{
			for (int32 Index = 0; Index < Field->ArrayDim; ++Index)
			{
				if (!ReadProperty(*Field, Field->ContainerPtrToValuePtr<void>(Value, Index)))
				{
					return false;
				}
			}
		}
		return true;
	}

private:
	bool ReadProperty(const FProperty* Property, void* Value)
	{
		if (const FStructProperty* Inner = CastField<FStructProperty>(Property))
		{
			return ReadStruct(Inner->Struct, Value);
		}
		if (const FArrayProperty* Array = CastField<FArrayProperty>(Property))
		{
			return ReadArray(Array, Value);
		}
		if (CastField<FStrProperty>(Property) != nullptr)
		{
			return ReadString(*static_cast<FString*>(Value));
		}
		if (const FBoolProperty* Flag = CastField<FBoolProperty>(Property))
		{
			uint8 Byte = 0;
			const bool bWasThere = Take(&Byte, 1);
			Flag->SetPropertyValue(Value, Byte != 0);
			return bWasThere;
		}
		return Take(Value, GetElementSize(Property));
	}

	bool ReadArray(const FArrayProperty* Array, void* Value)
	{
		int32 Count = 0;
		bool bIsWhole = TakeLength(Count);
		FScriptArrayHelper Elements(Array, Value);
		Elements.Resize(0);
		// One at a time, so that a wrong length cannot take more memory than the bytes account for.
		for (int32 Index = 0; bIsWhole && Index < Count; ++Index)
		{
			Elements.Resize(Index + 1);
			bIsWhole = ReadProperty(Array->Inner, Elements.GetRawPtr(Index));
		}
		return bIsWhole;
	}

	bool ReadString(FString& Value)
	{
		int32 Length = 0;
		if (!TakeLength(Length))
		{
			return false;
		}
		TArray<ANSICHAR> Text;
		Text.SetNumZeroed(Length + 1);
		Take(Text.GetData(), Length);
		Value = UTF8_TO_TCHAR(Text.GetData());
		return true;
	}

	bool TakeLength(int32& OutLength)
	{
		return Take(&OutLength, sizeof OutLength) && OutLength >= 0 && OutLength <= Left;
	}

	bool Take(void* Out, int32 Size)
	{
		if (Size > Left)
		{
			return false;
		}
		FMemory::Memcpy(Out, Next, Size);
		Next += Size;
		Left -= Size;
		return true;
	}

	const uint8* Next;
	int32 Left;
};

bool Write(const UScriptStruct* Struct, const void* Value, TArray<uint8>& OutBytes, FString& OutError)
{
	// Value may hold OutBytes, so that changes last.
	TArray<uint8> Bytes;
	const bool bIsAccepted = FInspector(false, OutError).Measure(Struct) != INDEX_NONE;
	if (bIsAccepted)
	{
		WriteStruct(Struct, Value, Bytes);
	}
	OutBytes = MoveTemp(Bytes);
	return bIsAccepted;
}

bool Read(const UScriptStruct* Struct, void* OutValue, const TArray<uint8>& Bytes, FString& OutError)
{
	if (FInspector(false, OutError).Measure(Struct) == INDEX_NONE)
	{
		return false;
	}
	FStructOnScope Scratch(Struct);
	FReader Reader(Bytes);
	if (!Reader.ReadStruct(Struct, Scratch.GetStructMemory()) || !Reader.IsAtEnd())
	{
		OutError = FString::Printf(
			TEXT("these %d bytes are not a %s; was another struct written?"), Bytes.Num(), *Struct->GetName());
		return false;
	}
	Struct->CopyScriptStruct(OutValue, Scratch.GetStructMemory());
	return true;
}

int32 GetFixedSize(const UScriptStruct* Struct, FString& OutError)
{
	return FInspector(true, OutError).Measure(Struct);
}
} // namespace DetentStructBytes
// NOLINTEND(misc-no-recursion)
