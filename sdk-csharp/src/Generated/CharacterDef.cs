// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using Detent.Interop;

namespace Detent
{
    /// <summary>Describes a character: an upright capsule that is moved by sweeps, and not by forces.</summary>
    /// <remarks><c>new CharacterDef()</c> and <c>default</c> have the library's defaults.</remarks>
    public unsafe partial struct CharacterDef : IEquatable<CharacterDef>
    {
        // C# 9 starts every struct as zeros, so a size of 0 stands for the defaults.
        internal DetentCharacterDef Native;

        /// <summary>
        /// What moves it. The fields from <c>Speed</c> to <c>JumpBufferTime</c> are for <c>CharacterControl.Input</c>,
        /// the default.
        /// </summary>
        public CharacterControl Control
        {
            readonly get
            {
                DetentCharacterDef native = ToNative();
                return (CharacterControl)native.control;
            }
            set
            {
                FillInDefaults();
                Native.control = (uint)value;
            }
        }

        /// <summary>Its group, as for a collider. 0 by default.</summary>
        public int Group
        {
            readonly get
            {
                DetentCharacterDef native = ToNative();
                return native.group;
            }
            set
            {
                FillInDefaults();
                Native.group = value;
            }
        }

        /// <summary>Where its feet are, in m: the lowest point of its capsule.</summary>
        public Vec3 Position
        {
            readonly get
            {
                DetentCharacterDef native = ToNative();
                return Vec3.FromNative(native.position);
            }
            set
            {
                FillInDefaults();
                Native.position = value.ToNative();
            }
        }

        /// <summary>
        /// How it is turned. Its Y axis is its way up. A platform that turns turns it about that axis.
        /// </summary>
        public Quat Rotation
        {
            readonly get
            {
                DetentCharacterDef native = ToNative();
                return Quat.FromNative(native.rotation);
            }
            set
            {
                FillInDefaults();
                Native.rotation = value.ToNative();
            }
        }

        /// <summary>In m/s, with that of what carries it.</summary>
        public Vec3 Velocity
        {
            readonly get
            {
                DetentCharacterDef native = ToNative();
                return Vec3.FromNative(native.velocity);
            }
            set
            {
                FillInDefaults();
                Native.velocity = value.ToNative();
            }
        }

        /// <summary>The radius of its capsule, in m. 0.3 by default.</summary>
        public Fix128 Radius
        {
            readonly get
            {
                DetentCharacterDef native = ToNative();
                return Fix128.FromNative(native.radius);
            }
            set
            {
                FillInDefaults();
                Native.radius = value.ToNative();
            }
        }

        /// <summary>
        /// From its feet to the top of its head, in m, and at least twice its radius. 1.8 by default.
        /// </summary>
        public Fix128 Height
        {
            readonly get
            {
                DetentCharacterDef native = ToNative();
                return Fix128.FromNative(native.height);
            }
            set
            {
                FillInDefaults();
                Native.height = value.ToNative();
            }
        }

        /// <summary>
        /// Its height while it crouches, in m. 1.2 by default. In use it is held between twice <c>Radius</c> and
        /// <c>Height</c>.
        /// </summary>
        public Fix128 CrouchHeight
        {
            readonly get
            {
                DetentCharacterDef native = ToNative();
                return Fix128.FromNative(native.crouch_height);
            }
            set
            {
                FillInDefaults();
                Native.crouch_height = value.ToNative();
            }
        }

        /// <summary>The highest step that it walks up, in m. 0.35 by default.</summary>
        public Fix128 StepHeight
        {
            readonly get
            {
                DetentCharacterDef native = ToNative();
                return Fix128.FromNative(native.step_height);
            }
            set
            {
                FillInDefaults();
                Native.step_height = value.ToNative();
            }
        }

        /// <summary>The deepest drop that it walks down without leaving the ground, in m. 0.5 by default.</summary>
        public Fix128 SnapDistance
        {
            readonly get
            {
                DetentCharacterDef native = ToNative();
                return Fix128.FromNative(native.snap_distance);
            }
            set
            {
                FillInDefaults();
                Native.snap_distance = value.ToNative();
            }
        }

        /// <summary>The steepest slope that it stands and walks on, in rad. pi/4 by default.</summary>
        public Fix128 MaxSlope
        {
            readonly get
            {
                DetentCharacterDef native = ToNative();
                return Fix128.FromNative(native.max_slope);
            }
            set
            {
                FillInDefaults();
                Native.max_slope = value.ToNative();
            }
        }

        /// <summary>In kg. It weighs on dynamic bodies, and resists those that run into it. 70 by default.</summary>
        public Fix128 Mass
        {
            readonly get
            {
                DetentCharacterDef native = ToNative();
                return Fix128.FromNative(native.mass);
            }
            set
            {
                FillInDefaults();
                Native.mass = value.ToNative();
            }
        }

