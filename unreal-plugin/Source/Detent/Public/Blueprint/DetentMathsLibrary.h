#pragma once

#include "CoreMinimal.h"
#include "Generated/DetentTypes.h"
#include "Kismet/BlueprintFunctionLibrary.h"

#include "DetentMathsLibrary.generated.h"

/** The comparisons, literals and texts that other languages get from their own syntax. */
UCLASS()
class DETENT_API UDetentMathsLibrary : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/** Whether Left is less than Right. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Fix128",
		meta = (DisplayName = "Less (Detent Fix128)", CompactNodeTitle = "<", Keywords = "< compare"))
	static bool Less(FDetentFix128 Left, FDetentFix128 Right);

	/** Whether Left is at most Right. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Fix128",
		meta = (DisplayName = "Less Or Equal (Detent Fix128)", CompactNodeTitle = "<=", Keywords = "<= compare"))
	static bool LessOrEqual(FDetentFix128 Left, FDetentFix128 Right);

	/** Whether Left is greater than Right. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Fix128",
		meta = (DisplayName = "Greater (Detent Fix128)", CompactNodeTitle = ">", Keywords = "> compare"))
	static bool Greater(FDetentFix128 Left, FDetentFix128 Right);

	/** Whether Left is at least Right. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Fix128",
		meta = (DisplayName = "Greater Or Equal (Detent Fix128)", CompactNodeTitle = ">=", Keywords = ">= compare"))
	static bool GreaterOrEqual(FDetentFix128 Left, FDetentFix128 Right);

	/** An integer as a fixed-point number, exactly. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Fix128",
		meta = (DisplayName = "From Integer (Detent Fix128)", CompactNodeTitle = "->", BlueprintAutocast))
	static FDetentFix128 FromInteger(int32 Value);

	/** A number from a decimal that is typed on the node, such as 0.1. No float is involved, so it is safe in a tick.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Fix128",
		meta = (DisplayName = "Make Literal (Detent Fix128)", Keywords = "constant number"))
	static FDetentFix128 MakeLiteralFix128(const FString& Value = TEXT("0"));

	/** A vector from decimals that are typed on the node. No float is involved, so it is safe in a tick. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Vec3",
		meta = (DisplayName = "Make Literal (Detent Vec3)", Keywords = "constant vector"))
	static FDetentVec3 MakeLiteralVec3(
		const FString& X = TEXT("0"), const FString& Y = TEXT("0"), const FString& Z = TEXT("0"));

	/** A vector as text, with three decimals, as Unreal prints its own. */
	UFUNCTION(BlueprintPure, Category = "Detent|Maths|Vec3",
		meta = (DisplayName = "To String (Detent Vec3)", CompactNodeTitle = "->", BlueprintAutocast))
	static FString Vec3ToString(FDetentVec3 Vector);

	/** A checksum or a hash in 16 hexadecimal digits, as the detent command prints it. */
	UFUNCTION(BlueprintPure, Category = "Detent|Library",
		meta = (DisplayName = "Format Hash (Detent)", Keywords = "checksum hex string"))
	static FString FormatHash(int64 Hash);
};
