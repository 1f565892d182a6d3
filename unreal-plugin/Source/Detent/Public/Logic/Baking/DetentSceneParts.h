// What components tell the baker. Placements are in the world and in cm, and parts name each other by id.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "Logic/Baking/DetentShapeMaker.h"

namespace DetentBaking
{

struct FPart
{
	int64_t Id = 0;
	/** For errors and reports, in UTF-8. */
	std::string Name;
	FPlacement Placement;
	/** Those of its members in the scene file that depend on no other part. */
	FJsonFields Fields;
};

/** A material, which its name identifies. Its vectors are on a collider component's axes. */
struct FSurface
{
	struct FPair
	{
		std::string Other;
		FJsonFields Fields;
	};

	std::string Name;
	FJsonFields Fields;
	DetentVec3 FrictionDirection = {};
	DetentFix128 DirectionalFriction = {};
	DetentVec3 Velocity = {};
	std::vector<FPair> Pairs;
};

struct FBodyPart : FPart
{
	std::vector<int64_t> IgnoredBodies;
};

struct FColliderPart : FPart
{
	/** With 0, it gets a static body that has its own id. */
	int64_t Body = 0;
	std::vector<FBakedShape> Shapes;
	/** The name of an FSurface, or empty. */
	std::string Surface;
	/** The same for each section of a mesh. */
	std::vector<std::string> SectionSurfaces;
};

/** A rotation motor, whose vectors and turn are on the axes of its joint's frame. */
struct FAngularDrive
{
	FJsonFields Fields;
	DetentVec3 Torque = {};
	DetentVec3 Velocity = {};
	DetentQuat Rotation = NoRotation;
};

/** Its placement is the joint's frame. */
struct FJointPart : FPart
{
	/** The second moves against the first. 0 is the world, which becomes a static body with the joint's id. */
	std::array<int64_t, 2> Bodies = {};
	/** Points and directions in the world. */
	std::array<DetentVec3, 2> Anchors = {};
	std::array<DetentVec3, 2> Axes = {};
	std::optional<DetentVec3> SecondaryAxis;
	std::optional<FAngularDrive> Drive;
};

struct FFieldPart : FPart
{
	/** Empty for all. */
	std::vector<int64_t> Bodies;
};

/** Its placement is the wheel's centre at full compression. */
struct FWheelPart : FPart
{
	int64_t Vehicle = 0;
	/** An index of its vehicle's axles, or negative for none. */
	int32_t Axle = -1;
};

/** It drives along its own X, with its own Z up. */
struct FVehiclePart : FPart
{
	int64_t Chassis = 0;
	std::vector<FJsonFields> Axles;
};

struct FBonePart : FPart
{
	/** The index of an earlier bone, or negative for the root. */
	int32_t Parent = -1;
	FColliderPart Collider;
};

struct FClipPart : FPart
{
	struct FKey
	{
		DetentFix128 Time = {};
		/** Of each bone in the world, if the ragdoll stays where it is. */
		std::vector<FPlacement> Bones;
	};

	std::vector<FKey> Keys;
	bool bPlaysAtStart = false;
};

struct FRagdollPart : FPart
{
	std::vector<FBonePart> Bones;
	std::vector<FClipPart> Clips;
};

/** A level or a prefab, in any order. */
struct FSceneParts
{
	/** Its fields are the scene's `config`. */
	FPart Settings;
	std::vector<FSurface> Surfaces;
	std::vector<FBodyPart> Bodies;
	std::vector<FColliderPart> Colliders;
	std::vector<FJointPart> Joints;
	std::vector<FFieldPart> Fields;
	/** A character's placement is that of its feet, with Y up. */
	std::vector<FPart> Characters;
	std::vector<FVehiclePart> Vehicles;
	std::vector<FWheelPart> Wheels;
	std::vector<FRagdollPart> Ragdolls;
	/** What the components found wrong themselves. Each starts with a name. */
	std::vector<std::string> Errors;
};

} // namespace DetentBaking
