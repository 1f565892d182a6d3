#include "Blueprint/DetentNodeCall.h"

#include "Blueprint/DetentLog.h"
#include "Play/DetentLibraryLoader.h"

namespace DetentNodeCall
{
static FString DescribePin(const TCHAR* Pin, const TCHAR* Field)
{
	return Field != nullptr ? FString::Printf(TEXT("%s.%s"), Pin, Field) : FString(Pin);
}
} // namespace DetentNodeCall

FDetentNodeCall::FDetentNodeCall(const TCHAR* InNode, const UObject* InWorldContextObject)
	: Node(InNode),
	  WorldContextObject(InWorldContextObject),
	  Context(UDetentContextSubsystem::Find(InWorldContextObject))
{
	if (!DetentLibrary::Load())
	{
		Refuse(TEXT("Detent's native library is not loaded; an earlier line of the log says why"));
	}
}

void FDetentNodeCall::Refuse(const FString& Cause)
{
	if (bIsSound)
	{
		DetentLog::Error(Node, WorldContextObject, Cause);
	}
	bIsSound = false;
}

bool FDetentNodeCall::Accept(DetentStatus Status)
{
	if (Status != DETENT_STATUS_OK)
	{
		Refuse(DetentLog::GetLastCause());
	}
	return bIsSound;
}

DetentWorld FDetentNodeCall::Resolve(FDetentWorld Pin) const
{
	return Pin.Bits == 0 && Context != nullptr ? Context->GetCurrentWorld() : Pin.ToNative();
}

DetentWorld FDetentNodeCall::GetWorldToRead(FDetentWorld Pin)
{
	const DetentWorld World = Resolve(Pin);
	if (World.bits == 0)
	{
		Refuse(TEXT("there is no world: the World pin names none, and no runner is playing in this level"));
	}
	return World;
}

DetentWorld FDetentNodeCall::GetWorldToChange(FDetentWorld Pin)
{
	const DetentWorld World = GetWorldToRead(Pin);
	if (Context != nullptr && Context->GetCurrentWorld().bits == World.bits && !Context->MayChange())
	{
		Refuse(TEXT("the runner's world can change only inside a tick, since other peers would not see the change "
					"and a rollback would undo it"));
	}
	return World;
}

DetentWorld FDetentNodeCall::GetWorldToAsk(FDetentWorld Pin)
{
	const DetentWorld World = Resolve(Pin);
	DetentBool bExists = 0;
	bIsSound = bIsSound && detent_world_is_valid(World, &bExists) == DETENT_STATUS_OK && bExists != 0;
	return World;
}

void FDetentNodeCall::Own(uint64 Bits, UDetentContextSubsystem::FDestroyResource Destroy) const
{
	if (Context != nullptr)
	{
		Context->Own(Bits, Destroy);
	}
}

void FDetentNodeCall::Disown(int64 Bits)
{
	if (Context == nullptr || Bits == 0)
	{
		return;
	}
	if (Context->GetCurrentWorld().bits == static_cast<uint64>(Bits))
	{
		Refuse(TEXT("this world is the runner's, which destroys it when play ends"));
		return;
	}
	Context->Disown(static_cast<uint64>(Bits));
}

void FDetentNodeCall::CheckCount(int64 Value, const TCHAR* Pin, const TCHAR* Field)
{
	if (Value < 0)
	{
		const FString Name = DetentNodeCall::DescribePin(Pin, Field);
		Refuse(FString::Printf(TEXT("%s must not be negative, but is %lld"), *Name, Value));
	}
}

void FDetentNodeCall::CheckLength(int32 Length, int32 Least, int32 Most, const TCHAR* Pin, const TCHAR* Field)
{
	if (Length < Least || Length > Most)
	{
		const FString Name = DetentNodeCall::DescribePin(Pin, Field);
		const TCHAR* Bound = Least == Most ? TEXT("exactly") : TEXT("at most");
		Refuse(FString::Printf(TEXT("%s must hold %s %d bytes, but holds %d"), *Name, Bound, Most, Length));
	}
}

FString FDetentNodeCall::ReadText(TFill<char> Fill)
{
	// Enough for any number, and the library counts the NUL.
	constexpr int32 Room = 128;
	const TArray<uint8> Text = Read(Room, 1,
		[&Fill](void* Out, size_t Capacity, size_t* Count) { return Fill(static_cast<char*>(Out), Capacity, Count); });
	return Text.IsEmpty() ? FString() : FString(UTF8_TO_TCHAR(reinterpret_cast<const ANSICHAR*>(Text.GetData())));
}

TArray<uint8> FDetentNodeCall::ReadBytes(TFill<uint8_t> Fill)
{
	return Read(0, 1,
		[&Fill](void* Out, size_t Capacity, size_t* Count) { return Fill(static_cast<uint8*>(Out), Capacity, Count); });
}

TArray<uint8> FDetentNodeCall::Read(int32 Room, size_t ElementSize, const TFill<void>& Fill)
{
	TArray<uint8> Bytes;
	size_t Count = static_cast<size_t>(Room);
	while (bIsSound)
	{
		const size_t Capacity = Count;
		if (Capacity > static_cast<size_t>(MAX_int32) / ElementSize)
		{
			Refuse(TEXT("the result is too large for a Blueprint's array"));
			break;
		}
		Bytes.SetNumUninitialized(static_cast<int32>(Capacity * ElementSize));
		const DetentStatus Status = Fill(Capacity > 0 ? Bytes.GetData() : nullptr, Capacity, &Count);
		const bool bNeedsRoom =
			Count > Capacity && (Status == DETENT_STATUS_OK || Status == DETENT_STATUS_BUFFER_TOO_SMALL);
		if (!bNeedsRoom && Accept(Status))
		{
			Bytes.SetNumUninitialized(static_cast<int32>(Count * ElementSize));
			return Bytes;
		}
	}
	return {};
}
