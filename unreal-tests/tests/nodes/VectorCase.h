// One line of conformance/vectors.txt, whose head gives the format, as a call of a node.

#pragma once

#include "Generated/DetentTypes.h"
#include "Harness.h"

#include <array>
#include <cstring>
#include <string>
#include <tuple>
#include <vector>

namespace NodeTests
{
class FVectorCase
{
public:
	enum class EOutcome : uint8
	{
		NoNode,
		Right,
		Wrong,
		/** An unsigned argument is too large for its pin, which the node said. */
		BeyondThePin,
	};

	explicit FVectorCase(const std::string& Line);

	EOutcome GetOutcome() const { return Outcome; }

	/** Calls the node, if the line is for its function. */
	template <typename TResult, typename... TPins>
	void Offer(const char* Function, TResult (*Node)(TPins...))
	{
		if (Words[0] != Function)
		{
			return;
		}
		std::tuple<std::remove_cvref_t<TPins>...> Pins{Read<std::remove_cvref_t<TPins>>()...};
		const size_t EndOfPins = Next;
		const TResult Result = std::apply(Node, Pins);
		const bool bIsRefused = Words.at(Next++) == "!";
		bool bIsRight = Result == (bIsRefused ? TResult() : Read<TResult>());
		if constexpr ((std::is_same_v<TPins, FDetentRng&> || ...))
		{
			// A refusal must leave the generator as it came.
			Next = bIsRefused ? 1 : Next;
			bIsRight = bIsRight && std::get<0>(Pins) == Read<FDetentRng>();
		}
		Judge(bIsRefused, bIsRight, EndOfPins);
	}

private:
	template <typename T>
	T Read()
	{
		if constexpr (std::is_same_v<T, FString>)
		{
			return UTF8_TO_TCHAR(Words.at(Next++).substr(1).c_str());
		}
		else if constexpr (std::is_arithmetic_v<T>)
		{
			return ReadBytes<T>();
		}
		else
		{
			return T(ReadBytes<decltype(T().ToNative())>());
		}
	}

	template <typename T>
	T ReadBytes()
	{
		std::array<uint64, (sizeof(T) + 7) / 8> Bits{};
		for (uint64& Word : Bits)
		{
			Word = std::stoull(Words.at(Next++), nullptr, 16);
		}
		T Value{};
		std::memcpy(&Value, Bits.data(), sizeof Value);
		return Value;
	}

	void Judge(bool bIsRefused, bool bIsRight, size_t EndOfPins);

	std::vector<std::string> Words;
	size_t Next = 1;
	EOutcome Outcome = EOutcome::NoNode;
};
} // namespace NodeTests
