#include "Logic/Running/DetentEventKeys.h"

#include "Logic/Running/DetentKeyBinding.h"

FDetentPartKeys FDetentPartKeys::Read(DetentWorld World, DetentBody InBody, DetentCollider InCollider)
{
	DetentRagdoll Owner{};
	detent_body_get_ragdoll(World, InBody, &Owner);
	return {FDetentKeyBinding::GetKey(World, InCollider), FDetentKeyBinding::GetKey(World, InBody),
		FDetentKeyBinding::GetKey(World, Owner)};
}

FDetentKeyedEvent FDetentKeyedEvent::Read(DetentWorld World, const DetentEvent& InEvent)
{
	return {InEvent, FDetentPartKeys::Read(World, InEvent.body_a, InEvent.collider_a),
		FDetentPartKeys::Read(World, InEvent.body_b, InEvent.collider_b),
		FDetentKeyBinding::GetKey(World, InEvent.joint)};
}

void FDetentEventKeys::Note(const FDetentKeyedEvent& Event)
{
	NoteSide(Event.Event.collider_a, Event.A);
	NoteSide(Event.Event.collider_b, Event.B);
}

FDetentKeyedEffect FDetentEventKeys::Resolve(DetentWorld World, const DetentEffect& Effect)
{
	if (auto Open = OpenEffects.extract(Effect.id))
	{
		Open.mapped().Effect = Effect;
		return Open.mapped();
	}
	const FDetentKeyedEffect Keyed{Effect, ResolveSide(World, Effect.body_a, Effect.collider_a),
		ResolveSide(World, Effect.body_b, Effect.collider_b), FDetentKeyBinding::GetKey(World, Effect.joint)};
	if (Effect.status == DETENT_EFFECT_STATUS_PREDICTED)
	{
		OpenEffects.emplace(Effect.id, Keyed);
	}
	return Keyed;
}

void FDetentEventKeys::Prune(DetentWorld World)
{
	// Longer than any rollback, which could bring a collider back.
	constexpr uint64_t TicksBetweenPrunings = 256;
	uint64_t Tick = 0;
	detent_world_get_tick(World, &Tick);
	if (Tick >= LastPruningTick && Tick - LastPruningTick < TicksBetweenPrunings)
	{
		return;
	}
	LastPruningTick = Tick;
	for (auto Entry = Colliders.begin(); Entry != Colliders.end();)
	{
		DetentBool bExists = 0;
		detent_collider_is_valid(World, {Entry->first}, &bExists);
		const bool bIsLongGone = bExists == 0 && Entry->second.bWasGone;
		Entry->second.bWasGone = bExists == 0;
		Entry = bIsLongGone ? Colliders.erase(Entry) : std::next(Entry);
	}
}

void FDetentEventKeys::NoteSide(DetentCollider Collider, const FDetentPartKeys& Keys)
{
	if (Collider.bits != 0 && Keys.Body != 0)
	{
		Colliders[Collider.bits] = {Keys};
	}
}

FDetentPartKeys FDetentEventKeys::ResolveSide(DetentWorld World, DetentBody Body, DetentCollider Collider) const
{
	const FDetentPartKeys Present = FDetentPartKeys::Read(World, Body, Collider);
	const auto Noted = Colliders.find(Collider.bits);
	return Present.Collider == 0 && Noted != Colliders.end() ? Noted->second.Keys : Present;
}
