#include "Logic/Baking/DetentSceneJson.h"

namespace DetentBaking
{
namespace
{

/** A millionth of a nanometre, in cm. */
constexpr uint32_t PointDecimals = 13;
constexpr uint32_t DirectionDecimals = 17;

FJson Join(char Open, const std::vector<FJson>& Items, const char* Separator, char Close)
{
	std::string Text(1, Open);
	for (const FJson& Item : Items)
	{
		Text += &Item == Items.data() ? "" : Separator;
		Text += Item.Text;
	}
	return {Text + Close};
}

FJson RoundedList(std::initializer_list<DetentFix128> Numbers, uint32_t Decimals, EQuantity Quantity)
{
	std::vector<FJson> Items;
	for (const DetentFix128 Number : Numbers)
	{
		Items.push_back(JsonNumber(RoundToDecimals(Number, Decimals), Quantity));
	}
	return JsonList(Items);
}

std::vector<FJson> LayerNumbers(uint64_t Bits)
{
	std::vector<FJson> Numbers;
	for (int64_t Layer = 0; Bits != 0; ++Layer, Bits >>= 1U)
	{
		if ((Bits & 1U) != 0)
		{
			Numbers.push_back(JsonWhole(Layer));
		}
	}
	return Numbers;
}

} // namespace

FJson JsonNumber(DetentFix128 Value, EQuantity Quantity)
{
	// What is too large to convert stays as it is, and is far beyond what a scene file accepts.
	DetentUnitScale::ToSimulation(Quantity, Value, &Value);
	return {ToDecimal(Value)};
}

FJson JsonVector(const DetentVec3& Value, EQuantity Quantity)
{
	return JsonList({JsonNumber(Value.x, Quantity), JsonNumber(Value.y, Quantity), JsonNumber(Value.z, Quantity)});
}

FJson JsonPoint(const DetentVec3& Position)
{
	return RoundedList({Position.x, Position.y, Position.z}, PointDecimals, EQuantity::Length);
}

FJson JsonDirection(const DetentVec3& Direction)
{
	return RoundedList({Direction.x, Direction.y, Direction.z}, DirectionDecimals, EQuantity::Plain);
}

FJson JsonRotation(const DetentQuat& Rotation)
{
	return RoundedList({Rotation.x, Rotation.y, Rotation.z, Rotation.w}, DirectionDecimals, EQuantity::Plain);
}

FJson JsonWhole(int64_t Value)
{
	return {std::to_string(Value)};
}

FJson JsonText(const std::string& Utf8)
{
	constexpr const char* HexDigits = "0123456789abcdef";
	std::string Text = "\"";
	for (const char Character : Utf8)
	{
		const auto Byte = static_cast<unsigned char>(Character);
		if (Byte < ' ')
		{
			Text += {'\\', 'u', '0', '0', HexDigits[Byte / 16], HexDigits[Byte % 16]};
		}
		else if (Character == '"' || Character == '\\')
		{
			Text += {'\\', Character};
		}
		else
		{
			Text += Character;
		}
	}
	return {Text + '"'};
}

FJson JsonList(const std::vector<FJson>& Items, const char* Separator)
{
	return Join('[', Items, Separator, ']');
}

FJsonFields& FJsonFields::Set(const char* Name, const FJson& Value)
{
	Members.push_back({JsonText(Name).Text + ": " + Value.Text});
	return *this;
}

FJsonFields& FJsonFields::Number(const char* Name, DetentFix128 Value, EQuantity Quantity)
{
	return Set(Name, JsonNumber(Value, Quantity));
}

FJsonFields& FJsonFields::Vector(const char* Name, const DetentVec3& Value, EQuantity Quantity)
{
	return Set(Name, JsonVector(Value, Quantity));
}

FJsonFields& FJsonFields::Flag(const char* Name, bool bValue)
{
	return Set(Name, {bValue ? "true" : "false"});
}

FJsonFields& FJsonFields::Whole(const char* Name, int64_t Value)
{
	return Set(Name, JsonWhole(Value));
}

FJsonFields& FJsonFields::Text(const char* Name, const std::string& Utf8)
{
	return Set(Name, JsonText(Utf8));
}

FJsonFields& FJsonFields::Layers(const char* Name, uint64_t Bits)
{
	const std::vector<FJson> On = LayerNumbers(Bits);
	const std::vector<FJson> Off = LayerNumbers(~Bits);
	return Set(Name, On.size() <= Off.size() ? JsonList(On) : FJsonFields().Set("except", JsonList(Off)).ToJson());
}

FJsonFields& FJsonFields::Pose(const FPlacement& Placement)
{
	return Set("position", JsonPoint(Placement.Position)).Set("rotation", JsonRotation(Placement.Rotation));
}

FJsonFields& FJsonFields::Append(const FJsonFields& Others)
{
	Members.insert(Members.end(), Others.Members.begin(), Others.Members.end());
	return *this;
}

FJson FJsonFields::ToJson(const char* Separator) const
{
	return Join('{', Members, Separator, '}');
}

} // namespace DetentBaking
