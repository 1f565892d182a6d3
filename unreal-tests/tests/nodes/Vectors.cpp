#include "NodeLists.h"

#include <fstream>
#include <iterator>
#include <sstream>

namespace NodeTests
{
FVectorCase::FVectorCase(const std::string& Line)
{
	std::istringstream Stream(Line);
	Words.assign(std::istream_iterator<std::string>(Stream), {});
}

void FVectorCase::Judge(bool bIsRefused, bool bIsRight, size_t EndOfPins)
{
	if (Words[0] == "rng_next_below" && std::stoull(Words[EndOfPins - 1], nullptr, 16) > MAX_int64)
	{
		Outcome = Harness::TakeLogged("Bound must not be negative") == 1 ? EOutcome::BeyondThePin : EOutcome::Wrong;
		return;
	}
	const bool bLogIsRight = Harness::TakeLogged(" (Detent ") == (bIsRefused ? 1 : 0);
	Outcome = bIsRight && bLogIsRight ? EOutcome::Right : EOutcome::Wrong;
}

TEST(NodesGiveTheConformanceVectors)
{
	std::ifstream File("conformance/vectors.txt");
	int32 Right = 0;
	int32 BeyondThePin = 0;
	for (std::string Line; std::getline(File, Line);)
	{
		if (Line[0] == '#')
		{
			continue;
		}
		FVectorCase Case(Line);
		RunVector(Case);
		const bool bIsRight = Case.GetOutcome() == FVectorCase::EOutcome::Right;
		const bool bIsBeyond = Case.GetOutcome() == FVectorCase::EOutcome::BeyondThePin;
		Harness::Expect(bIsRight || bIsBeyond, Line.c_str(), __FILE__, __LINE__);
		Right += bIsRight ? 1 : 0;
		BeyondThePin += bIsBeyond ? 1 : 0;
	}
	EXPECT(Right > 1000 && BeyondThePin < 10);
}
} // namespace NodeTests
