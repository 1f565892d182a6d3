#include "Blueprint/DetentLog.h"

#include "Logic/DetentLastError.h"
#include "UObject/Object.h"

DEFINE_LOG_CATEGORY(LogDetent);

void DetentLog::Error(const FString& What, const UObject* Object, const FString& Cause)
{
	const FString Place = Object != nullptr ? FString::Printf(TEXT(" in %s"), *Object->GetName()) : FString();
	UE_LOG(LogDetent, Error, TEXT("%s%s: %s"), *What, *Place, *Cause);
}

FString DetentLog::GetLastCause()
{
	return UTF8_TO_TCHAR(DetentLastError::GetCause().c_str());
}

bool DetentLog::Succeeded(DetentStatus Status, const TCHAR* What, const UObject* Object)
{
	if (Status != DETENT_STATUS_OK)
	{
		Error(What, Object, GetLastCause());
	}
	return Status == DETENT_STATUS_OK;
}
