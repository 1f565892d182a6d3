#pragma once

#include "Engine/Engine.h"
#include "Engine/World.h"

class UEditorEngine
{
public:
	FWorldContext& GetEditorWorldContext() { return WorldContext; }

private:
	FWorldContext WorldContext;
};

extern UEditorEngine* GEditor;

struct FEditorDelegates
{
	/** It comes before the editor's world is copied. */
	static inline TMulticastDelegate<void(bool bIsSimulating)> PreBeginPIE;
	static inline FSimpleMulticastDelegate PostUndoRedo;
};
