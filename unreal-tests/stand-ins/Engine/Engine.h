#pragma once

#include "Engine/World.h"

enum class EGetWorldErrorMode
{
	ReturnNull,
	LogAndReturnNull,
	Assert
};

struct FWorldContext
{
	void SetCurrentWorld(UWorld* /*World*/) {}
};

class UEngine
{
public:
	UWorld* GetWorldFromContextObject(const UObject* Object, EGetWorldErrorMode ErrorMode) const;
	FWorldContext& CreateNewWorldContext(EWorldType::Type /*WorldType*/) { return Context; }
	void DestroyWorldContext(UWorld* /*InWorld*/) {}

private:
	FWorldContext Context;
};

extern UEngine* GEngine;
