#include "Logic/Running/DetentRunner.h"

#include "Logic/DetentLastError.h"
#include "Logic/Running/DetentLists.h"

void FDetentRunner::TakeEffects(std::vector<FDetentKeyedEffect>& OutEffects)
{
	OutEffects.swap(Effects);
	Effects.clear();
}

bool FDetentRunner::Accept(DetentStatus Status, const char* What) const
{
	if (Status != DETENT_STATUS_OK)
	{
		Game.ReportError(What, DetentLastError::GetCause());
	}
	return Status == DETENT_STATUS_OK;
}

bool FDetentRunner::Simulate(DetentWorld World)
{
	Game.BeginTick(World, Tick);
	const bool bHasStepped = StepUnlessStepped(World);

	// All keys are read first, since the game's answer to one event may remove what the next is about.
	DetentLists::Read(Events, detent_world_get_events, World);
	KeyedEvents.clear();
	for (const DetentEvent& Event : Events)
	{
		KeyedEvents.push_back(FDetentKeyedEvent::Read(World, Event));
	}
	if (World.bits == GetShownWorld().bits)
	{
		for (const FDetentKeyedEvent& Event : KeyedEvents)
		{
			EventKeys.Note(Event);
		}
		ReportNewWarnings(World);
	}
	Game.EndTick(World, Tick, KeyedEvents);
	return bHasStepped;
}

void FDetentRunner::FinishFrame()
{
	const DetentWorld World = GetShownWorld();
	Poses.Fill(World, MovingPoses);
	for (const DetentEffect& Effect : NewEffects)
	{
		Effects.push_back(EventKeys.Resolve(World, Effect));
	}
	NewEffects.clear();
	EventKeys.Prune(World);
}

bool FDetentRunner::StepUnlessStepped(DetentWorld World) const
{
	uint64_t Before = 0;
	uint64_t Now = 0;
	DetentWarnings Warnings = 0;
	detent_tick_get_number(Tick, &Before);
	detent_world_get_tick(World, &Now);
	return Now != Before || Accept(detent_world_step(World, &Warnings), "Stepping");
}

void FDetentRunner::ReportNewWarnings(DetentWorld World)
{
	DetentWarnings Warnings = 0;
	detent_world_get_warnings(World, &Warnings);
	if (const DetentWarnings New = Warnings & ~ReportedWarnings; New != 0)
	{
		ReportedWarnings |= New;
		Game.ReportWarning(DetentLists::ReadText(detent_warnings_describe, New));
	}
}
