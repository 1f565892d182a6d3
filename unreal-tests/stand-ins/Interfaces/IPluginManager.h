#pragma once

#include "CoreMinimal.h"

class IPlugin
{
public:
	FString GetBaseDir() const { return TEXT("unreal-plugin"); }
};

class IPluginManager
{
public:
	static IPluginManager& Get()
	{
		static IPluginManager Manager;
		return Manager;
	}

	TSharedPtr<IPlugin> FindPlugin(const FString& /*Name*/) { return MakeShared<IPlugin>(); }
};
