#pragma once

#ifndef ENGINE_MINOR_VERSION
#define ENGINE_MINOR_VERSION 6
#endif

#define UE_VERSION_OLDER_THAN(Major, Minor, Patch) ((Major) > 5 || ((Major) == 5 && (Minor) > ENGINE_MINOR_VERSION))
