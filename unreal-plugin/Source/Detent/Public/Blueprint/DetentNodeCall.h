#pragma once

#include "Blueprint/DetentContextSubsystem.h"
#include "CoreMinimal.h"
#include "Generated/DetentTypes.h"

#include <detent.h>

#include <type_traits>

/**
 * One run of a node. It loads the library, finds the world and checks the pins. The first thing that goes wrong is
 * logged with the node's name, and from then on the call is not sound, and must not reach the library.
 */
class DETENT_API FDetentNodeCall
{
public:
	explicit FDetentNodeCall(const TCHAR* InNode, const UObject* InWorldContextObject = nullptr);

	bool IsSound() const { return bIsSound; }
	void Refuse(const FString& Cause);

	/** Whether a call of the C API succeeded. If not, it refuses with the library's cause. */
	bool Accept(DetentStatus Status);

	/** The world on the pin, or else the level's current one. */
	DetentWorld GetWorldToRead(FDetentWorld Pin);

	/** The same, but it refuses the runner's world outside a tick. */
	DetentWorld GetWorldToChange(FDetentWorld Pin);

	/** The same as GetWorldToRead, but if there is no world, the call ends without an error. */
	DetentWorld GetWorldToAsk(FDetentWorld Pin);

	/** Leaves a new resource to the level. Without one, it is the caller's to destroy. */
	void Own(uint64 Bits, UDetentContextSubsystem::FDestroyResource Destroy) const;

	/** Takes a resource back from the level, to destroy it. It refuses the runner's world. */
	void Disown(int64 Bits);

	/** Refuses a negative number where C takes an unsigned one. */
	void CheckCount(int64 Value, const TCHAR* Pin, const TCHAR* Field = nullptr);
	void CheckLength(int32 Length, int32 Least, int32 Most, const TCHAR* Pin, const TCHAR* Field);

	template <typename ElementType>
	void CheckEach(const TArray<ElementType>& Elements, const TCHAR* Pin)
	{
		for (const ElementType& Element : Elements)
		{
			if constexpr (std::is_class_v<ElementType>)
			{
				Element.CheckRanges(*this, Pin);
			}
			else
			{
				CheckCount(Element, Pin);
			}
		}
	}

	/** A function of the C API that fills a buffer, with its other arguments bound. */
	template <typename NativeType>
	using TFill = TFunctionRef<DetentStatus(NativeType* Out, size_t Capacity, size_t* Count)>;

	FString ReadText(TFill<char> Fill);
	TArray<uint8> ReadBytes(TFill<uint8_t> Fill);

	/** Room is how many elements to expect. The function is called again only if there are more. */
	template <typename ElementType, typename NativeType>
	TArray<ElementType> ReadList(int32 Room, TFill<NativeType> Fill)
	{
		const TArray<uint8> Bytes = Read(Room, sizeof(NativeType),
			[&Fill](void* Out, size_t Capacity, size_t* Count)
			{ return Fill(static_cast<NativeType*>(Out), Capacity, Count); });
		const int32 Count = Bytes.Num() / static_cast<int32>(sizeof(NativeType));
		TArray<ElementType> Elements;
		Elements.Reserve(Count);
		for (int32 Index = 0; Index < Count; ++Index)
		{
			Elements.Emplace(static_cast<ElementType>(reinterpret_cast<const NativeType*>(Bytes.GetData())[Index]));
		}
		return Elements;
	}

	/** The room that a function of the C API says a list needs, or none. */
	template <typename NativeType>
	int32 CountWith(DetentStatus (*GetCount)(const NativeType*, uint32_t*), const NativeType& Counter) const
	{
		uint32_t Count = 0;
		return bIsSound && GetCount(&Counter, &Count) == DETENT_STATUS_OK ? static_cast<int32>(Count) : 0;
	}

private:
	/** The bytes of a list, or none after an error. An array's memory is aligned for any of the C API's types. */
	TArray<uint8> Read(int32 Room, size_t ElementSize, const TFill<void>& Fill);
	DetentWorld Resolve(FDetentWorld Pin) const;

	const TCHAR* Node;
	const UObject* WorldContextObject;
	UDetentContextSubsystem* Context;
	bool bIsSound = true;
};

template <typename NativeType, typename ElementType>
TArray<NativeType> DetentArrayToNative(const TArray<ElementType>& Elements)
{
	TArray<NativeType> Natives;
	Natives.SetNumUninitialized(Elements.Num());
	for (int32 Index = 0; Index < Elements.Num(); ++Index)
	{
		if constexpr (std::is_class_v<ElementType>)
		{
			Natives[Index] = Elements[Index].ToNative();
		}
		else
		{
			Natives[Index] = static_cast<NativeType>(Elements[Index]);
		}
	}
	return Natives;
}
