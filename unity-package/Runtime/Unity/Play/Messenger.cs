using Detent.Running;
using UnityEngine;

namespace Detent.Unity
{
    /// <summary>
    /// Tells scripts what their objects touch, by messages with the names of Unity's own and "Detent" in them. They
    /// come after the frame's ticks, once each however often a tick is simulated, so they are for views and not for the
    /// rules.
    /// </summary>
    internal sealed class Messenger : ITouchListener<Messenger.Pair>
    {
        // By TouchChange.
        private static readonly string[] s_collisions =
            { "OnDetentCollisionEnter", "OnDetentCollisionStay", "OnDetentCollisionExit" };
        private static readonly string[] s_triggers =
            { "OnDetentTriggerEnter", "OnDetentTriggerStay", "OnDetentTriggerExit" };

        private readonly DetentWorld _world;
        private readonly Touches<Pair> _touches;
        private readonly DetentCollision _collision = new DetentCollision();
        private ulong _lastTick;

        public Messenger(DetentWorld world) => (_world, _touches) = (world, new Touches<Pair>(this));

        public void Send(Runner runner)
        {
            foreach (ref Effect effect in runner.Effects)
            {
                if (effect.EventType == EventType.JointBreak)
                {
                    SendJointBreak(runner, effect);
                }
                else if (effect.EventType != EventType.Game)
                {
                    _touches.Add(effect);
                }
            }
            if (runner.ShownWorld.Tick != _lastTick)
            {
                _lastTick = runner.ShownWorld.Tick;
                _touches.StayInTriggers();
            }
        }

        public void EndAll() => _touches.EndAll();

        public Pair Identify(in Effect effect)
        {
            Runner runner = _world.Runner;
            var second = new Collider(runner.ShownWorld, effect.ColliderB);
            bool isTrigger = effect.EventType is EventType.TriggerEnter or EventType.TriggerExit;
            return new Pair
            {
                A = new Party(_world, runner.Parts.Find(runner.ShownWorld, effect.ColliderA, effect.BodyA)),
                B = new Party(_world, runner.Parts.Find(runner.ShownWorld, effect.ColliderB, effect.BodyB)),
                HasTwin = isTrigger && second.IsValid && second.GetDef().Sensor,
            };
        }

        public void Hear(TouchChange phase, bool isTrigger, in Pair pair, in Effect effect)
        {
            if (!isTrigger)
            {
                pair.A.Send(s_collisions[(int)phase], _collision.Set(pair.B, effect, normalSign: -1));
                pair.B.Send(s_collisions[(int)phase], _collision.Set(pair.A, effect, normalSign: 1));
                return;
            }
            pair.A.Send(s_triggers[(int)phase], pair.B.Nearest);
            if (!pair.HasTwin)
            {
                pair.B.Send(s_triggers[(int)phase], pair.A.Nearest);
            }
        }

        /// <summary>A break cannot be taken back as a touch can, so it waits until it is certain.</summary>
        private void SendJointBreak(Runner runner, in Effect effect)
        {
            var joint = new Joint(runner.ShownWorld, effect.Joint);
            if (effect.Status == EffectStatus.Confirmed && joint.IsValid
                && _world.Find(joint.UserData) is DetentComponent component)
            {
                component.gameObject.SendMessage(
                    "OnDetentJointBreak", component, SendMessageOptions.DontRequireReceiver);
            }
        }

        internal struct Pair
        {
            public Party A;
            public Party B;

            /// <summary>Of two triggers that overlap, each gets an event of its own.</summary>
            public bool HasTwin;
        }
    }

    /// <summary>One side of a touch, as it was when that began.</summary>
    internal readonly struct Party
    {
        public Party(DetentWorld world, PartKeys keys) =>
            (Keys, Collider, Body) = (keys, world.Find(keys.Collider), world.Find(keys.Body));

        public PartKeys Keys { get; }

        public DetentComponent Collider { get; }

        public DetentComponent Body { get; }

        /// <summary>
        /// The collider's component, or else the body's, as a character's capsule has none of its own.
        /// </summary>
        public DetentComponent Nearest => Collider ?? Body;

        /// <summary>Both the collider's object and its body's hear it. SendMessage cannot pass a null.</summary>
        public void Send(string message, object argument)
        {
            if (argument is null)
            {
                return;
            }
            if (Collider != null)
            {
                Collider.gameObject.SendMessage(message, argument, SendMessageOptions.DontRequireReceiver);
            }
            if (Body != null && (Collider == null || Collider.gameObject != Body.gameObject))
            {
                Body.gameObject.SendMessage(message, argument, SendMessageOptions.DontRequireReceiver);
            }
        }
    }
}
