// The engine's values, as the baker takes them. Floats become fixed point here, and only in the editor.
#pragma once

#include "CoreMinimal.h"
#include "Generated/DetentEnums.h"
#include "Logic/Baking/DetentShapeMaker.h"

#include <string>

class USceneComponent;
struct FKAggregateGeom;

namespace DetentBaking
{
inline std::string ToUtf8(const FString& Text)
{
	return TCHAR_TO_UTF8(*Text);
}

#if WITH_EDITOR
template <typename TVector>
DetentVec3 FromVector(const TVector& Vector)
{
	return {FromAuthored(Vector.X), FromAuthored(Vector.Y), FromAuthored(Vector.Z)};
}

FPlacement ToPlacement(const FTransform& Transform);
FPlacement ToPlacement(const FVector& Location, const FRotator& Rotation, const FVector& Scale = FVector::OneVector);

/** Folds in its parents. It needs no registered component, which a cook may not have. */
FPlacement GetPlacement(const USceneComponent& Component);

/** Adds the shapes of simple collision, and gives the number of its elements that have no such shape. */
int32 AddSimpleShapes(const FKAggregateGeom& Geometry, const FShapeMaker& Maker, std::vector<FBakedShape>& Shapes);

/** The 32 layers of a property. A mask also lets in the other 32, which only code can use. */
inline uint64_t ToMask(int32 Flags)
{
	return ~uint64_t{~static_cast<uint32>(Flags)};
}

/** The word of a scene file for an enum's value, from a list in the enum's order. */
template <typename TEnum>
const char* Spell(TEnum Value, std::initializer_list<const char*> Words)
{
	const auto Index = static_cast<size_t>(Value);
	return Index < Words.size() ? Words.begin()[Index] : "unknown";
}

inline const char* SpellBodyType(EDetentBodyType Type)
{
	return Spell(Type, {"dynamic", "static", "kinematic"});
}
#endif
} // namespace DetentBaking
