#pragma once

#include "Containers/UnrealString.h"

namespace ELogVerbosity
{
enum Type : uint8
{
	NoLogging,
	Fatal,
	Error,
	Warning,
	Display,
	Log,
	Verbose,
	VeryVerbose,
	All = VeryVerbose
};
} // namespace ELogVerbosity

struct FLogCategoryBase
{
};

namespace StandIn
{
/** The harness defines it. */
void Log(const FLogCategoryBase& Category, ELogVerbosity::Type Verbosity, const FString& Message);
} // namespace StandIn

#define DECLARE_LOG_CATEGORY_EXTERN(Name, DefaultVerbosity, CompileTimeVerbosity) \
	extern struct FLogCategory##Name : FLogCategoryBase \
	{ \
	} Name;
#define DEFINE_LOG_CATEGORY(Name) FLogCategory##Name Name;
#define DEFINE_LOG_CATEGORY_STATIC(Name, DefaultVerbosity, CompileTimeVerbosity) static FLogCategoryBase Name;
#define UE_LOG(Category, Verbosity, ...) \
	{ \
		StandIn::Log(Category, ELogVerbosity::Verbosity, FString::Printf(__VA_ARGS__)); \
	}
