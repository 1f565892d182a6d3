using System;
using System.Linq;
using Detent.Baking;
using UnityEngine;

namespace Detent.Unity
{
    /// <summary>
    /// A body that moves. Its colliders are those on its object and on the children that have no body.
    /// </summary>
    /// <remarks>
    /// In a running world its properties are the simulation's. Otherwise they are what will be baked.
    /// </remarks>
    [AddComponentMenu("Detent/Detent Rigidbody")]
    public sealed class DetentRigidbody : DetentBody
    {
        [SerializeField, Tooltip("In kg.")]
        private FixedNumber m_Mass = 1;

        [SerializeField, Tooltip("Its velocity decays as exp(-drag × time).")]
        private FixedNumber m_Drag;

        [SerializeField, Tooltip("Its spin decays as exp(-drag × time).")]
        private FixedNumber m_AngularDrag = 0.05m;

        [SerializeField, Tooltip("Whether the world's gravity pulls it.")]
        private bool m_UseGravity = true;

        [SerializeField, Tooltip("A kinematic body pushes others, and only scripts move it.")]
        private bool m_IsKinematic;

        [SerializeField, FreezeAxes, Tooltip("The world's axes that it cannot move along or turn about.")]
        private RigidbodyConstraints m_Constraints;

        [Tooltip("Whether it is swept against moving bodies too. Every fast body is swept against static ones.")]
        public bool continuousCollision;

        [Tooltip("Whether it precesses and tumbles as it spins.")]
        public bool gyroscopic;

        [Header("Mass")]
        [Tooltip("Takes the mass from the colliders' volumes and densities.")]
        public bool useAutoMass;

        [Tooltip("Takes the centre of mass from the colliders.")]
        public bool automaticCenterOfMass = true;

        [Tooltip("Unless that is automatic: in m along its own axes. Scale does not affect it.")]
        public FixedVector3 centerOfMass;

        [Tooltip("Takes the inertia from the colliders.")]
        public bool automaticInertiaTensor = true;

        [Tooltip("Unless that is automatic: in kg·m² about the axes of Inertia Tensor Rotation.")]
        public FixedVector3 inertiaTensor = new(1, 1, 1);

        [Tooltip("Euler angles, in degrees.")]
        public FixedVector3 inertiaTensorRotation;

        [Header("Start")]
        [Tooltip("In m/s along the axes of the level, or of the prefab.")]
        public FixedVector3 initialVelocity;

        [Tooltip("In rad/s about the axes of the level, or of the prefab.")]
        public FixedVector3 initialAngularVelocity;

        [Tooltip("If not, it also keeps awake all that it touches.")]
        public bool canSleep = true;

        [Tooltip("It stays put until something wakes it.")]
        public bool startAsleep;

        // Where Move last sent it, and in which call of the tick function. A rollback repeats a tick, but not a call.
        [NonSerialized] private (ulong Call, Pose Pose)? target;

        private delegate void Change<in T>(ref BodyDef def, T value);

        /// <summary>In kg.</summary>
        public Fix128 mass
        {
            get => IsRunning ? ReadBody().GetDef().Mass ?? ReadBody().MassProperties.Mass : m_Mass;
            set => Set<FixedNumber, Fix128>(
                ref m_Mass, value, static it => it, static (ref BodyDef def, Fix128 it) => def.Mass = it);
        }

        /// <summary>Its velocity decays as exp(-drag × time).</summary>
        public Fix128 drag
        {
            get => IsRunning ? ReadBody().GetDef().LinearDamping : m_Drag;
            set => Set<FixedNumber, Fix128>(
                ref m_Drag, value, static it => it, static (ref BodyDef def, Fix128 it) => def.LinearDamping = it);
        }

        /// <summary>Its spin decays as exp(-angularDrag × time).</summary>
        public Fix128 angularDrag
        {
            get => IsRunning ? ReadBody().GetDef().AngularDamping : m_AngularDrag;
            set => Set<FixedNumber, Fix128>(ref m_AngularDrag, value, static it => it,
                static (ref BodyDef def, Fix128 it) => def.AngularDamping = it);
        }

        /// <summary>Unity 6's name for <see cref="drag"/>.</summary>
        public Fix128 linearDamping
        {
            get => drag;
            set => drag = value;
        }

        /// <summary>Unity 6's name for <see cref="angularDrag"/>.</summary>
        public Fix128 angularDamping
        {
            get => angularDrag;
            set => angularDrag = value;
        }

        /// <summary>Whether the world's gravity pulls it.</summary>
        public bool useGravity
        {
            get => IsRunning ? ReadBody().GetDef().GravityScale != 0 : m_UseGravity;
            set => Set(ref m_UseGravity, value, static it => it,
                static (ref BodyDef def, bool it) => def.GravityScale = it ? 1 : 0);
        }

