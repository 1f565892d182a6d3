#pragma once

#include <utility>

#include <detent.h>

/** Owns a resource of the C API. It spares the plugin's headers the C++ SDK, which is slow to compile. */
template <typename THandle, DetentStatus (*Destroy)(THandle)>
class TDetentOwned
{
public:
	TDetentOwned() = default;
	TDetentOwned(TDetentOwned&& Other) noexcept : Handle(std::exchange(Other.Handle, {})) {}
	TDetentOwned& operator=(TDetentOwned&&) = delete;
	~TDetentOwned() { Reset(); }

	operator THandle() const { return Handle; }
	THandle Get() const { return Handle; }
	bool IsSet() const { return Handle.bits != 0; }

	/** Where a call should put a new resource. */
	THandle* Receive()
	{
		Reset();
		return &Handle;
	}

	void Reset()
	{
		if (IsSet())
		{
			Destroy(std::exchange(Handle, {}));
		}
	}

private:
	THandle Handle{};
};

using FDetentOwnedWorld = TDetentOwned<DetentWorld, detent_world_destroy>;
