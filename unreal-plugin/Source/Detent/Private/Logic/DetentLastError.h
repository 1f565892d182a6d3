#pragma once

#include <string>

#include <detent.h>

namespace DetentLastError
{
/** Why this thread's last call of the C API failed, without the C function's name, which means nothing to a game. */
inline std::string GetCause()
{
	const std::string Message = detent_last_error_message();
	const size_t Colon = Message.starts_with("detent_") ? Message.find(": ") : std::string::npos;
	return Colon == std::string::npos ? Message : Message.substr(Colon + 2);
}
} // namespace DetentLastError
