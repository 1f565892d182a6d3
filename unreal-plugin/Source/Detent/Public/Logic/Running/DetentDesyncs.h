#pragma once

#include "Logic/Running/DetentRunner.h"

namespace DetentDesyncs
{
/** Explains the desync that a session has found. After a sync test, it lists the fields that differ. */
FDetentDesyncReport Describe(DetentSession Session);
} // namespace DetentDesyncs
