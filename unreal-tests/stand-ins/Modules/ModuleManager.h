#pragma once

#include "CoreMinimal.h"

class IModuleInterface
{
public:
	virtual ~IModuleInterface() = default;
	virtual void StartupModule() {}
	virtual void ShutdownModule() {}
};

class FModuleManager
{
public:
	template <typename TModule>
	static TModule& LoadModuleChecked(FName /*ModuleName*/)
	{
		static TModule Module;
		return Module;
	}

	template <typename TModule>
	static TModule* GetModulePtr(FName ModuleName)
	{
		return &LoadModuleChecked<TModule>(ModuleName);
	}
};

namespace StandIn
{
/** The harness starts each module before the first test. */
bool RegisterModule(IModuleInterface* Module);
} // namespace StandIn

#define IMPLEMENT_MODULE(Class, Name) static const bool bHas##Name##Module = StandIn::RegisterModule(new Class);
