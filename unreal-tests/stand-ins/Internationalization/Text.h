#pragma once

#include "Containers/UnrealString.h"

class FText
{
public:
	static FText GetEmpty() { return {}; }

	static FText FromString(const FString& String)
	{
		FText Text;
		Text.Display = String;
		return Text;
	}

	const FString& ToString() const { return Display; }
	bool IsEmpty() const { return Display.IsEmpty(); }

private:
	FString Display;
};

#define NSLOCTEXT(Namespace, Key, Literal) FText::FromString(TEXT(Namespace) ? TEXT(Literal) : TEXT(Key))
#define LOCTEXT(Key, Literal) NSLOCTEXT(LOCTEXT_NAMESPACE, Key, Literal)
