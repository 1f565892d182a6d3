// Structs as a game would declare them, and some that it must not.

#pragma once

#include "CoreMinimal.h"
#include "Generated/DetentTypes.h"

#include "NodeTestStructs.generated.h"

USTRUCT()
struct FNodeTestInput
{
	GENERATED_BODY()

	UPROPERTY()
	bool bFire = false;

	UPROPERTY()
	int32 Steer = 0;

	UPROPERTY()
	EDetentBodyType Mode = EDetentBodyType::Dynamic;

	UPROPERTY()
	uint8 Slots[2] = {};
};

USTRUCT()
struct FNodeTestPlayer
{
	GENERATED_BODY()

	UPROPERTY()
	FString Name;

	UPROPERTY()
	FDetentBody Body;

	UPROPERTY()
	FDetentFix128 Health;
};

USTRUCT()
struct FNodeTestMatch
{
	GENERATED_BODY()

	UPROPERTY()
	int32 Lives = 3;

	UPROPERTY()
	TArray<FNodeTestPlayer> Players;
};

USTRUCT()
struct FNodeTestFloat
{
	GENERATED_BODY()

	UPROPERTY()
	int32 Score = 0;

	UPROPERTY()
	double Speed = 0;
};

USTRUCT()
struct FNodeTestFloats
{
	GENERATED_BODY()

	UPROPERTY()
	TArray<FNodeTestFloat> Racers;
};

USTRUCT()
struct FNodeTestObject
{
	GENERATED_BODY()

	UPROPERTY()
	TObjectPtr<UObject> Owner = nullptr;
};

USTRUCT()
struct FNodeTestName
{
	GENERATED_BODY()

	UPROPERTY()
	FName Team;
};

USTRUCT()
struct FNodeTestResource
{
	GENERATED_BODY()

	UPROPERTY()
	FDetentShape Shape;
};

USTRUCT()
struct FNodeTestEditorOnly
{
	GENERATED_BODY()

#if WITH_EDITORONLY_DATA
	UPROPERTY()
	int32 Note = 0;
#endif
};

USTRUCT()
struct FNodeTestOpaque
{
	GENERATED_BODY()

	int32 Hidden = 0;
};
