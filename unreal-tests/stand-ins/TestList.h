#pragma once

namespace Harness
{
/** Adds a test to those that the program runs, whether it is the harness's own or an automation test. */
bool RegisterTest(const char* Name, void (*Run)());
} // namespace Harness
