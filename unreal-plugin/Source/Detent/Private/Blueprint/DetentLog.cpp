#include "Blueprint/DetentLog.h"

#include "UObject/Object.h"

DEFINE_LOG_CATEGORY(LogDetent);

void DetentLog::Error(const FString& What, const UObject* Object, const FString& Cause)
{
	const FString Place = Object != nullptr ? FString::Printf(TEXT(" in %s"), *Object->GetName()) : FString();
	UE_LOG(LogDetent, Error, TEXT("%s%s: %s"), *What, *Place, *Cause);
}

FString DetentLog::GetLastCause()
{
	const FString Message = UTF8_TO_TCHAR(detent_last_error_message());
	const int32 Colon = Message.StartsWith(TEXT("detent_")) ? Message.Find(TEXT(": ")) : INDEX_NONE;
	return Colon == INDEX_NONE ? Message : Message.Mid(Colon + 2);
}

bool DetentLog::Succeeded(DetentStatus Status, const TCHAR* What, const UObject* Object)
{
	if (Status != DETENT_STATUS_OK)
	{
		Error(What, Object, GetLastCause());
	}
	return Status == DETENT_STATUS_OK;
}
