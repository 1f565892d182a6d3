#include "Editor/UnrealEdEngine.h"
#include "UnrealEdGlobals.h"

static UUnrealEdEngine GEditorInstance;
UUnrealEdEngine* GUnrealEd = &GEditorInstance;
UEditorEngine* GEditor = &GEditorInstance;
