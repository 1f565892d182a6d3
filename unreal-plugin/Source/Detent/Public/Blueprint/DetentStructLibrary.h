#pragma once

#include "CoreMinimal.h"
#include "Generated/DetentTypes.h"
#include "Kismet/BlueprintFunctionLibrary.h"

#include "DetentStructLibrary.generated.h"

/**
 * Nodes that keep any struct in the game's bytes, which rewind as a Blueprint's variables do not, or send one as an
 * input. Each `int32&` is a wildcard pin. Only their thunks are defined: C++ uses Blueprint/DetentStructBytes.h.
 */
UCLASS()
class DETENT_API UDetentStructLibrary : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/**
	 * Keeps a struct in the world, in place of the last. It rewinds with the world and is part of its checksum. It may
	 * hold booleans, integers, enums, strings, Detent's values and handles, and structs and arrays of those.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, CustomThunk, Category = "Detent|Game Data",
		meta = (DisplayName = "Set World Struct (Detent)", Keywords = "game data state save",
			CustomStructureParam = "Value", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static bool SetWorldStruct(const UObject* WorldContextObject, const int32& Value, FDetentWorld World);
	DECLARE_FUNCTION(execSetWorldStruct);

	/**
	 * The struct that the world keeps, or the struct's defaults if it keeps none yet.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it keeps one.
	 */
	UFUNCTION(BlueprintCallable, CustomThunk, Category = "Detent|Game Data",
		meta = (DisplayName = "Get World Struct (Detent)", Keywords = "game data state load",
			CustomStructureParam = "Value", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static bool GetWorldStruct(const UObject* WorldContextObject, int32& Value, FDetentWorld World);
	DECLARE_FUNCTION(execGetWorldStruct);

	/**
	 * Keeps a struct on a body, by the rules of Set World Struct. It goes when the body does.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, CustomThunk, Category = "Detent|Game Data",
		meta = (DisplayName = "Set Body Struct (Detent)", Keywords = "game data health save",
			CustomStructureParam = "Value", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static bool SetBodyStruct(
		const UObject* WorldContextObject, FDetentBody Body, const int32& Value, FDetentWorld World);
	DECLARE_FUNCTION(execSetBodyStruct);

	/**
	 * The struct that a body keeps, or the struct's defaults if it keeps none yet.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it keeps one.
	 */
	UFUNCTION(BlueprintCallable, CustomThunk, Category = "Detent|Game Data",
		meta = (DisplayName = "Get Body Struct (Detent)", Keywords = "game data health load",
			CustomStructureParam = "Value", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static bool GetBodyStruct(const UObject* WorldContextObject, FDetentBody Body, int32& Value, FDetentWorld World);
	DECLARE_FUNCTION(execGetBodyStruct);

	/**
	 * Sets a local player's input in a session of your own, whose Input Size must be the struct's. A runner sets the
	 * inputs of its session itself.
	 *
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, CustomThunk, Category = "Detent|Session",
		meta = (DisplayName = "Set Input Struct (Detent Session)", CustomStructureParam = "Value"))
	static bool SetInputStruct(FDetentSession Session, int32 Player, const int32& Value);
	DECLARE_FUNCTION(execSetInputStruct);

	/**
	 * A player's input at a tick, or the struct's defaults if the player is absent.
	 *
	 * @return Whether the player is present.
	 */
	UFUNCTION(BlueprintCallable, CustomThunk, Category = "Detent|Tick",
		meta = (DisplayName = "Get Input Struct (Detent Tick)", CustomStructureParam = "Value"))
	static bool GetInputStruct(FDetentTick Tick, int32 Player, int32& Value);
	DECLARE_FUNCTION(execGetInputStruct);

	/** How many bytes a struct takes as an input. One that holds an array or a string cannot be an input, and gives 0.
	 */
	UFUNCTION(BlueprintPure, CustomThunk, Category = "Detent|Session",
		meta = (DisplayName = "Get Input Size Of Struct (Detent)", CustomStructureParam = "Value"))
	static int32 GetInputSizeOfStruct(const int32& Value);
	DECLARE_FUNCTION(execGetInputSizeOfStruct);

	/** A struct as bytes, by the rules of Set World Struct: for the data of an event, for one. */
	UFUNCTION(BlueprintCallable, CustomThunk, Category = "Detent|Game Data",
		meta = (DisplayName = "Struct To Bytes (Detent)", Keywords = "serialize pack", CustomStructureParam = "Value"))
	static TArray<uint8> StructToBytes(const int32& Value);
	DECLARE_FUNCTION(execStructToBytes);

	/**
	 * The struct that Struct To Bytes made these bytes of, or the struct's defaults if there are none.
	 *
	 * @return Whether they held one.
	 */
	UFUNCTION(BlueprintCallable, CustomThunk, Category = "Detent|Game Data",
		meta = (DisplayName = "Struct From Bytes (Detent)", Keywords = "deserialize unpack",
			CustomStructureParam = "Value"))
	static bool StructFromBytes(const TArray<uint8>& Bytes, int32& Value);
	DECLARE_FUNCTION(execStructFromBytes);
};
