#include "Logic/Running/DetentDesyncs.h"

#include "Logic/Running/DetentKeyBinding.h"
#include "Logic/Running/DetentLists.h"

namespace DetentDesyncs
{
static FDetentOwnedWorld LoadWorld(const std::vector<uint8_t>& Snapshot)
{
	FDetentOwnedWorld World;
	DetentSettings Settings{};
	detent_settings_default(&Settings, sizeof(Settings));
	detent_world_create(&Settings, World.Receive());
	detent_world_load_snapshot(World, Snapshot.data(), Snapshot.size());
	return World;
}

/** One cause can move every body, and the first lines tell as much as all. */
static std::string KeepFirstLines(const std::string& Text)
{
	constexpr int MostLines = 20;
	size_t End = 0;
	for (int Line = 0; Line < MostLines && End != std::string::npos; ++Line)
	{
		End = Text.find('\n', End + 1);
	}
	return End == std::string::npos || End + 1 == Text.size() ? Text : Text.substr(0, End) + "\nand more";
}

static void AddBodyKeys(DetentWorld World, FDetentDesyncReport& Report)
{
	std::vector<DetentBody> Bodies;
	DetentLists::Read(Bodies, detent_world_get_bodies, World);
	for (const DetentBody Body : Bodies)
	{
		if (Report.Message.find("\nbody " + std::to_string(Body.bits) + ":") != std::string::npos)
		{
			Report.BodyKeys[Body.bits] = FDetentKeyBinding::GetKey(World, Body);
		}
	}
}

FDetentDesyncReport Describe(DetentSession Session)
{
	DetentDesync Desync{};
	detent_session_describe_desync(Session, &Desync, sizeof(Desync));
	FDetentDesyncReport Report;
	Report.Tick = Desync.tick;
	DetentLists::Read(Report.Snapshot, detent_session_save_desync_snapshot, Session);

	const std::string Cause = "tick " + std::to_string(Desync.tick - 1);
	std::vector<uint8_t> Repeated;
	DetentLists::Read(Repeated, detent_session_save_repeated_snapshot, Session);
	if (Repeated.empty())
	{
		Report.Message = Cause + " had another result on peer " + std::to_string(Desync.peer) +
			". Give both peers' snapshots to `detent diff`, or run the sync test.";
		return Report;
	}
	const FDetentOwnedWorld First = LoadWorld(Report.Snapshot);
	const FDetentOwnedWorld Second = LoadWorld(Repeated);
	Report.Message = Cause +
		" had another result when the sync test repeated it. Its code reads something that does not rewind, such as a "
		"Blueprint variable, an actor or the engine's random numbers: keep that in the world, with Set World Struct. "
		"The first result and the second differ in:\n" +
		KeepFirstLines(DetentLists::ReadText(detent_world_describe_differences, First.Get(), Second.Get()));
	AddBodyKeys(First, Report);
	return Report;
}
} // namespace DetentDesyncs
