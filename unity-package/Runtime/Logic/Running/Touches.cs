#nullable enable

using System;
using System.Collections.Generic;

namespace Detent.Running
{
    internal enum TouchChange
    {
        Enter,
        Stay,
        Exit,
    }

    /// <summary>Hears of pairs of colliders that touch or overlap.</summary>
    /// <typeparam name="TPair">What it wants kept about a pair, whose handles may be stale by the exit.</typeparam>
    internal interface ITouchListener<TPair>
    {
        TPair Identify(in Effect effect);

        void Hear(TouchChange phase, bool isTrigger, in TPair pair, in Effect effect);
    }

    /// <summary>
    /// Turns effects into an enter and an exit for each pair, strictly by turns, as soon as they are predicted. A wrong
    /// guess is undone by its opposite, so a script that counts what is in a trigger stays right.
    /// </summary>
    internal sealed class Touches<TPair>
        where TPair : struct
    {
        private readonly Dictionary<Pairing, Touch> _touches = new Dictionary<Pairing, Touch>(256);
        private readonly ITouchListener<TPair> _listener;

        public Touches(ITouchListener<TPair> listener) => _listener = listener;

        public void Add(in Effect effect)
        {
            var pairing = new Pairing(effect);
            _touches.TryGetValue(pairing, out Touch touch);
            switch (effect.EventType)
            {
                case EventType.ContactBegin or EventType.TriggerEnter:
                    Count(pairing, touch, effect, 1);
                    break;
                case EventType.ContactEnd or EventType.TriggerExit:
                    Count(pairing, touch, effect, -1);
                    break;
                case EventType.ContactPersist when effect.Status == EffectStatus.Predicted && touch.Shown > 0:
                    _listener.Hear(TouchChange.Stay, isTrigger: false, touch.Pair, effect);
                    break;
            }
        }

        /// <summary>The library has no event for a lasting overlap, so it is told from what has entered.</summary>
        public void StayInTriggers()
        {
            foreach ((Pairing pairing, Touch touch) in _touches)
            {
                if (pairing.IsTrigger && touch.Shown > 0)
                {
                    _listener.Hear(TouchChange.Stay, isTrigger: true, touch.Pair, default);
                }
            }
        }

        /// <summary>Ends every touch, before effects that do not follow from the last ones.</summary>
        public void EndAll()
        {
            foreach ((Pairing pairing, Touch touch) in _touches)
            {
                if (touch.Shown > 0)
                {
                    _listener.Hear(TouchChange.Exit, pairing.IsTrigger, touch.Pair, default);
                }
            }
            _touches.Clear();
        }

        private void Count(Pairing pairing, Touch touch, in Effect effect, int change)
        {
            bool wasTouching = touch.Shown > 0;
            if (effect.Status != EffectStatus.Confirmed)
            {
                touch.Shown += effect.Status == EffectStatus.Predicted ? change : -change;
            }
            else if (touch.Confirmed + change >= 0)
            {
                touch.Confirmed += change;
            }
            else
            {
                // The end of what began before a seek or a late join. Its prediction must not count either.
                touch.Shown++;
            }
            bool isTouching = touch.Shown > 0;
            touch.Pair = isTouching && !wasTouching ? _listener.Identify(effect) : touch.Pair;
            _touches.Remove(pairing);
            if (touch.Shown != 0 || touch.Confirmed != 0)
            {
                _touches.Add(pairing, touch);
            }
            if (isTouching != wasTouching)
            {
                _listener.Hear(
                    isTouching ? TouchChange.Enter : TouchChange.Exit, pairing.IsTrigger, touch.Pair, effect);
            }
        }

        private readonly struct Pairing : IEquatable<Pairing>
        {
            private readonly ulong _first;
            private readonly ulong _second;

            public Pairing(in Effect effect)
            {
                (_first, _second) = (effect.ColliderA.Bits, effect.ColliderB.Bits);
                IsTrigger = effect.EventType is EventType.TriggerEnter or EventType.TriggerExit;
            }

            public bool IsTrigger { get; }

            public bool Equals(Pairing other) =>
                _first == other._first && _second == other._second && IsTrigger == other.IsTrigger;

            public override bool Equals(object? obj) => obj is Pairing other && Equals(other);

            public override int GetHashCode() => HashCode.Combine(_first, _second);
        }

        private struct Touch
        {
            // Beginnings less ends: of those that are predicted and not cancelled, and of those that are confirmed.
            public int Shown;
            public int Confirmed;
            public TPair Pair;
        }
    }
}
