// Ids come from what Unreal already keeps stable, and renews for a copy: an actor's guid and a component's name.
#pragma once

#include <cstdint>
#include <string>

namespace DetentBaking
{

/** The largest id, which a double in a JSON reader still holds exactly. */
constexpr int64_t MaxId = (int64_t{1} << 53) - 1;

/**
 * The id of what has this name within a scope, which is 0 or another id. The case of ASCII letters does not count,
 * since a packaged game spells each FName as it first met it. Saved levels depend on every bit of the result.
 */
inline int64_t DeriveId(int64_t Scope, const std::string& Name)
{
	// FNV-1a, and then the finaliser of SplitMix64 to spread the last bytes.
	uint64_t Hash = 0xCBF29CE484222325U ^ static_cast<uint64_t>(Scope);
	for (const char Character : Name)
	{
		const auto Byte = static_cast<unsigned char>(Character);
		Hash = (Hash ^ (Byte >= 'A' && Byte <= 'Z' ? Byte + 32U : Byte)) * 0x100000001B3U;
	}
	Hash = (Hash ^ Hash >> 30U) * 0xBF58476D1CE4E5B9U;
	Hash = (Hash ^ Hash >> 27U) * 0x94D049BB133111EBU;
	return static_cast<int64_t>((Hash ^ Hash >> 31U) % static_cast<uint64_t>(MaxId)) + 1;
}

} // namespace DetentBaking
