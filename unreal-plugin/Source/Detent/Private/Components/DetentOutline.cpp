#include "Components/DetentOutline.h"

#if WITH_EDITOR

#include "DetentBakeContext.h"
#include "Logic/Running/DetentContent.h"
#include "Logic/Running/DetentLists.h"
#include "Play/DetentDebugValues.h"

namespace DetentOutline
{
static std::vector<DetentDebugLine> Draw(const TArray<uint8>& Scene)
{
	/** The viewport draws each line in every frame. */
	constexpr uint32_t MostLines = 50000;
	DetentDebugDrawSettings Settings = {};
	detent_debug_draw_settings_default(&Settings, sizeof Settings);
	Settings.layers = DETENT_DEBUG_LAYERS_SHAPES | DETENT_DEBUG_LAYERS_JOINTS | DETENT_DEBUG_LAYERS_JOINT_LIMITS |
		DETENT_DEBUG_LAYERS_FIELDS | DETENT_DEBUG_LAYERS_CHARACTERS | DETENT_DEBUG_LAYERS_VEHICLES;
	Settings.max_lines = MostLines;

	std::vector<DetentDebugLine> Lines;
	FDetentContent Content;
	FDetentOwnedWorld World;
	if (Content.LoadLevel({Scene.GetData(), static_cast<size_t>(Scene.Num())}) == DETENT_STATUS_OK &&
		Content.CreateWorld(World) == DETENT_STATUS_OK)
	{
		DetentLists::Read(Lines, detent_world_get_debug_lines, World.Get(), &Settings);
	}
	return Lines;
}

TArray<FDetentOutlineLine> Make(AActor& Actor)
{
	using DetentDebugValues::ToColor;
	using DetentDebugValues::ToLocation;
	FDetentBakeContext Context(FDetentBakeContext::EPurpose::Outline);
	Context.AddActor(Actor);
	const FDetentBakeResult Baked = Context.Finish();
	TArray<FDetentOutlineLine> Outline;
	if (Baked.Scene.IsEmpty())
	{
		return Outline;
	}
	for (const DetentDebugLine& Line : Draw(Baked.Scene))
	{
		Outline.Add({ToLocation(Line.start_x, Line.start_y, Line.start_z),
			ToLocation(Line.end_x, Line.end_y, Line.end_z), ToColor(Line.color)});
	}
	return Outline;
}
} // namespace DetentOutline

#endif
