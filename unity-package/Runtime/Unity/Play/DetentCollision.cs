using Detent.Running;
using UnityEngine;

namespace Detent.Unity
{
    /// <summary>
    /// What <c>OnDetentCollisionEnter</c>, <c>Stay</c> and <c>Exit</c> are told. One object serves every call, so copy
    /// what you keep. It is in floats, since it must never go back into the simulation.
    /// </summary>
    public sealed class DetentCollision
    {
        private Party _other;

        internal DetentCollision()
        {
        }

        /// <summary>The keys of what was hit, which it has even if it has no component.</summary>
        public PartKeys keys => _other.Keys;

        /// <summary>
        /// The collider that was hit, or else its body's component, such as a character. Null if it has no view.
        /// </summary>
        public DetentComponent component => _other.Nearest;

        /// <summary>The collider that was hit, or null.</summary>
        public DetentCollider collider => _other.Collider as DetentCollider;

        /// <summary>The rigid body that was hit, or null.</summary>
        public DetentRigidbody rigidbody => _other.Body as DetentRigidbody;

        /// <summary>The object of the body that was hit, or null.</summary>
        public GameObject gameObject => _other.Body != null ? _other.Body.gameObject : null;

        /// <summary>The transform of the body that was hit, or null.</summary>
        public Transform transform => _other.Body != null ? _other.Body.transform : null;

        /// <summary>Where they touch.</summary>
        public Vector3 point { get; private set; }

        /// <summary>Points from what was hit to the object that is told.</summary>
        public Vector3 normal { get; private set; }

        /// <summary>What the object that is told received along the normal, in N s.</summary>
        public Vector3 impulse { get; private set; }

        /// <summary>How fast they approached before the step, in m/s.</summary>
        public float closingSpeed { get; private set; }

        /// <summary>How fast they slid, in m/s.</summary>
        public float slidingSpeed { get; private set; }

        internal DetentCollision Set(in Party other, in Effect effect, int normalSign)
        {
            (_other, point, normal) = (other, effect.Point.ToVector3(), effect.Normal.ToVector3() * normalSign);
            (impulse, closingSpeed, slidingSpeed) =
                (normal * (float)effect.Impulse, (float)effect.ClosingSpeed, (float)effect.SlidingSpeed);
            return this;
        }
    }
}
