using System;
using Detent.Baking;
using UnityEngine;

namespace Detent.Unity
{
    /// <summary>
    /// Joins the body on its object to another, or to the world. A disabled one is baked switched off.
    /// </summary>
    public abstract class DetentJoint : DetentComponent
    {
        [Tooltip("With none, the joint holds to the world.")]
        public DetentBody connectedBody;

        [Tooltip("On this body, in its own frame.")]
        public FixedVector3 anchor;

        [Tooltip("Puts the connected anchor where the anchor is.")]
        public bool autoConfigureConnectedAnchor = true;

        [Tooltip("Unless that is automatic: in the connected body's frame, or in the level's or the prefab's.")]
        public FixedVector3 connectedAnchor;

        [Tooltip("It breaks when its mean force over a tick is more, in N.")]
        public FixedNumber breakForce = FixedNumber.Infinity;

        [Tooltip("It breaks when its mean torque over a tick is more, in N·m.")]
        public FixedNumber breakTorque = FixedNumber.Infinity;

        [Tooltip("Whether the two bodies collide with each other.")]
        public bool enableCollision;

        /// <summary>Whether it acts. Breaking clears this, and setting it mends the joint.</summary>
        public bool isOn
        {
            get => ReadJoint().GetDef().Enabled;
            set
            {
                JointDef def = ReadJoint().GetDef();
                def.Enabled = value;
                WriteJoint().SetDef(def);
            }
        }

        /// <summary>Its mean force over the last step, in N.</summary>
        public Vec3 currentForce => ReadJoint().State.Force;

        /// <summary>Its mean torque over the last step, in N·m.</summary>
        public Vec3 currentTorque => ReadJoint().State.Torque;

        internal override bool IsBakedWhileDisabled => true;

        internal override void Describe(Baker baker)
        {
            DetentBody own = TryGetComponent(out DetentBody body) && baker.Includes(body)
                ? body
                : throw new FormatException("it needs an enabled DetentRigidbody on the same object");
            var placement = new JointPlacement
            {
                Body = baker.IdOf(own),
                ConnectedBody = connectedBody == null ? 0 : baker.IdOf(connectedBody),
                Anchor = anchor,
                ConnectedAnchor = autoConfigureConnectedAnchor ? null : connectedAnchor.Value,
            };
            baker.Scene.AddJoint(baker.OriginOf(this), placement, new JsonObject
            {
                DescribeType(placement, baker),
                { "break_force", breakForce.Finite },
                { "break_torque", breakTorque.Finite },
                { "collide_connected", enableCollision },
                { "enabled", enabled ? null : false },
            });
        }

        /// <summary>Gives the joint's type and that type's members, and sets its axes.</summary>
        private protected abstract JsonObject DescribeType(JointPlacement placement, Baker baker);
    }
}
