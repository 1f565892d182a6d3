// Reading the C API's lists into vectors that keep their memory between frames.

#pragma once

#include <string>
#include <vector>

#include <detent.h>

namespace DetentLists
{
/** Calls a function whose last arguments are an array, its capacity, its element's size if it has one, and a count. */
template <typename TElement, typename TFunctionPointer, typename... TArguments>
DetentStatus Read(std::vector<TElement>& Out, TFunctionPointer Function, TArguments... Arguments)
{
	size_t Count = Out.capacity();
	DetentStatus Status = DETENT_STATUS_OK;
	do
	{
		Out.resize(Count);
		if constexpr (sizeof(TElement) == 1)
		{
			Status = Function(Arguments..., Out.data(), Out.size(), &Count);
		}
		else
		{
			Status = Function(Arguments..., Out.data(), Out.size(), sizeof(TElement), &Count);
		}
	} while (Count > Out.size() && (Status == DETENT_STATUS_OK || Status == DETENT_STATUS_BUFFER_TOO_SMALL));
	Out.resize(Status == DETENT_STATUS_OK ? Count : 0);
	return Status;
}

/** The same for text. It is empty if the call fails. */
template <typename TFunctionPointer, typename... TArguments>
std::string ReadText(TFunctionPointer Function, TArguments... Arguments)
{
	std::vector<char> Text;
	Read(Text, Function, Arguments...);
	return Text.empty() ? "" : Text.data();
}
} // namespace DetentLists
