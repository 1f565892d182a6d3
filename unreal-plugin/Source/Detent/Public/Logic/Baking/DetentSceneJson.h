// The JSON of a scene file, written from values in Unreal's units.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "Logic/Baking/DetentBakeMaths.h"
#include "Logic/Baking/DetentUnitScale.h"

namespace DetentBaking
{

using DetentUnitScale::EQuantity;

/** One JSON value. No locale has a say in it. */
struct FJson
{
	std::string Text;
};

FJson JsonNumber(DetentFix128 Value, EQuantity Quantity = EQuantity::Plain);
FJson JsonVector(const DetentVec3& Value, EQuantity Quantity = EQuantity::Plain);
/** These three take what the baker has computed, and drop the noise in its last digits. */
FJson JsonPoint(const DetentVec3& Position);
FJson JsonDirection(const DetentVec3& Direction);
FJson JsonRotation(const DetentQuat& Rotation);
FJson JsonWhole(int64_t Value);
FJson JsonText(const std::string& Utf8);
FJson JsonList(const std::vector<FJson>& Items, const char* Separator = ", ");

/** An object whose members keep the order in which they were set. */
class FJsonFields
{
public:
	FJsonFields& Set(const char* Name, const FJson& Value);
	FJsonFields& Number(const char* Name, DetentFix128 Value, EQuantity Quantity = EQuantity::Plain);
	FJsonFields& Vector(const char* Name, const DetentVec3& Value, EQuantity Quantity = EQuantity::Plain);
	FJsonFields& Flag(const char* Name, bool bValue);
	FJsonFields& Whole(const char* Name, int64_t Value);
	FJsonFields& Text(const char* Name, const std::string& Utf8);
	/** Bit N stands for layer N. */
	FJsonFields& Layers(const char* Name, uint64_t Bits);
	/** Sets `position` and `rotation`. */
	FJsonFields& Pose(const FPlacement& Placement);
	FJsonFields& Append(const FJsonFields& Others);

	[[nodiscard]] FJson ToJson(const char* Separator = ", ") const;

private:
	std::vector<FJson> Members;
};

} // namespace DetentBaking
