#pragma once

#include "CoreMinimal.h"
#include "Logic/Running/DetentRunner.h"

class UDetentSubsystem;

/** Passes a runner's calls on to the level's runner component, and to the log. */
class DETENT_API FDetentGameLink final : public IDetentGame
{
public:
	explicit FDetentGameLink(const UDetentSubsystem& InSubsystem) : Subsystem(InSubsystem) {}

	virtual void BeginTick(DetentWorld World, DetentTick Tick) override;
	virtual void EndTick(DetentWorld World, DetentTick Tick, std::span<const FDetentKeyedEvent> Events) override;
	virtual void SendPacket(uint32_t Peer, std::span<const uint8_t> Bytes) override;
	virtual void ReportDesync(const FDetentDesyncReport& Report) override;
	virtual void ReportWarning(const std::string& Message) override;
	virtual void ReportError(const char* What, const std::string& Cause) override;

private:
	const UDetentSubsystem& Subsystem;
};
