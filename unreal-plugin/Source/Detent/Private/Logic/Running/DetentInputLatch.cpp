#include "Logic/Running/DetentInputLatch.h"

DetentStatus FDetentInputLatch::Set(const DetentStandardInput& Input)
{
	DetentStandardInput Latched = Input;
	Latched.buttons |= PressedButtons;
	const DetentStatus Status = detent_session_set_standard_input(Session, Player, &Latched);
	if (Status == DETENT_STATUS_OK)
	{
		bIsStandard = true;
		HeldStandard = Input;
		PressedButtons = Latched.buttons;
	}
	return Status;
}

DetentStatus FDetentInputLatch::Set(std::span<const uint8_t> Input, std::span<const uint8_t> ButtonMask)
{
	Combined.assign(Input.begin(), Input.end());
	for (size_t Index = 0; Index < Combined.size() && Index < PressedBits.size(); ++Index)
	{
		Combined[Index] |= PressedBits[Index];
	}
	const DetentStatus Status = detent_session_set_input(Session, Player, Combined.data(), Combined.size());
	if (Status == DETENT_STATUS_OK)
	{
		bIsStandard = false;
		HeldBytes.assign(Input.begin(), Input.end());
		PressedBits.resize(Input.size());
		for (size_t Index = 0; Index < Input.size() && Index < ButtonMask.size(); ++Index)
		{
			PressedBits[Index] = Combined[Index] & ButtonMask[Index];
		}
	}
	return Status;
}

void FDetentInputLatch::Release()
{
	PressedButtons = 0;
	PressedBits.clear();
	if (bIsStandard)
	{
		detent_session_set_standard_input(Session, Player, &HeldStandard);
	}
	else if (!HeldBytes.empty())
	{
		detent_session_set_input(Session, Player, HeldBytes.data(), HeldBytes.size());
	}
}
