#include "Play/DetentViewEvents.h"

#include "Blueprint/DetentUnits.h"
#include "GameFramework/Actor.h"
#include "Logic/Running/DetentEventKeys.h"
#include "Play/DetentComponent.h"
#include "Play/DetentViews.h"

namespace DetentViewEvents
{
static const FDetentViewEventSignature* FindDelegate(const UDetentComponent& Component, DetentEventType Type)
{
	switch (Type)
	{
	case DETENT_EVENT_TYPE_CONTACT_BEGIN:
		return &Component.OnContactBegin;
	case DETENT_EVENT_TYPE_CONTACT_END:
		return &Component.OnContactEnd;
	case DETENT_EVENT_TYPE_TRIGGER_ENTER:
		return &Component.OnTriggerEnter;
	case DETENT_EVENT_TYPE_TRIGGER_EXIT:
		return &Component.OnTriggerExit;
	case DETENT_EVENT_TYPE_JOINT_BREAK:
		return &Component.OnJointBreak;
	default:
		return nullptr;
	}
}

static void Tell(const FDetentViews& Views, uint64_t Key, DetentEventType Type, const FDetentViewEvent& Event)
{
	const UDetentComponent* Component = Views.FindComponent(static_cast<int64>(Key));
	if (const FDetentViewEventSignature* Delegate = Component != nullptr ? FindDelegate(*Component, Type) : nullptr)
	{
		Delegate->Broadcast(Event);
	}
}

/** A joint to the world holds on to a static body that has the joint's own key. */
static bool IsAnchorInWorld(const FDetentKeyedEffect& Keyed, const FDetentPartKeys& Side)
{
	return Keyed.Joint != 0 && Side.Body == Keyed.Joint;
}

static FDetentViewEvent Describe(const FDetentViews& Views, const FDetentKeyedEffect& Keyed, bool bIsSideA)
{
	using DetentUnits::EQuantity;
	const DetentEffect& Effect = Keyed.Effect;
	const FDetentPartKeys& Other = bIsSideA ? Keyed.B : Keyed.A;
	FDetentViewEvent Event;
	Event.Component = Keyed.Joint != 0 ? Views.FindComponent(static_cast<int64>(Keyed.Joint))
									   : Views.FindComponent(bIsSideA ? Keyed.A : Keyed.B);
	Event.OtherComponent = IsAnchorInWorld(Keyed, Other) ? nullptr : Views.FindComponent(Other);
	Event.OtherActor = Event.OtherComponent != nullptr ? Event.OtherComponent->GetOwner() : nullptr;
	Event.OtherKey = static_cast<int64>(Other.Body);
	Event.Location = DetentUnits::ToUnreal(FDetentVec3(Effect.point), EQuantity::Length);
	Event.Normal = DetentUnits::ToUnreal(FDetentVec3(Effect.normal), EQuantity::Plain) * (bIsSideA ? -1.0 : 1.0);
	Event.Impulse = DetentUnits::ToUnreal(FDetentFix128(Effect.impulse), EQuantity::Force);
	Event.ClosingSpeed = DetentUnits::ToUnreal(FDetentFix128(Effect.closing_speed), EQuantity::Length);
	Event.EffectId = static_cast<int64>(Effect.id);
	return Event;
}

void Broadcast(const FDetentViews& Views, const FDetentKeyedEffect& Keyed)
{
	const DetentEffect& Effect = Keyed.Effect;
	if (Effect.event_type == DETENT_EVENT_TYPE_GAME || Effect.status != DETENT_EFFECT_STATUS_PREDICTED)
	{
		return;
	}
	if (Keyed.Joint != 0)
	{
		Tell(Views, Keyed.Joint, Effect.event_type, Describe(Views, Keyed, true));
	}
	for (const bool bIsSideA : {true, false})
	{
		const FDetentPartKeys& Side = bIsSideA ? Keyed.A : Keyed.B;
		if (IsAnchorInWorld(Keyed, Side))
		{
			continue;
		}
		const FDetentViewEvent Event = Describe(Views, Keyed, bIsSideA);
		// A character's collider has its body's key, and so has a collider without a body component.
		Tell(Views, Side.Collider != Side.Body ? Side.Collider : 0, Effect.event_type, Event);
		Tell(Views, Side.Body, Effect.event_type, Event);
		Tell(Views, Side.Ragdoll, Effect.event_type, Event);
	}
}
} // namespace DetentViewEvents
