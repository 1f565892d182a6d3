#include "Logic/Running/DetentPlayback.h"

#include "Logic/Running/DetentLists.h"

bool FDetentPlayback::Start(const FDetentContent& Content, std::span<const uint8_t> Bytes, uint64_t GameVersion)
{
	const char* const What = "Opening the replay";
	if (!Accept(detent_replay_create(Bytes.data(), Bytes.size(), Replay.Receive()), What) ||
		!Accept(detent_replay_get_info(Replay, &Info, sizeof(Info)), What))
	{
		return false;
	}
	if (Info.game_hash != Content.GetGameHash(GameVersion))
	{
		Game.ReportError(What, "it was recorded with another level, other prefabs or another version of the game");
		return false;
	}
	return Accept(detent_tick_create(Tick.Receive()), What) && Accept(Content.CreateWorld(World), What) &&
		Seek(Info.first_tick);
}

bool FDetentPlayback::Seek(uint64_t Number)
{
	if (!Accept(detent_replay_seek(Replay, World, Number), "Seeking"))
	{
		return false;
	}
	HaltMessage.clear();
	const bool bHasArrived = PlayDueTicks();
	FinishFrame();
	return bHasArrived;
}

void FDetentPlayback::Update(double Seconds)
{
	if (!HaltMessage.empty())
	{
		return;
	}
	if (!Accept(detent_replay_update(Replay, Seconds), "Playing the replay"))
	{
		Stop();
		return;
	}
	PlayDueTicks();
	DetentLists::Read(NewEffects, detent_replay_get_effects, GetReplay());
	FinishFrame();
}

DetentSessionState FDetentPlayback::GetState() const
{
	const bool bHasMore = HaltMessage.empty() && GetWorldTick() < Info.last_tick;
	return bHasMore ? DETENT_SESSION_STATE_RUNNING : DETENT_SESSION_STATE_ENDED;
}

std::string FDetentPlayback::GetEndMessage() const
{
	return HaltMessage.empty() ? "the replay is at its end" : HaltMessage;
}

bool FDetentPlayback::PlayDueTicks()
{
	DetentBool bHasTick = 0;
	DetentStatus Status = DETENT_STATUS_OK;
	do
	{
		Status = detent_replay_next_tick(Replay, World, Tick, &bHasTick);
	} while (Status == DETENT_STATUS_OK && bHasTick != 0 && Simulate(World));

	if (Status == DETENT_STATUS_DESYNC)
	{
		HaltMessage = "tick " + std::to_string(GetWorldTick() - 1) +
			" has another result than the replay recorded. The tick's code has changed, or reads something outside "
			"the world.";
		Game.ReportDesync({GetWorldTick(), HaltMessage, {}, {}});
	}
	else if (!Accept(Status, "Playing the replay") || bHasTick != 0)
	{
		Stop();
	}
	DetentLists::Read(MovingPoses, detent_replay_get_draw_poses, GetReplay(), GetShownWorld());
	return HaltMessage.empty();
}

uint64_t FDetentPlayback::GetWorldTick() const
{
	uint64_t Number = 0;
	detent_world_get_tick(World, &Number);
	return Number;
}
