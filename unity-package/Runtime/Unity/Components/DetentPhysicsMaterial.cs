using Detent.Baking;
using UnityEngine;

namespace Detent.Unity
{
    /// <summary>A surface that colliders share. Each takes a copy when it is baked.</summary>
    [CreateAssetMenu(menuName = "Detent/Physics Material", fileName = "New Detent Material")]
    public sealed class DetentPhysicsMaterial : ScriptableObject
    {
        [Tooltip("While it slides.")]
        public FixedNumber dynamicFriction = 0.6m;

        [Tooltip("While it sticks, if that is larger.")]
        public FixedNumber staticFriction = 0.6m;

        [Tooltip("From 0 to 1: the share of an impact's speed that comes back.")]
        public FixedNumber bounciness;

        [Tooltip("How a contact gets one friction from two. Of two rules, the later in this list wins.")]
        public CombineRule frictionCombine = CombineRule.Average;

        [Tooltip("How a contact gets one bounciness from two. Of two rules, the later in this list wins.")]
        public CombineRule bounceCombine = CombineRule.Average;

        [Tooltip("The largest moment against rolling, over the load and the radius. Without it a ball rolls for ever.")]
        public FixedNumber rollingResistance;

        [Tooltip("Along this direction of the collider, Directional Friction applies. Zero turns that off.")]
        public FixedVector3 frictionDirection;

        [Tooltip("The friction along Friction Direction.")]
        public FixedNumber directionalFriction;

        [Tooltip("A conveyor's, in m/s along the collider's axes.")]
        public FixedVector3 surfaceVelocity;

        /// <param name="turn">The rotation of the collider's shape against its object.</param>
        internal JsonObject Describe(Quat turn)
        {
            bool isDirectional = frictionDirection.Value != Vec3.Zero;
            return new JsonObject
            {
                { "friction", dynamicFriction.Value },
                { "static_friction", staticFriction.Value },
                { "restitution", bounciness.Value },
                { "friction_combine", Words.Of(frictionCombine) },
                { "restitution_combine", Words.Of(bounceCombine) },
                { "rolling_resistance", rollingResistance.Value },
                { "friction_direction", isDirectional ? turn.InverseRotate(frictionDirection) : null },
                { "directional_friction", isDirectional ? directionalFriction.Value : null },
                { "surface_velocity", turn.InverseRotate(surfaceVelocity) },
            };
        }
    }
}
