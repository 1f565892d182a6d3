#include "Play/DetentDebugDrawLibrary.h"

#include "Blueprint/DetentNodeCall.h"
#include "DrawDebugHelpers.h"
#include "Engine/Engine.h"
#include "Logic/Running/DetentLists.h"
#include "Play/DetentDebugValues.h"

void UDetentDebugDrawLibrary::DrawDebugWorld([[maybe_unused]] const UObject* WorldContextObject,
	[[maybe_unused]] const FDetentDebugDrawSettings& Settings, [[maybe_unused]] FDetentWorld World)
{
#if ENABLE_DRAW_DEBUG
	using DetentDebugValues::ToColor;
	using DetentDebugValues::ToLocation;
	constexpr float PointPixels = 8;
	const UWorld* Level = GEngine->GetWorldFromContextObject(WorldContextObject, EGetWorldErrorMode::LogAndReturnNull);
	FDetentNodeCall Call(TEXT("Draw Debug World (Detent)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	Settings.CheckRanges(Call, TEXT("Settings"));
	const DetentDebugDrawSettings NativeSettings = Settings.ToNative();
	std::vector<DetentDebugLine> Lines;
	std::vector<DetentDebugPoint> Points;
	if (Level == nullptr || !Call.IsSound() ||
		!Call.Accept(DetentLists::Read(Lines, detent_world_get_debug_lines, NativeWorld, &NativeSettings)) ||
		!Call.Accept(DetentLists::Read(Points, detent_world_get_debug_points, NativeWorld, &NativeSettings)))
	{
		return;
	}
	for (const DetentDebugLine& Line : Lines)
	{
		DrawDebugLine(Level, ToLocation(Line.start_x, Line.start_y, Line.start_z),
			ToLocation(Line.end_x, Line.end_y, Line.end_z), ToColor(Line.color));
	}
	for (const DetentDebugPoint& Point : Points)
	{
		DrawDebugPoint(
			Level, ToLocation(Point.position_x, Point.position_y, Point.position_z), PointPixels, ToColor(Point.color));
	}
#endif
}
