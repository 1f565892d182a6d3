// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using Detent.Interop;

namespace Detent
{
    /// <summary>A joint within its world.</summary>
    /// <remarks>It is a world and a <see cref="JointHandle"/>, so a copy names the same thing.</remarks>
    public readonly unsafe partial struct Joint : IEquatable<Joint>
    {
        private readonly World? _world;

        /// <summary>What a handle names in a world, which may be nothing.</summary>
        public Joint(World world, JointHandle handle)
        {
            Errors.ThrowIfNull(world, nameof(world));
            _world = world;
            Handle = handle;
        }

        /// <summary>Its world. The default value has none, and throws.</summary>
        public World World => _world ?? throw Errors.DefaultValue(nameof(Joint));

        /// <summary>What names it within its world.</summary>
        public JointHandle Handle { get; }

        /// <summary>Removes a joint.</summary>
        public void Remove()
        {
            Errors.Check(Imports.detent_joint_remove(World.ToNative(), Handle.ToNative()));
            GC.KeepAlive(World);
        }

        /// <summary>
        /// Whether the joint exists in its world: it was created, and has not been removed. A broken one counts.
        /// </summary>
        public bool IsValid
        {
            get
            {
                bool result = default;
                Errors.CheckUnlessStale(Imports.detent_joint_is_valid(
                    new DetentWorld { bits = NativeResource.BitsOrZero(_world) }, Handle.ToNative(), (byte*)&result));
                GC.KeepAlive(_world);
                return result;
            }
        }

        /// <summary>All of a joint as it is now. Change fields and pass it to <c>Joint.SetDef</c>.</summary>
        public JointDef GetDef()
        {
            JointDef result = default;
            Errors.Check(Imports.detent_joint_get_def(
                World.ToNative(), Handle.ToNative(), (DetentJointDef*)&result, (nuint)sizeof(JointDef)));
            GC.KeepAlive(World);
            return result;
        }

        /// <summary>Changes anything about a joint, even its type or its bodies.</summary>
        public void SetDef(JointDef def)
        {
            def.FillInDefaults();
            Errors.Check(Imports.detent_joint_set_def(World.ToNative(), Handle.ToNative(), (DetentJointDef*)&def));
            GC.KeepAlive(World);
        }

        /// <summary>A joint's position, its speed, and the force that it carried in the last step.</summary>
        public JointState State
        {
            get
            {
                JointState result = default;
                Errors.Check(Imports.detent_joint_get_state(
                    World.ToNative(), Handle.ToNative(), (DetentJointState*)&result, (nuint)sizeof(JointState)));
                GC.KeepAlive(World);
                return result;
            }
        }

        /// <summary>A joint's <c>Motor</c>.</summary>
        /// <remarks>When it is set: Changes a joint's <c>motor</c>.</remarks>
        public Motor Motor
        {
            get
            {
                Motor result = default;
                Errors.Check(Imports.detent_joint_get_motor(
                    World.ToNative(), Handle.ToNative(), (DetentMotor*)&result));
                GC.KeepAlive(World);
                return result;
            }
            set
            {
                Errors.Check(Imports.detent_joint_set_motor(World.ToNative(), Handle.ToNative(), (DetentMotor*)&value));
                GC.KeepAlive(World);
            }
        }

        /// <summary>A joint's <c>RotationMotor</c>.</summary>
        /// <remarks>When it is set: Changes a joint's <c>rotationMotor</c>.</remarks>
        public RotationMotor RotationMotor
        {
            get
            {
                RotationMotor result = default;
                Errors.Check(Imports.detent_joint_get_rotation_motor(
                    World.ToNative(), Handle.ToNative(), (DetentRotationMotor*)&result));
                GC.KeepAlive(World);
                return result;
            }
            set
            {
                Errors.Check(Imports.detent_joint_set_rotation_motor(
                    World.ToNative(), Handle.ToNative(), (DetentRotationMotor*)&value));
                GC.KeepAlive(World);
            }
        }

        /// <summary>Gives a joint <c>limits</c>, or changes them.</summary>
        public void SetLimits(JointLimits limits)
        {
            Errors.Check(Imports.detent_joint_set_limits(
                World.ToNative(), Handle.ToNative(), (DetentJointLimits*)&limits));
            GC.KeepAlive(World);
        }

        /// <summary>Takes a joint's <c>Limits</c> away.</summary>
        public void ClearLimits()
        {
            Errors.Check(Imports.detent_joint_clear_limits(World.ToNative(), Handle.ToNative()));
            GC.KeepAlive(World);
        }

        /// <summary>Moves a mouse joint's first anchor to a point of the world.</summary>
        public void SetTarget(Vec3 point)
        {
            Errors.Check(Imports.detent_joint_set_target(World.ToNative(), Handle.ToNative(), (DetentVec3*)&point));
            GC.KeepAlive(World);
        }

        /// <summary>A joint's <c>UserData</c>.</summary>
        public ulong UserData
        {
            get
            {
                ulong result = default;
                Errors.Check(Imports.detent_joint_get_user_data(World.ToNative(), Handle.ToNative(), &result));
                GC.KeepAlive(World);
                return result;
            }
        }

        /// <summary>Its <see cref="Handle"/>.</summary>
        public static implicit operator JointHandle(Joint value) => value.Handle;

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(Joint left, Joint right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(Joint left, Joint right) => !left.Equals(right);

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is Joint other && Equals(other);

        /// <summary>Whether both have the same world and the same handle.</summary>
        public bool Equals(Joint other) => ReferenceEquals(_world, other._world) && Handle == other.Handle;

        /// <summary>A hash that is the same in every process.</summary>
        public override int GetHashCode() => Handle.GetHashCode();

        /// <summary>Its type and its handle, for logs.</summary>
        public override string ToString() => $"Joint {Handle.Bits:x}";

        internal static Joint[] Bind(World world, JointHandle[] handles) =>
            Array.ConvertAll(handles, handle => new Joint(world, handle));

        internal static PooledSpan<JointHandle> HandlesIn(World world, ReadOnlySpan<Joint> values, string name)
        {
            var handles = new PooledSpan<JointHandle>(values.Length);
            for (int index = 0; index < values.Length; index++)
            {
                handles.Span[index] = Spans.Of(values)[index].HandleIn(world, name);
            }
            return handles;
        }

        // The default value's handle is zero, which the library refuses as stale.
        internal JointHandle HandleIn(World world, string name) =>
            _world is null || ReferenceEquals(_world, world) ? Handle : throw Errors.OtherWorld(name);
    }
}