        /// <summary>The largest force with which it pushes dynamic bodies, in N. 500 by default.</summary>
        public Fix128 MaxPushForce
        {
            readonly get
            {
                DetentCharacterDef native = ToNative();
                return Fix128.FromNative(native.max_push_force);
            }
            set
            {
                FillInDefaults();
                Native.max_push_force = value.ToNative();
            }
        }

        /// <summary>How fast it walks, in m/s at right angles to its way up. 5 by default.</summary>
        public Fix128 Speed
        {
            readonly get
            {
                DetentCharacterDef native = ToNative();
                return Fix128.FromNative(native.speed);
            }
            set
            {
                FillInDefaults();
                Native.speed = value.ToNative();
            }
        }

        /// <summary>How fast it walks while it crouches, in m/s. 2.5 by default.</summary>
        public Fix128 CrouchSpeed
        {
            readonly get
            {
                DetentCharacterDef native = ToNative();
                return Fix128.FromNative(native.crouch_speed);
            }
            set
            {
                FillInDefaults();
                Native.crouch_speed = value.ToNative();
            }
        }

        /// <summary>How fast it starts, turns and stops on the ground, in m/s^2. 40 by default.</summary>
        public Fix128 Acceleration
        {
            readonly get
            {
                DetentCharacterDef native = ToNative();
                return Fix128.FromNative(native.acceleration);
            }
            set
            {
                FillInDefaults();
                Native.acceleration = value.ToNative();
            }
        }

        /// <summary>How fast it steers in the air, in m/s^2. 10 by default.</summary>
        public Fix128 AirAcceleration
        {
            readonly get
            {
                DetentCharacterDef native = ToNative();
                return Fix128.FromNative(native.air_acceleration);
            }
            set
            {
                FillInDefaults();
                Native.air_acceleration = value.ToNative();
            }
        }

        /// <summary>How fast it leaves the ground in a jump, in m/s. 5 by default.</summary>
        public Fix128 JumpSpeed
        {
            readonly get
            {
                DetentCharacterDef native = ToNative();
                return Fix128.FromNative(native.jump_speed);
            }
            set
            {
                FillInDefaults();
                Native.jump_speed = value.ToNative();
            }
        }

        /// <summary>
        /// If it is set: its gravity in m/s^2, in place of the strength of the world's. Either pulls against its own
        /// way up.
        /// </summary>
        public Fix128? Gravity
        {
            readonly get
            {
                DetentCharacterDef native = ToNative();
                return native.has_gravity == 0 ? null : Fix128.FromNative(native.gravity);
            }
            set
            {
                FillInDefaults();
                Native.gravity = value.GetValueOrDefault().ToNative();
                Native.has_gravity = Convert.ToByte(value.HasValue);
            }
        }

        /// <summary>The fastest that gravity makes it fall, in m/s. 55 by default.</summary>
        public Fix128 MaxFallSpeed
        {
            readonly get
            {
                DetentCharacterDef native = ToNative();
                return Fix128.FromNative(native.max_fall_speed);
            }
            set
            {
                FillInDefaults();
                Native.max_fall_speed = value.ToNative();
            }
        }

        /// <summary>For how long it can still jump after it has walked off an edge, in s. 0.1 by default.</summary>
        public Fix128 CoyoteTime
        {
            readonly get
            {
                DetentCharacterDef native = ToNative();
                return Fix128.FromNative(native.coyote_time);
            }
            set
            {
                FillInDefaults();
                Native.coyote_time = value.ToNative();
            }
        }

        /// <summary>
        /// For how long a jump that was asked for in the air waits for the ground, in s. 0.1 by default.
        /// </summary>
        public Fix128 JumpBufferTime
        {
            readonly get
            {
                DetentCharacterDef native = ToNative();
                return Fix128.FromNative(native.jump_buffer_time);
            }
            set
            {
                FillInDefaults();
                Native.jump_buffer_time = value.ToNative();
            }
        }

        /// <summary>A bit for each layer that it is on, as for a collider. Only the lowest by default.</summary>
        public ulong Layers
        {
            readonly get
            {
                DetentCharacterDef native = ToNative();
                return native.layers;
            }
            set
            {
                FillInDefaults();
                Native.layers = value;
            }
        }

        /// <summary>A bit for each layer that it meets. All by default.</summary>
        public ulong Mask
        {
            readonly get
            {
                DetentCharacterDef native = ToNative();
                return native.mask;
            }
            set
            {
                FillInDefaults();
                Native.mask = value;
            }
        }