        /// <summary>Whether only scripts move it. Becoming kinematic stops it.</summary>
        public bool isKinematic
        {
            get => IsRunning ? ReadBody().GetDef().BodyType == BodyType.Kinematic : m_IsKinematic;
            set => Set(ref m_IsKinematic, value, static it => it,
                static (ref BodyDef def, bool it) => SetKinematic(ref def, it));
        }

        /// <summary>The world's axes that it cannot move along or turn about.</summary>
        public RigidbodyConstraints constraints
        {
            get => IsRunning ? (RigidbodyConstraints)((int)ReadBody().GetDef().Locks << 1) : m_Constraints;
            set => Set(ref m_Constraints, value, static it => it,
                static (ref BodyDef def, RigidbodyConstraints it) => def.Locks = LocksOf(it));
        }

        /// <summary>Whether it cannot turn at all.</summary>
        public bool freezeRotation
        {
            get => (constraints & RigidbodyConstraints.FreezeRotation) == RigidbodyConstraints.FreezeRotation;
            set => constraints = value
                ? constraints | RigidbodyConstraints.FreezeRotation
                : constraints & ~RigidbodyConstraints.FreezeRotation;
        }

        private Pose Destination =>
            isKinematic && target?.Call == World.TickCallCount ? target.Value.Pose : ReadBody().Pose;

        /// <summary>
        /// A kinematic body gets there over the next step, and pushes what is in its way. Another is teleported.
        /// </summary>
        public void Move(Vec3 position, Quat rotation)
        {
            if (isKinematic)
            {
                WriteBody().SetKinematicTarget(new Pose(position, rotation));
                target = (World.TickCallCount, new Pose(position, rotation));
            }
            else
            {
                Teleport(new Pose(position, rotation));
            }
        }

        /// <summary>As <see cref="Move"/>, for the position alone.</summary>
        public void MovePosition(Vec3 position) => Move(position, Destination.Rotation);

        /// <summary>As <see cref="Move"/>, for the rotation alone.</summary>
        public void MoveRotation(Quat rotation) => Move(Destination.Position, rotation);

        internal override void Describe(Baker baker) =>
            baker.Scene.AddBody(baker.OriginOf(this), baker.FrameOf(transform), DescribeSettings());

        private JsonObject DescribeSettings() => new()
        {
            { "type", m_IsKinematic ? "kinematic" : "dynamic" },
            { "mass", useAutoMass ? null : m_Mass.Value },
            { "center_of_mass", automaticCenterOfMass ? null : centerOfMass.Value },
            { "inertia", automaticInertiaTensor ? null : InertiaRows() },
            { "linear_damping", m_Drag.Value },
            { "angular_damping", m_AngularDrag.Value },
            { "gravity_scale", m_UseGravity ? null : 0 },
            { "locks", m_Constraints == RigidbodyConstraints.None ? null : LockNames(LocksOf(m_Constraints)) },
            { "gyroscopic", gyroscopic },
            { "continuous", continuousCollision ? true : null },
            { "velocity", initialVelocity.Value == Vec3.Zero ? null : initialVelocity.Value },
            { "angular_velocity", initialAngularVelocity.Value == Vec3.Zero ? null : initialAngularVelocity.Value },
            { "can_sleep", canSleep ? null : false },
            { "sleeping", startAsleep ? true : null },
        };

        private Vec3[] InertiaRows() => Inertia.Rows(inertiaTensor, Authored.Euler(inertiaTensorRotation));

        // The flags are in the same order, and Unity's start at 2.
        private static AxisLocks LocksOf(RigidbodyConstraints constraints) =>
            (AxisLocks)((int)(constraints & RigidbodyConstraints.FreezeAll) >> 1);

        private static string[] LockNames(AxisLocks locks) => Enumerable.Range(0, 6)
            .Select(bit => (AxisLocks)(1 << bit)).Where(axis => locks.HasFlag(axis)).Select(axis => Words.Of(axis))
            .ToArray();

        private static void SetKinematic(ref BodyDef def, bool isKinematic)
        {
            if (isKinematic && def.BodyType != BodyType.Kinematic)
            {
                (def.Velocity, def.AngularVelocity) = (Vec3.Zero, Vec3.Zero);
            }
            def.BodyType = isKinematic ? BodyType.Kinematic : BodyType.Dynamic;
        }

        private void Set<TSaved, T>(ref TSaved authored, T value, Func<T, TSaved> save, Change<T> change)
        {
            if (!IsRunning)
            {
                authored = save(value);
                return;
            }
            Body body = WriteBody();
            BodyDef def = body.GetDef();
            change(ref def, value);
            body.SetDef(def);
        }
    }
}
