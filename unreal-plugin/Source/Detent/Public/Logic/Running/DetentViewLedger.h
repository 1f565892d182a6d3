#pragma once

#include <vector>

#include <detent.h>

/** Tells which views to make and destroy, from the world's contents alone. So rollbacks and seeks need no more. */
class FDetentViewLedger
{
public:
	/** Compares the world's instances with those of the last call. */
	void Update(DetentWorld World);

	const std::vector<uint64_t>& GetAdded() const { return Added; }
	const std::vector<uint64_t>& GetRemoved() const { return Removed; }

private:
	std::vector<uint64_t> Current;
	std::vector<uint64_t> Previous;
	std::vector<uint64_t> Added;
	std::vector<uint64_t> Removed;
};
