// Shapes as Unreal describes them (in cm, along Z, under a scale), as those of a scene file.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "Logic/Baking/DetentSceneJson.h"

namespace DetentBaking
{

struct FBakedShape
{
	/** In the world, with its turn. Its scale is spent. */
	FPlacement Placement;
	ETurn Turn = ETurn::None;
	FJsonFields Fields;
	/** For each triangle of a mesh, the index of its section. */
	std::vector<uint16_t> Sections;
};

struct FTriangleSoup
{
	std::vector<DetentVec3> Vertices;
	/** Wound as Unreal draws them: the front of A, B, C is where (C - A) × (B - A) points. */
	std::vector<std::array<int32_t, 3>> Triangles;
	std::vector<uint16_t> Sections;
};

/** Heights along Z at whole X and Y, from 0. */
struct FHeightGrid
{
	int32_t SizeX = 0;
	int32_t SizeY = 0;
	/** X runs fastest. */
	std::vector<DetentFix128> Heights;
	/** For each cell between four heights, or empty. */
	std::vector<bool> Holes;
};

/** Makes shapes at one placement. A round shape stays round: it takes the least scale of the axes that it spans. */
class FShapeMaker
{
public:
	/** A one-way collider holds from its own Y, so with bTurnAll even a box is turned to have that up. */
	explicit FShapeMaker(const FPlacement& InPlacement, bool bTurnAll = false);

	/** A maker for a part, such as one element of a static mesh's collision. */
	[[nodiscard]] FShapeMaker At(const FPlacement& Child) const;

	[[nodiscard]] FBakedShape Sphere(DetentFix128 Radius) const;
	[[nodiscard]] FBakedShape Box(const DetentVec3& Extent) const;
	[[nodiscard]] FBakedShape Ellipsoid(const DetentVec3& Radii) const;
	/** It rises towards X. */
	[[nodiscard]] FBakedShape Wedge(const DetentVec3& Extent) const;
	/** The half height holds a cap, as a capsule component's does. */
	[[nodiscard]] FBakedShape Capsule(DetentFix128 Radius, DetentFix128 HalfHeight) const;
	/** A static mesh's capsule: the length leaves out the caps, and the radius takes the larger scale. */
	[[nodiscard]] FBakedShape Sphyl(DetentFix128 Radius, DetentFix128 Length) const;
	/** From its origin, it reaches the half height down and up, with its caps. */
	[[nodiscard]] FBakedShape TaperedCapsule(DetentFix128 Bottom, DetentFix128 Top, DetentFix128 HalfHeight) const;
	[[nodiscard]] FBakedShape Cylinder(DetentFix128 Radius, DetentFix128 HalfHeight) const;
	[[nodiscard]] FBakedShape TaperedCylinder(DetentFix128 Bottom, DetentFix128 Top, DetentFix128 HalfHeight) const;
	[[nodiscard]] FBakedShape Cone(DetentFix128 Radius, DetentFix128 HalfHeight) const;
	[[nodiscard]] FBakedShape Torus(DetentFix128 MajorRadius, DetentFix128 MinorRadius) const;
	/** It is solid below. */
	[[nodiscard]] FBakedShape Plane() const;
	[[nodiscard]] FBakedShape Hull(const std::vector<DetentVec3>& Points) const;
	[[nodiscard]] FBakedShape Mesh(const FTriangleSoup& Soup) const;
	/** The grid must be at least 2 by 2. The scale along X and Y is its spacing, and must be positive. */
	[[nodiscard]] FBakedShape HeightField(const FHeightGrid& Grid) const;

private:
	[[nodiscard]] FBakedShape Primitive(const char* Type, ETurn Turn) const;
	[[nodiscard]] FBakedShape Sized(const char* Type, ETurn Turn, const char* Name, const DetentVec3& Size) const;
	[[nodiscard]] FBakedShape Standing(const char* Type, DetentFix128 ScaledRadius, DetentFix128 ScaledHalf) const;
	[[nodiscard]] FBakedShape Tapered(
		const char* Type, DetentFix128 Bottom, DetentFix128 Top, DetentFix128 Reach) const;
	[[nodiscard]] FBakedShape Cloud(const char* Type, const char* Name, const std::vector<DetentVec3>& Points) const;
	[[nodiscard]] DetentFix128 Across(DetentFix128 Radius) const;
	[[nodiscard]] DetentFix128 Along(DetentFix128 Height) const;

	FPlacement Placement;
	DetentVec3 Stretch;
	/** Of the shapes that have no axis of their own. */
	ETurn OptionalTurn;
};

} // namespace DetentBaking
