#pragma once

#include "CoreMinimal.h"

class IModuleInterface
{
public:
	virtual ~IModuleInterface() = default;
	virtual void StartupModule() {}
	virtual void ShutdownModule() {}
};

namespace StandIn
{
/** The harness starts each module before the first test. */
bool RegisterModule(IModuleInterface* Module);
} // namespace StandIn

#define IMPLEMENT_MODULE(Class, Name) static const bool bHas##Name##Module = StandIn::RegisterModule(new Class);
