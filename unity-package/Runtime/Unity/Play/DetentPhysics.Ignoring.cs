using System;

namespace Detent.Unity
{
    public static partial class DetentPhysics
    {
        /// <summary>In a tick, makes two parts pass through each other, or meet again, from the next step on.</summary>
        /// <remarks>
        /// A pair of bodies and a pair of their colliders are ignored separately, so undo the one that you set.
        /// </remarks>
        /// <param name="first">A rigidbody, a bone, a character or a collider.</param>
        /// <param name="second">Another, of any of those kinds.</param>
        /// <param name="ignore">False lets them meet again.</param>
        public static void IgnoreCollision(DetentComponent first, DetentComponent second, bool ignore = true)
        {
            CheckCanCollide(first, nameof(first));
            CheckCanCollide(second, nameof(second));
            if (first is not DetentCollider && second is not DetentCollider)
            {
                first.WriteBody().SetIgnoring(second.WriteBody(), ignore);
                return;
            }
            Collider[] others = CollidersOf(second);
            foreach (Collider collider in CollidersOf(first))
            {
                foreach (Collider other in others)
                {
                    collider.SetIgnoring(other, ignore);
                }
            }
        }

        private static Collider[] CollidersOf(DetentComponent part) =>
            part is DetentCollider ? new[] { part.WriteCollider() } : part.WriteBody().GetColliders();

        private static void CheckCanCollide(DetentComponent part, string parameter)
        {
            if (part is not (DetentBody or DetentCharacterController or DetentCollider))
            {
                throw new ArgumentException("It must be a rigidbody, a bone, a character or a collider.", parameter);
            }
        }
    }
}
