#pragma once

#include <span>
#include <vector>

#include <detent.h>

/** Gives a session one player's input, and keeps each button down until a tick has taken it. */
class FDetentInputLatch
{
public:
	FDetentInputLatch(DetentSession InSession, uint32_t InPlayer) : Session(InSession), Player(InPlayer) {}

	DetentStatus Set(const DetentStandardInput& Input);

	/** The bits that ButtonMask sets are buttons. It may be shorter than the input. */
	DetentStatus Set(std::span<const uint8_t> Input, std::span<const uint8_t> ButtonMask);

	/** Lets go of the buttons that are no longer held. */
	void Release();

private:
	DetentSession Session;
	uint32_t Player;

	bool bIsStandard = false;
	DetentStandardInput HeldStandard{};
	uint64_t PressedButtons = 0;

	std::vector<uint8_t> HeldBytes;
	std::vector<uint8_t> PressedBits;
	std::vector<uint8_t> Combined;
};
