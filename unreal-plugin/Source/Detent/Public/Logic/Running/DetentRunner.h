#pragma once

#include "Logic/Running/DetentEventKeys.h"
#include "Logic/Running/DetentOwned.h"
#include "Logic/Running/DetentPoseTable.h"

#include <map>
#include <span>
#include <string>
#include <vector>

/** A difference between two simulations of a tick. */
struct FDetentDesyncReport
{
	uint64_t Tick = 0;
	std::string Message;
	/** This peer's state at that tick, for `detent diff`. A replay has none. */
	std::vector<uint8_t> Snapshot;
	/** The key of each body that the message names, by the bits of its handle. */
	std::map<uint64_t, uint64_t> BodyKeys;
};

/** What a runner calls. A game that overrides nothing just steps. */
class IDetentGame
{
public:
	virtual ~IDetentGame() = default;

	/** Applies a tick's inputs. The runner then steps the world, unless this has. */
	virtual void BeginTick(DetentWorld /*World*/, DetentTick /*Tick*/) {}

	/** Reacts to the step's events, still within the tick. */
	virtual void EndTick(DetentWorld /*World*/, DetentTick /*Tick*/, std::span<const FDetentKeyedEvent> /*Events*/) {}

	/** For a networked match without UDP. */
	virtual void SendPacket(uint32_t /*Peer*/, std::span<const uint8_t> /*Bytes*/) {}

	virtual void ReportDesync(const FDetentDesyncReport& /*Report*/) {}
	virtual void ReportWarning(const std::string& /*Message*/) {}
	virtual void ReportError(const char* /*What*/, const std::string& /*Cause*/) {}
};

/** Turns frames into ticks, and tells what to show. FDetentMatch does so for a session, and FDetentPlayback for a
 * replay. */
class FDetentRunner
{
public:
	explicit FDetentRunner(IDetentGame& InGame) : Game(InGame) {}
	virtual ~FDetentRunner() = default;

	/** Lets a frame's seconds pass, and simulates the ticks that fall due. */
	virtual void Update(double Seconds) = 0;

	/** Ends the run. Its world stays as it is, to be shown. */
	virtual void Stop() = 0;

	virtual DetentWorld GetShownWorld() const = 0;
	virtual DetentSessionState GetState() const = 0;

	/** Why it has ended, for people. */
	virtual std::string GetEndMessage() const = 0;

	const FDetentPoseTable& GetPoses() const { return Poses; }

	/** Moves out the news of effects since the last call. */
	void TakeEffects(std::vector<FDetentKeyedEffect>& OutEffects);

protected:
	/** Whether a call succeeded. If not, it tells the game why. */
	bool Accept(DetentStatus Status, const char* What) const;

	/** Simulates what `Tick` holds. */
	bool Simulate(DetentWorld World);

	/** Takes in `MovingPoses` and `NewEffects`, which the caller has filled. */
	void FinishFrame();

	IDetentGame& Game;
	TDetentOwned<DetentTick, detent_tick_destroy> Tick;
	std::vector<DetentDrawPose> MovingPoses;
	std::vector<DetentEffect> NewEffects;

private:
	bool StepUnlessStepped(DetentWorld World) const;
	void ReportNewWarnings(DetentWorld World);

	FDetentPoseTable Poses;
	FDetentEventKeys EventKeys;
	std::vector<DetentEvent> Events;
	std::vector<FDetentKeyedEvent> KeyedEvents;
	std::vector<FDetentKeyedEffect> Effects;
	DetentWarnings ReportedWarnings = 0;
};
