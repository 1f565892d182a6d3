#include "Components/DetentOutline.h"

#if WITH_EDITOR

#include "DetentBakeContext.h"
#include "Logic/Running/DetentLists.h"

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
	DetentSceneFile File = {};
	DetentWorld World = {};
	if (detent_scene_file_create(Scene.GetData(), static_cast<size_t>(Scene.Num()), &File) == DETENT_STATUS_OK)
	{
		if (detent_scene_file_create_world(File, &World) == DETENT_STATUS_OK)
		{
			DetentLists::Read(Lines, detent_world_get_debug_lines, World, &Settings);
			detent_world_destroy(World);
		}
		detent_scene_file_destroy(File);
	}
	return Lines;
}

TArray<FDetentOutlineLine> Make(AActor& Actor)
{
	FDetentBakeContext Context(FDetentBakeContext::EPurpose::Outline);
	Context.AddActor(Actor);
	const FDetentBakeResult Baked = Context.Finish();
	TArray<FDetentOutlineLine> Outline;
	if (Baked.Scene.IsEmpty())
	{
		return Outline;
	}
	constexpr double Metre = DetentUnitScale::ToUnreal(DetentUnitScale::EQuantity::Length, 1.0);
	for (const DetentDebugLine& Line : Draw(Baked.Scene))
	{
		const auto Channel = [&Line](uint32 Shift) { return static_cast<uint8>(Line.color >> Shift); };
		Outline.Add({FVector(Line.start_x, Line.start_y, Line.start_z) * Metre,
			FVector(Line.end_x, Line.end_y, Line.end_z) * Metre,
			FColor(Channel(24), Channel(16), Channel(8), Channel(0))});
	}
	return Outline;
}
} // namespace DetentOutline

#endif
