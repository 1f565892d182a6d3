// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using Detent.Interop;

namespace Detent
{
    /// <summary>A character within its world.</summary>
    /// <remarks>It is a world and a <see cref="CharacterHandle"/>, so a copy names the same thing.</remarks>
    public readonly unsafe partial struct Character : IEquatable<Character>
    {
        private readonly World? _world;

        /// <summary>What a handle names in a world, which may be nothing.</summary>
        public Character(World world, CharacterHandle handle)
        {
            Errors.ThrowIfNull(world, nameof(world));
            _world = world;
            Handle = handle;
        }

        /// <summary>Its world. The default value has none, and throws.</summary>
        public World World => _world ?? throw Errors.DefaultValue(nameof(Character));

        /// <summary>What names it within its world.</summary>
        public CharacterHandle Handle { get; }

        /// <summary>Removes a character with its body. Removing that body does the same.</summary>
        public void Remove()
        {
            Errors.Check(Imports.detent_character_remove(World.ToNative(), Handle.ToNative()));
            GC.KeepAlive(World);
        }

        /// <summary>Whether the character exists in its world: it was created, and has not been removed.</summary>
        public bool IsValid
        {
            get
            {
                bool result = default;
                Errors.CheckUnlessStale(Imports.detent_character_is_valid(
                    new DetentWorld { bits = NativeResource.BitsOrZero(_world) }, Handle.ToNative(), (byte*)&result));
                GC.KeepAlive(_world);
                return result;
            }
        }

        /// <summary>
        /// A character's kinematic body, which hits and events name. Its origin is at the feet. Its type cannot change,
        /// and velocities and targets that are given to it are ignored.
        /// </summary>
        public Body Body
        {
            get
            {
                BodyHandle result = default;
                Errors.Check(Imports.detent_character_get_body(
                    World.ToNative(), Handle.ToNative(), (DetentBody*)&result));
                GC.KeepAlive(World);
                return new Body(World, result);
            }
        }

        /// <summary>
        /// A character's capsule collider. It lies a sixteenth of the radius inside the character, and cannot be
        /// removed.
        /// </summary>
        public Collider Collider
        {
            get
            {
                ColliderHandle result = default;
                Errors.Check(Imports.detent_character_get_collider(
                    World.ToNative(), Handle.ToNative(), (DetentCollider*)&result));
                GC.KeepAlive(World);
                return new Collider(World, result);
            }
        }

        /// <summary>All of a character as it is now. Change fields and pass it to <c>Character.SetDef</c>.</summary>
        public CharacterDef GetDef()
        {
            CharacterDef result = default;
            Errors.Check(Imports.detent_character_get_def(
                World.ToNative(), Handle.ToNative(), (DetentCharacterDef*)&result, (nuint)sizeof(CharacterDef)));
            GC.KeepAlive(World);
            return result;
        }

        /// <summary>Changes anything about a character. Its feet stay where they are when its size changes.</summary>
        public void SetDef(CharacterDef def)
        {
            def.FillInDefaults();
            Errors.Check(Imports.detent_character_set_def(
                World.ToNative(), Handle.ToNative(), (DetentCharacterDef*)&def));
            GC.KeepAlive(World);
        }

        /// <summary>Where a character is, how it moves and what it stands on.</summary>
        public CharacterState State
        {
            get
            {
                CharacterState result = default;
                Errors.Check(Imports.detent_character_get_state(
                    World.ToNative(),
                    Handle.ToNative(),
                    (DetentCharacterState*)&result,
                    (nuint)sizeof(CharacterState)));
                GC.KeepAlive(World);
                return result;
            }
        }

        /// <summary>
        /// What a character has run into since the last step began, in order: walls, ceilings, bodies and the ground
        /// that it landed on. Their <c>Distance</c> and <c>Depth</c> are 0.
        /// </summary>
        public Hit[] GetHits()
        {
            Hit[] result = Array.Empty<Hit>();
            int resultCount;
            while ((resultCount = GetHitsCore(result)) != result.Length)
            {
                result = new Hit[resultCount];
            }
            return result;
        }

        /// <summary>
        /// What a character has run into since the last step began, in order: walls, ceilings, bodies and the ground
        /// that it landed on. Their <c>Distance</c> and <c>Depth</c> are 0.
        /// </summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public int GetHits(Span<Hit> result)
        {
            return Errors.CheckRoom(result.Length, GetHitsCore(result));
        }

        private int GetHitsCore(Span<Hit> result)
        {
            nuint resultCount = 0;
            fixed (Hit* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_character_get_hits(
                    World.ToNative(),
                    Handle.ToNative(),
                    (DetentHit*)resultPointer,
                    (nuint)result.Length,
                    (nuint)sizeof(Hit),
                    &resultCount));
            }
            GC.KeepAlive(World);
            return checked((int)resultCount);
        }