        /// <summary>The game's own. It is the <c>UserData</c> of the character's body.</summary>
        public ulong UserData
        {
            readonly get
            {
                DetentCharacterDef native = ToNative();
                return native.user_data;
            }
            set
            {
                FillInDefaults();
                Native.user_data = value;
            }
        }

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(CharacterDef left, CharacterDef right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(CharacterDef left, CharacterDef right) => !left.Equals(right);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is CharacterDef other && Equals(other);

        /// <inheritdoc/>
        public readonly bool Equals(CharacterDef other) =>
            Control == other.Control &&
            Group == other.Group &&
            Position == other.Position &&
            Rotation == other.Rotation &&
            Velocity == other.Velocity &&
            Radius == other.Radius &&
            Height == other.Height &&
            CrouchHeight == other.CrouchHeight &&
            StepHeight == other.StepHeight &&
            SnapDistance == other.SnapDistance &&
            MaxSlope == other.MaxSlope &&
            Mass == other.Mass &&
            MaxPushForce == other.MaxPushForce &&
            Speed == other.Speed &&
            CrouchSpeed == other.CrouchSpeed &&
            Acceleration == other.Acceleration &&
            AirAcceleration == other.AirAcceleration &&
            JumpSpeed == other.JumpSpeed &&
            Gravity == other.Gravity &&
            MaxFallSpeed == other.MaxFallSpeed &&
            CoyoteTime == other.CoyoteTime &&
            JumpBufferTime == other.JumpBufferTime &&
            Layers == other.Layers &&
            Mask == other.Mask &&
            UserData == other.UserData;

        /// <summary>A hash that is the same in every process.</summary>
        public override readonly int GetHashCode()
        {
            int hash = 0;
            hash = Hashing.Combine(hash, Control.GetHashCode());
            hash = Hashing.Combine(hash, Group.GetHashCode());
            hash = Hashing.Combine(hash, Position.GetHashCode());
            hash = Hashing.Combine(hash, Rotation.GetHashCode());
            hash = Hashing.Combine(hash, Velocity.GetHashCode());
            hash = Hashing.Combine(hash, Radius.GetHashCode());
            hash = Hashing.Combine(hash, Height.GetHashCode());
            hash = Hashing.Combine(hash, CrouchHeight.GetHashCode());
            hash = Hashing.Combine(hash, StepHeight.GetHashCode());
            hash = Hashing.Combine(hash, SnapDistance.GetHashCode());
            hash = Hashing.Combine(hash, MaxSlope.GetHashCode());
            hash = Hashing.Combine(hash, Mass.GetHashCode());
            hash = Hashing.Combine(hash, MaxPushForce.GetHashCode());
            hash = Hashing.Combine(hash, Speed.GetHashCode());
            hash = Hashing.Combine(hash, CrouchSpeed.GetHashCode());
            hash = Hashing.Combine(hash, Acceleration.GetHashCode());
            hash = Hashing.Combine(hash, AirAcceleration.GetHashCode());
            hash = Hashing.Combine(hash, JumpSpeed.GetHashCode());
            hash = Hashing.Combine(hash, Gravity.GetHashCode());
            hash = Hashing.Combine(hash, MaxFallSpeed.GetHashCode());
            hash = Hashing.Combine(hash, CoyoteTime.GetHashCode());
            hash = Hashing.Combine(hash, JumpBufferTime.GetHashCode());
            hash = Hashing.Combine(hash, Layers.GetHashCode());
            hash = Hashing.Combine(hash, Mask.GetHashCode());
            hash = Hashing.Combine(hash, UserData.GetHashCode());
            return hash;
        }

        /// <summary>Lists its contents, for logs.</summary>
        public override readonly string ToString() => Text.Describe(
            (nameof(Control), Control),
            (nameof(Group), Group),
            (nameof(Position), Position),
            (nameof(Rotation), Rotation),
            (nameof(Velocity), Velocity),
            (nameof(Radius), Radius),
            (nameof(Height), Height),
            (nameof(CrouchHeight), CrouchHeight),
            (nameof(StepHeight), StepHeight),
            (nameof(SnapDistance), SnapDistance),
            (nameof(MaxSlope), MaxSlope),
            (nameof(Mass), Mass),
            (nameof(MaxPushForce), MaxPushForce),
            (nameof(Speed), Speed),
            (nameof(CrouchSpeed), CrouchSpeed),
            (nameof(Acceleration), Acceleration),
            (nameof(AirAcceleration), AirAcceleration),
            (nameof(JumpSpeed), JumpSpeed),
            (nameof(Gravity), Gravity),
            (nameof(MaxFallSpeed), MaxFallSpeed),
            (nameof(CoyoteTime), CoyoteTime),
            (nameof(JumpBufferTime), JumpBufferTime),
            (nameof(Layers), Layers),
            (nameof(Mask), Mask),
            (nameof(UserData), UserData));

        internal static PooledSpan<CharacterDef> WithDefaults(ReadOnlySpan<CharacterDef> values)
        {
            var copies = new PooledSpan<CharacterDef>(values.Length);
            for (int index = 0; index < values.Length; index++)
            {
                copies.Span[index].Native = Spans.Of(values)[index].ToNative();
            }
            return copies;
        }

        internal void FillInDefaults()
        {
            if (Native.size == 0)
            {
                Native = Defaults();
            }
        }

        private readonly DetentCharacterDef ToNative() => Native.size == 0 ? Defaults() : Native;

        private static DetentCharacterDef Defaults()
        {
            Abi.Check();
            DetentCharacterDef result = default;
            Errors.Check(Imports.detent_character_def_default(&result, (nuint)sizeof(DetentCharacterDef)));
            return result;
        }
    }
}
