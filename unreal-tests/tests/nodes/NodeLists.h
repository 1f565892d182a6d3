// What generated/NodeLists.cpp does for each node and struct, so that a new one is tested too.

#pragma once

#include "Harness.h"
#include "NodeProbe.h"
#include "VectorCase.h"

#include <cstring>

namespace NodeTests
{
void RunVector(FVectorCase& Case);
void ProbeEveryNode(FNodeProbe& Probe);
void ExpectEveryDefault();

template <typename TNative>
void ExpectDefaults(const char* Name, const TNative& Actual, DetentStatus (*GetDefaults)(TNative*, size_t))
{
	TNative Expected{};
	GetDefaults(&Expected, sizeof Expected);
	// NOLINTNEXTLINE(*-memory-comparison,cert-exp42-c,cert-flp37-c): the C structs have no hidden padding.
	Harness::Expect(std::memcmp(&Actual, &Expected, sizeof Expected) == 0, Name, __FILE__, __LINE__);
}
} // namespace NodeTests