        /// <summary>The input that a character was last given.</summary>
        public CharacterInput GetInput()
        {
            CharacterInput result = default;
            Errors.Check(Imports.detent_character_get_input(
                World.ToNative(), Handle.ToNative(), (DetentCharacterInput*)&result, (nuint)sizeof(CharacterInput)));
            GC.KeepAlive(World);
            return result;
        }

        /// <summary>
        /// Sets what a character's player holds down, for the next step and all after it. A character under
        /// <c>CharacterControl.Manual</c> heeds only <c>Crouch</c>.
        /// </summary>
        public void SetInput(CharacterInput input)
        {
            input.FillInDefaults();
            Errors.Check(Imports.detent_character_set_input(
                World.ToNative(), Handle.ToNative(), (DetentCharacterInput*)&input));
            GC.KeepAlive(World);
        }

        /// <summary>
        /// Moves a character at once, in m. It slides along what is in its way, climbs steps, and stays on the ground
        /// unless <c>displacement</c> goes up. The bodies that it runs into are pushed in the next step.
        /// </summary>
        public CharacterMove Move(Vec3 displacement)
        {
            CharacterMove result = default;
            Errors.Check(Imports.detent_character_move(
                World.ToNative(),
                Handle.ToNative(),
                (DetentVec3*)&displacement,
                (DetentCharacterMove*)&result,
                (nuint)sizeof(CharacterMove)));
            GC.KeepAlive(World);
            return result;
        }

        /// <summary>Where a character's feet are, and how it is turned.</summary>
        /// <remarks>
        /// When it is set: Puts a character's feet somewhere at once, through whatever is between, or turns it. Its
        /// velocity stays as it is.
        /// </remarks>
        public Pose Pose
        {
            get
            {
                Pose result = default;
                Errors.Check(Imports.detent_character_get_pose(
                    World.ToNative(), Handle.ToNative(), (DetentPose*)&result));
                GC.KeepAlive(World);
                return result;
            }
            set
            {
                Errors.Check(Imports.detent_character_set_pose(
                    World.ToNative(), Handle.ToNative(), (DetentPose*)&value));
                GC.KeepAlive(World);
            }
        }

        /// <summary>A character's velocity in the world, in m/s.</summary>
        /// <remarks>
        /// When it is set: Sets a character's velocity. One that goes up takes it off the ground, as a spring would.
        /// </remarks>
        public Vec3 Velocity
        {
            get
            {
                Vec3 result = default;
                Errors.Check(Imports.detent_character_get_velocity(
                    World.ToNative(), Handle.ToNative(), (DetentVec3*)&result));
                GC.KeepAlive(World);
                return result;
            }
            set
            {
                Errors.Check(Imports.detent_character_set_velocity(
                    World.ToNative(), Handle.ToNative(), (DetentVec3*)&value));
                GC.KeepAlive(World);
            }
        }

        /// <summary>A character's <c>UserData</c>.</summary>
        public ulong UserData
        {
            get
            {
                ulong result = default;
                Errors.Check(Imports.detent_character_get_user_data(World.ToNative(), Handle.ToNative(), &result));
                GC.KeepAlive(World);
                return result;
            }
        }

        /// <summary>Its <see cref="Handle"/>.</summary>
        public static implicit operator CharacterHandle(Character value) => value.Handle;

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(Character left, Character right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(Character left, Character right) => !left.Equals(right);

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is Character other && Equals(other);

        /// <summary>Whether both have the same world and the same handle.</summary>
        public bool Equals(Character other) => ReferenceEquals(_world, other._world) && Handle == other.Handle;

        /// <summary>A hash that is the same in every process.</summary>
        public override int GetHashCode() => Handle.GetHashCode();

        /// <summary>Its type and its handle, for logs.</summary>
        public override string ToString() => $"Character {Handle.Bits:x}";

        internal static Character[] Bind(World world, CharacterHandle[] handles) =>
            Array.ConvertAll(handles, handle => new Character(world, handle));

        internal static PooledSpan<CharacterHandle> HandlesIn(World world, ReadOnlySpan<Character> values, string name)
        {
            var handles = new PooledSpan<CharacterHandle>(values.Length);
            for (int index = 0; index < values.Length; index++)
            {
                handles.Span[index] = Spans.Of(values)[index].HandleIn(world, name);
            }
            return handles;
        }

        // The default value's handle is zero, which the library refuses as stale.
        internal CharacterHandle HandleIn(World world, string name) =>
            _world is null || ReferenceEquals(_world, world) ? Handle : throw Errors.OtherWorld(name);
    }
}
