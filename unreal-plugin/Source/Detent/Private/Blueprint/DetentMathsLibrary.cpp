#include "Blueprint/DetentMathsLibrary.h"

#include "Generated/DetentMathsNodes.h"

bool UDetentMathsLibrary::Less(FDetentFix128 Left, FDetentFix128 Right)
{
	return UDetentFix128Nodes::Compare(Left, Right) < 0;
}

bool UDetentMathsLibrary::LessOrEqual(FDetentFix128 Left, FDetentFix128 Right)
{
	return UDetentFix128Nodes::Compare(Left, Right) <= 0;
}

bool UDetentMathsLibrary::Greater(FDetentFix128 Left, FDetentFix128 Right)
{
	return UDetentFix128Nodes::Compare(Left, Right) > 0;
}

bool UDetentMathsLibrary::GreaterOrEqual(FDetentFix128 Left, FDetentFix128 Right)
{
	return UDetentFix128Nodes::Compare(Left, Right) >= 0;
}

FDetentFix128 UDetentMathsLibrary::FromInteger(int32 Value)
{
	return {Value, 0};
}

FDetentFix128 UDetentMathsLibrary::MakeLiteralFix128(const FString& Value)
{
	return UDetentFix128Nodes::Parse(Value.TrimStartAndEnd());
}

FDetentVec3 UDetentMathsLibrary::MakeLiteralVec3(const FString& X, const FString& Y, const FString& Z)
{
	return {MakeLiteralFix128(X), MakeLiteralFix128(Y), MakeLiteralFix128(Z)};
}

FString UDetentMathsLibrary::Vec3ToString(FDetentVec3 Vector)
{
	const auto Format = [](FDetentFix128 Value) { return UDetentFix128Nodes::FormatDecimals(Value, 3); };
	return FString::Printf(TEXT("X=%s Y=%s Z=%s"), *Format(Vector.X), *Format(Vector.Y), *Format(Vector.Z));
}

FString UDetentMathsLibrary::FormatHash(int64 Hash)
{
	return FString::Printf(TEXT("%016llx"), static_cast<uint64>(Hash));
}
