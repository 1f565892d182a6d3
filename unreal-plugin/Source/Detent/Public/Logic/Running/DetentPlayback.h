#pragma once

#include "Logic/Running/DetentContent.h"
#include "Logic/Running/DetentRunner.h"

/** Plays a replay through the game's tick code. */
class FDetentPlayback final : public FDetentRunner
{
public:
	using FDetentRunner::FDetentRunner;

	/** If it fails, it tells the game why, and the playback must be dropped. */
	bool Start(const FDetentContent& Content, std::span<const uint8_t> Bytes, uint64_t GameVersion);

	/** Goes to a tick at once, without the effects of those on the way. It plays on after a desync or a stop too. */
	bool Seek(uint64_t Number);

	virtual void Update(double Seconds) override;
	virtual void Stop() override { HaltMessage = "the replay was stopped"; }
	virtual DetentWorld GetShownWorld() const override { return World; }
	virtual DetentSessionState GetState() const override;
	virtual std::string GetEndMessage() const override;

	DetentReplay GetReplay() const { return Replay; }

private:
	bool PlayDueTicks();
	uint64_t GetWorldTick() const;

	FDetentOwnedWorld World;
	TDetentOwned<DetentReplay, detent_replay_destroy> Replay;
	DetentReplayInfo Info{};
	/** Why it stands still before its end. */
	std::string HaltMessage;
};
