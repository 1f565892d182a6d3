#pragma once

#include "CoreTypes.h"

inline uint64 GFrameCounter = 0;
