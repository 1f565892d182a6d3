#include "DetentSurfaceTable.h"

#include <algorithm>
#include <utility>

namespace DetentBaking
{
namespace
{

const char* GetSuffix(ETurn Turn)
{
	if (Turn == ETurn::None)
	{
		return "";
	}
	return Turn == ETurn::Upright ? " (upright)" : " (terrain)";
}

} // namespace

FSurfaceTable::FSurfaceTable(const std::vector<FSurface>& All)
{
	for (const FSurface& Surface : All)
	{
		Surfaces.emplace(Surface.Name, &Surface);
	}
}

FJson FSurfaceTable::Use(const std::string& Name, ETurn Turn)
{
	const auto Found = Surfaces.find(Name);
	if (Found == Surfaces.end())
	{
		return JsonWhole(0);
	}
	const FSurface* Surface = Found->second;
	const FVariant Wanted = {
		Surface, IsZero(Surface->FrictionDirection) && IsZero(Surface->Velocity) ? ETurn::None : Turn};
	const auto Place = std::find_if(Used.begin(), Used.end(),
		[&](const FVariant& Variant) { return Variant.Surface == Wanted.Surface && Variant.Turn == Wanted.Turn; });
	const int64_t Number = Place - Used.begin() + 1;
	if (Place == Used.end())
	{
		Used.push_back(Wanted);
	}
	return JsonWhole(Number);
}

std::vector<FSurfaceTable::FEntry> FSurfaceTable::GetMaterials() const
{
	std::vector<FEntry> Entries;
	for (const auto& [Surface, Turn] : Used)
	{
		FJsonFields Fields;
		Fields.Text("name", Surface->Name + GetSuffix(Turn)).Append(Surface->Fields);
		if (!IsZero(Surface->FrictionDirection))
		{
			Fields.Vector("friction_direction", ToTurnedAxes(Turn, Surface->FrictionDirection))
				.Number("directional_friction", Surface->DirectionalFriction);
		}
		Fields.Vector("surface_velocity", ToTurnedAxes(Turn, Surface->Velocity), EQuantity::Length);
		Entries.push_back({Surface->Name, Fields.ToJson()});
	}
	return Entries;
}

std::vector<FSurfaceTable::FEntry> FSurfaceTable::GetPairs(std::vector<std::string>& Errors) const
{
	std::map<std::pair<int64_t, int64_t>, FEntry> Pairs;
	int64_t Number = 0;
	for (const FVariant& Variant : Used)
	{
		++Number;
		for (const FSurface::FPair& Pair : Variant.Surface->Pairs)
		{
			for (const int64_t Other : GetNumbers(Pair.Other))
			{
				const std::pair<int64_t, int64_t> Key = std::minmax(Number, Other);
				FJsonFields Fields;
				Fields.Set("materials", JsonList({JsonWhole(Key.first), JsonWhole(Key.second)})).Append(Pair.Fields);
				const FEntry Entry = {Variant.Surface->Name, Fields.ToJson()};
				if (Pairs.emplace(Key, Entry).first->second.Json.Text != Entry.Json.Text)
				{
					Errors.push_back(Entry.Surface + ": its pair with " + Pair.Other + " is given twice, and differs");
				}
			}
		}
	}
	std::vector<FEntry> Entries;
	Entries.reserve(Pairs.size());
	for (const auto& Pair : Pairs)
	{
		Entries.push_back(Pair.second);
	}
	return Entries;
}

std::vector<int64_t> FSurfaceTable::GetNumbers(const std::string& Name) const
{
	if (Name.empty())
	{
		return {0};
	}
	std::vector<int64_t> Numbers;
	for (size_t Index = 0; Index < Used.size(); ++Index)
	{
		if (Used[Index].Surface->Name == Name)
		{
			Numbers.push_back(static_cast<int64_t>(Index) + 1);
		}
	}
	return Numbers;
}

} // namespace DetentBaking
