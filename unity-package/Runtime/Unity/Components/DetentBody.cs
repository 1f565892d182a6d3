using System;
using UnityEngine;

namespace Detent.Unity
{
    /// <summary>
    /// What a <see cref="DetentRigidbody"/> and a <see cref="DetentRagdollBone"/> share: motion and forces.
    /// </summary>
    /// <remarks>These members need a running world, and those that change it work only in a tick.</remarks>
    [DisallowMultipleComponent]
    public abstract class DetentBody : DetentComponent
    {
        /// <summary>Of its origin. Setting it teleports the body.</summary>
        public Vec3 position
        {
            get => ReadBody().Pose.Position;
            set => Teleport(new Pose(value, rotation));
        }

        /// <summary>Setting it turns the body at once.</summary>
        public Quat rotation
        {
            get => ReadBody().Pose.Rotation;
            set => Teleport(new Pose(position, value));
        }

        /// <summary>Of its centre of mass, in m/s.</summary>
        public Vec3 velocity
        {
            get => ReadBody().Velocity;
            set
            {
                Body body = WriteBody();
                body.Velocity = value;
            }
        }

        /// <summary>Unity 6's name for <see cref="velocity"/>.</summary>
        public Vec3 linearVelocity
        {
            get => velocity;
            set => velocity = value;
        }

        /// <summary>In rad/s about the world's axes, as Unity's is.</summary>
        public Vec3 angularVelocity
        {
            get => ReadBody().AngularVelocity;
            set
            {
                Body body = WriteBody();
                body.AngularVelocity = value;
            }
        }

        /// <summary>Its centre of mass, in the world.</summary>
        public Vec3 worldCenterOfMass => ReadBody().Pose.TransformPoint(ReadBody().MassProperties.CenterOfMass);

        internal override bool Moves => true;

        /// <summary>Pushes it along the world's axes. As in Unity, a kinematic body ignores that.</summary>
        public void AddForce(Vec3 force, ForceMode mode = ForceMode.Force)
        {
            if (!TryPush(out Body body))
            {
                return;
            }
            Vec3 push = IgnoresMass(mode) ? force * body.MassProperties.Mass : force;
            if (IsSudden(mode))
            {
                body.ApplyImpulse(push);
            }
            else
            {
                body.ApplyForce(push);
            }
        }

        /// <summary>Turns it about the world's axes.</summary>
        public void AddTorque(Vec3 torque, ForceMode mode = ForceMode.Force)
        {
            if (!TryPush(out Body body))
            {
                return;
            }
            Quat turn = body.Pose.Rotation;
            Vec3 push = IgnoresMass(mode) ? turn * (body.MassProperties.Inertia * turn.InverseRotate(torque)) : torque;
            if (IsSudden(mode))
            {
                body.ApplyAngularImpulse(push);
            }
            else
            {
                body.ApplyTorque(push);
            }
        }

        /// <summary>Pushes it along its own axes.</summary>
        public void AddRelativeForce(Vec3 force, ForceMode mode = ForceMode.Force) => AddForce(rotation * force, mode);

        /// <summary>Turns it about its own axes.</summary>
        public void AddRelativeTorque(Vec3 torque, ForceMode mode = ForceMode.Force) =>
            AddTorque(rotation * torque, mode);

        /// <summary>Pushes it at a point of the world, which also turns it.</summary>
        public void AddForceAtPosition(Vec3 force, Vec3 position, ForceMode mode = ForceMode.Force)
        {
            if (!TryPush(out Body body))
            {
                return;
            }
            Vec3 push = IgnoresMass(mode) ? force * body.MassProperties.Mass : force;
            if (IsSudden(mode))
            {
                body.ApplyImpulseAtPoint(push, position);
            }
            else
            {
                body.ApplyForceAtPoint(push, position);
            }
        }

        /// <summary>
        /// Pushes its centre of mass away from a point. The force falls to nothing at the radius, unless that is 0.
        /// </summary>
        /// <remarks>The upwards modifier aims the push as if the point were that much lower.</remarks>
        public void AddExplosionForce(
            Fix128 force, Vec3 point, Fix128 radius, Fix128 upwardsModifier = default, ForceMode mode = ForceMode.Force)
        {
            Vec3 away = worldCenterOfMass - point;
            Fix128 share = radius > 0 ? 1 - (away.Length() / radius) : 1;
            away += Vec3.UnitY * upwardsModifier;
            if (share > 0)
            {
                AddForce((away == Vec3.Zero ? Vec3.UnitY : away.Normalized()) * force * share, mode);
            }
        }

        /// <summary>The velocity of its point that is here in the world.</summary>
        public Vec3 GetPointVelocity(Vec3 worldPoint) => ReadBody().GetVelocityAtPoint(worldPoint);

        /// <summary>Whether it is asleep.</summary>
        public bool IsSleeping() => ReadBody().IsSleeping;

        /// <summary>Stops it and puts it to sleep, with all that it touches.</summary>
        public void Sleep() => WriteBody().PutToSleep();

        /// <summary>Wakes it.</summary>
        public void WakeUp() => WriteBody().Wake();

        private protected void Teleport(Pose pose)
        {
            Body body = WriteBody();
            body.Pose = pose;
        }

        private static bool IgnoresMass(ForceMode mode) => mode switch
        {
            ForceMode.Force or ForceMode.Impulse => false,
            ForceMode.Acceleration or ForceMode.VelocityChange => true,
            _ => throw new ArgumentOutOfRangeException(nameof(mode), mode, "It is not a ForceMode."),
        };

        private static bool IsSudden(ForceMode mode) => mode is ForceMode.Impulse or ForceMode.VelocityChange;

        private bool TryPush(out Body body)
        {
            body = WriteBody();
            return body.GetDef().BodyType == BodyType.Dynamic;
        }
    }
}
