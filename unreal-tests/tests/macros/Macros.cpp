// Detent's headers after the macros of Unreal and of its platforms. This folder is a unit of its own, so they reach no
// other test. Each expands to what cannot compile; CoreMinimal.h has brought `check`, `verify`, `PI` and the like.

#include "Harness.h"

// The standard library guards itself in ways that differ between systems, so it comes first.
#include <algorithm>
#include <array>
#include <functional>
#include <limits>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

// NOLINTBEGIN(*-macro-*,readability-identifier-naming)
#define COLLISION ) a macro of the engine or the platform (
#define require(...) COLLISION
#define nil COLLISION
#define min(A, B) COLLISION
#define max(A, B) COLLISION
#define near COLLISION
#define far COLLISION
#define small COLLISION
#define interface COLLISION
#define IN COLLISION
#define OUT COLLISION
#define ERROR COLLISION
#define Yield() COLLISION
#define CreateEvent COLLISION
#define CreateFile COLLISION
#define DrawText COLLISION
#define FormatMessage COLLISION
#define GetMessage COLLISION
#define GetObject COLLISION
#define SendMessage COLLISION
// NOLINTEND(*-macro-*,readability-identifier-naming)

#include <detent/detent.hpp>

#include "Generated/DetentMathsNodes.h"
#include "Generated/DetentObjectNodes.h"
#include "Generated/DetentWorldNodes.h"

TEST(TheCppSdkAndTheNodesShareAWorldAmongTheEnginesMacros)
{
	detent::World World;
	World.StepMany(3);
	EXPECT_EQ(UDetentWorldNodes::GetTick(nullptr, FDetentWorld(World.GetNative())), 3);
}
