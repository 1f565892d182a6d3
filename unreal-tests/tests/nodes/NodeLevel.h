// A level for nodes to run in, and short ways to write what they take.

#pragma once

#include "Blueprint/DetentContextSubsystem.h"
#include "Blueprint/DetentMathsLibrary.h"
#include "Generated/DetentMathsNodes.h"
#include "Generated/DetentObjectNodes.h"
#include "Generated/DetentWorldNodes.h"
#include "Harness.h"
#include "Worlds.h"

namespace NodeTests
{
inline FDetentFix128 Fix(const char* Decimal)
{
	return UDetentMathsLibrary::MakeLiteralFix128(Decimal);
}

inline FDetentFix128 Fix(int32 Integer)
{
	return UDetentMathsLibrary::FromInteger(Integer);
}

inline FDetentVec3 Vec(int32 X, int32 Y, int32 Z)
{
	return UDetentVec3Nodes::FromInts(X, Y, Z);
}

/** A playing level whose current world may change, as in a runner's tick. */
struct FNodeLevel
{
	explicit FNodeLevel(const FDetentSettings& Settings = {})
		: Level(Harness::PlayInEditor(Harness::CreateEditorWorld())), World(UDetentWorldNodes::Create(Level, Settings))
	{
		SetInTick(true);
	}

	void SetInTick(bool bIsInTick) const
	{
		UDetentContextSubsystem::Find(Level)->SetCurrentWorld(World.ToNative(), bIsInTick);
	}

	FDetentBody Add(const FDetentBodyDef& Def, FDetentShape Shape, const FDetentColliderDef& Collider = {}) const
	{
		const FDetentBody Body = UDetentWorldNodes::CreateBody(Level, Def);
		UDetentBodyNodes::CreateCollider(Level, Body, Shape, Collider);
		return Body;
	}

	FDetentBody AddBox(const FDetentVec3& Position, const FDetentVec3& HalfExtents, int32 Mass) const
	{
		FDetentBodyDef Def;
		Def.Position = Position;
		Def.bHasMass = true;
		Def.Mass = Fix(Mass);
		return Add(Def, UDetentShapeNodes::CreateBox(Level, HalfExtents));
	}

	/** A cube of 1 m and 10 kg. */
	FDetentBody AddCube(const FDetentVec3& Position) const
	{
		return AddBox(Position, UDetentMathsLibrary::MakeLiteralVec3("0.5", "0.5", "0.5"), 10);
	}

	UWorld* Level;
	FDetentWorld World;
};
} // namespace NodeTests
