#pragma once

#include <map>

#include <detent.h>

/** The keys of one side of an event or a query. Each is 0 if there is no such thing, or it is gone. */
struct FDetentPartKeys
{
	static FDetentPartKeys Read(DetentWorld World, DetentBody InBody, DetentCollider InCollider);

	uint64_t Collider = 0;
	uint64_t Body = 0;
	/** Of the ragdoll that the body is a bone of. */
	uint64_t Ragdoll = 0;
};

struct FDetentKeyedEvent
{
	static FDetentKeyedEvent Read(DetentWorld World, const DetentEvent& InEvent);

	DetentEvent Event{};
	FDetentPartKeys A;
	FDetentPartKeys B;
	uint64_t Joint = 0;
};

struct FDetentKeyedEffect
{
	DetentEffect Effect{};
	FDetentPartKeys A;
	FDetentPartKeys B;
	uint64_t Joint = 0;
};

/**
 * Remembers what the handles in events named. By the time that a view hears of a hit, the tick may have removed the
 * bullet, and the end of a removed body's contact comes with handles that are stale already.
 */
class FDetentEventKeys
{
public:
	void Note(const FDetentKeyedEvent& Event);

	/** An effect keeps the keys of its prediction until it is confirmed or cancelled. */
	FDetentKeyedEffect Resolve(DetentWorld World, const DetentEffect& Effect);

	/** Call it once a frame. Now and then it forgets what has been gone since the time before. */
	void Prune(DetentWorld World);

private:
	struct FEntry
	{
		FDetentPartKeys Keys;
		bool bWasGone = false;
	};

	void NoteSide(DetentCollider Collider, const FDetentPartKeys& Keys);
	FDetentPartKeys ResolveSide(DetentWorld World, DetentBody Body, DetentCollider Collider) const;

	/** By the bits of a collider's handle. */
	std::map<uint64_t, FEntry> Colliders;
	/** By id. */
	std::map<uint64_t, FDetentKeyedEffect> OpenEffects;
	uint64_t LastPruningTick = 0;
};
