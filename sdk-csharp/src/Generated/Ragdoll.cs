// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using Detent.Interop;

namespace Detent
{
    /// <summary>A ragdoll, or any other tree of jointed bodies, within its world.</summary>
    /// <remarks>It is a world and a <see cref="RagdollHandle"/>, so a copy names the same thing.</remarks>
    public readonly unsafe partial struct Ragdoll : IEquatable<Ragdoll>
    {
        private readonly World? _world;

        /// <summary>What a handle names in a world, which may be nothing.</summary>
        public Ragdoll(World world, RagdollHandle handle)
        {
            Errors.ThrowIfNull(world, nameof(world));
            _world = world;
            Handle = handle;
        }

        /// <summary>Its world. The default value has none, and throws.</summary>
        public World World => _world ?? throw Errors.DefaultValue(nameof(Ragdoll));

        /// <summary>What names it within its world.</summary>
        public RagdollHandle Handle { get; }

        /// <summary>
        /// Removes a ragdoll with its bodies, their colliders and their joints. Removing the last of its bodies does
        /// the same.
        /// </summary>
        public void Remove()
        {
            Errors.Check(Imports.detent_ragdoll_remove(World.ToNative(), Handle.ToNative()));
            GC.KeepAlive(World);
        }

        /// <summary>Whether the ragdoll exists in its world: it was created, and has not been removed.</summary>
        public bool IsValid
        {
            get
            {
                bool result = default;
                Errors.CheckUnlessStale(Imports.detent_ragdoll_is_valid(
                    new DetentWorld { bits = NativeResource.BitsOrZero(_world) }, Handle.ToNative(), (byte*)&result));
                GC.KeepAlive(_world);
                return result;
            }
        }

        /// <summary>
        /// A ragdoll's bones, with their bodies and joints. Those are ordinary ones, which can be changed and removed.
        /// </summary>
        public RagdollBone[] GetBones()
        {
            RagdollBone[] result = Array.Empty<RagdollBone>();
            int resultCount;
            while ((resultCount = GetBonesCore(result)) != result.Length)
            {
                result = new RagdollBone[resultCount];
            }
            return result;
        }

        /// <summary>
        /// A ragdoll's bones, with their bodies and joints. Those are ordinary ones, which can be changed and removed.
        /// </summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public int GetBones(Span<RagdollBone> result)
        {
            return Errors.CheckRoom(result.Length, GetBonesCore(result));
        }

        private int GetBonesCore(Span<RagdollBone> result)
        {
            nuint resultCount = 0;
            fixed (RagdollBone* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_ragdoll_get_bones(
                    World.ToNative(),
                    Handle.ToNative(),
                    (DetentRagdollBone*)resultPointer,
                    (nuint)result.Length,
                    (nuint)sizeof(RagdollBone),
                    &resultCount));
            }
            GC.KeepAlive(World);
            return checked((int)resultCount);
        }

        /// <summary>
        /// Where the body of each of a ragdoll's bones is. A bone whose body was removed reads as at rest on its
        /// parent.
        /// </summary>
        public Pose[] GetPose(PoseSpace space)
        {
            Pose[] result = Array.Empty<Pose>();
            int resultCount;
            while ((resultCount = GetPoseCore(space, result)) != result.Length)
            {
                result = new Pose[resultCount];
            }
            return result;
        }

        /// <summary>
        /// Where the body of each of a ragdoll's bones is. A bone whose body was removed reads as at rest on its
        /// parent.
        /// </summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public int GetPose(PoseSpace space, Span<Pose> result)
        {
            return Errors.CheckRoom(result.Length, GetPoseCore(space, result));
        }

        private int GetPoseCore(PoseSpace space, Span<Pose> result)
        {
            nuint resultCount = 0;
            fixed (Pose* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_ragdoll_get_pose(
                    World.ToNative(),
                    Handle.ToNative(),
                    (uint)space,
                    (DetentPose*)resultPointer,
                    (nuint)result.Length,
                    (nuint)sizeof(Pose),
                    &resultCount));
            }
            GC.KeepAlive(World);
            return checked((int)resultCount);
        }

        /// <summary>
        /// Puts a ragdoll in a pose at once, with one element for each bone. Of the positions only the root's counts,
        /// and rotations are held to the limits. Velocities stay as they are, and so do bones that are not attached.
        /// </summary>
        public void SetPose(PoseSpace space, ReadOnlySpan<Pose> pose)
        {
            fixed (Pose* posePointer = Spans.Of(pose))
            {
                Errors.Check(Imports.detent_ragdoll_set_pose(
                    World.ToNative(), Handle.ToNative(), (uint)space, (DetentPose*)posePointer, (nuint)pose.Length));
            }
            GC.KeepAlive(World);
        }

        /// <summary>
        /// Gives each attached bone of a ragdoll one velocity in m/s, and stops it turning. A static root stays still.
        /// </summary>
        public void SetVelocity(Vec3 velocity)
        {
            Errors.Check(Imports.detent_ragdoll_set_velocity(
                World.ToNative(), Handle.ToNative(), (DetentVec3*)&velocity));
            GC.KeepAlive(World);
        }

        /// <summary>A ragdoll's <c>UserData</c>.</summary>
        /// <remarks>When it is set: Changes a ragdoll's <c>userData</c>.</remarks>
        public ulong UserData
        {
            get
            {
                ulong result = default;
                Errors.Check(Imports.detent_ragdoll_get_user_data(World.ToNative(), Handle.ToNative(), &result));
                GC.KeepAlive(World);
                return result;
            }
            set
            {
                Errors.Check(Imports.detent_ragdoll_set_user_data(World.ToNative(), Handle.ToNative(), value));
                GC.KeepAlive(World);
            }
        }

        /// <summary>How strongly a ragdoll follows its target now, and where its frame is.</summary>
        public RagdollDrive GetDrive()
        {
            RagdollDrive result = default;
            Errors.Check(Imports.detent_ragdoll_get_drive(
                World.ToNative(), Handle.ToNative(), (DetentRagdollDrive*)&result, (nuint)sizeof(RagdollDrive)));
            GC.KeepAlive(World);
            return result;
        }

        /// <summary>Changes how strongly a ragdoll follows its target, and where its frame is.</summary>
        public void SetDrive(RagdollDrive drive)
        {
            drive.FillInDefaults();
            Errors.Check(Imports.detent_ragdoll_set_drive(
                World.ToNative(), Handle.ToNative(), (DetentRagdollDrive*)&drive));
            GC.KeepAlive(World);
        }

        /// <summary>A ragdoll's blend, from 0 for limp to 1 for fully animated.</summary>
        /// <remarks>When it is set: Sets a ragdoll's blend, and stops it fading.</remarks>
        public Fix128 Blend
        {
            get
            {
                Fix128 result = default;
                Errors.Check(Imports.detent_ragdoll_get_blend(
                    World.ToNative(), Handle.ToNative(), (DetentFix128*)&result));
                GC.KeepAlive(World);
                return result;
            }
            set
            {
                Errors.Check(Imports.detent_ragdoll_set_blend(World.ToNative(), Handle.ToNative(), value.ToNative()));
                GC.KeepAlive(World);
            }
        }

        /// <summary>A bone's muscle. Of the root's, only the <c>Weight</c> counts.</summary>
        public Muscle GetMuscle(uint bone)
        {
            Muscle result = default;
            Errors.Check(Imports.detent_ragdoll_get_muscle(
                World.ToNative(), Handle.ToNative(), bone, (DetentMuscle*)&result));
            GC.KeepAlive(World);
            return result;
        }

        /// <summary>Changes a bone's muscle. A <c>Weight</c> of 0 lets that bone alone go limp.</summary>
        public void SetMuscle(uint bone, Muscle muscle)
        {
            Errors.Check(Imports.detent_ragdoll_set_muscle(
                World.ToNative(), Handle.ToNative(), bone, (DetentMuscle*)&muscle));
            GC.KeepAlive(World);
        }

        /// <summary>
        /// The pose that a ragdoll is driven toward now: its base pose under its layers, held to its limits and bent to
        /// its goals. Unless it is anchored by a root that can move, the root is where its body is.
        /// </summary>
        public Pose[] GetTarget(PoseSpace space)
        {
            Pose[] result = Array.Empty<Pose>();
            int resultCount;
            while ((resultCount = GetTargetCore(space, result)) != result.Length)
            {
                result = new Pose[resultCount];
            }
            return result;
        }

        /// <summary>
        /// The pose that a ragdoll is driven toward now: its base pose under its layers, held to its limits and bent to
        /// its goals. Unless it is anchored by a root that can move, the root is where its body is.
        /// </summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public int GetTarget(PoseSpace space, Span<Pose> result)
        {
            return Errors.CheckRoom(result.Length, GetTargetCore(space, result));
        }

        private int GetTargetCore(PoseSpace space, Span<Pose> result)
        {
            nuint resultCount = 0;
            fixed (Pose* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_ragdoll_get_target(
                    World.ToNative(),
                    Handle.ToNative(),
                    (uint)space,
                    (DetentPose*)resultPointer,
                    (nuint)result.Length,
                    (nuint)sizeof(Pose),
                    &resultCount));
            }
            GC.KeepAlive(World);
            return checked((int)resultCount);
        }

        /// <summary>
        /// The pose that a ragdoll is driven toward where no layer or goal moves it. It starts as the pose of rest.
        /// </summary>
        public Pose[] GetBasePose(PoseSpace space)
        {
            Pose[] result = Array.Empty<Pose>();
            int resultCount;
            while ((resultCount = GetBasePoseCore(space, result)) != result.Length)
            {
                result = new Pose[resultCount];
            }
            return result;
        }

        /// <summary>
        /// The pose that a ragdoll is driven toward where no layer or goal moves it. It starts as the pose of rest.
        /// </summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public int GetBasePose(PoseSpace space, Span<Pose> result)
        {
            return Errors.CheckRoom(result.Length, GetBasePoseCore(space, result));
        }

        private int GetBasePoseCore(PoseSpace space, Span<Pose> result)
        {
            nuint resultCount = 0;
            fixed (Pose* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_ragdoll_get_base_pose(
                    World.ToNative(),
                    Handle.ToNative(),
                    (uint)space,
                    (DetentPose*)resultPointer,
                    (nuint)result.Length,
                    (nuint)sizeof(Pose),
                    &resultCount));
            }
            GC.KeepAlive(World);
            return checked((int)resultCount);
        }

        /// <summary>
        /// Sets a ragdoll's base pose, with one element for each bone. Of the positions, only the root's counts.
        /// </summary>
        public void SetBasePose(PoseSpace space, ReadOnlySpan<Pose> pose)
        {
            fixed (Pose* posePointer = Spans.Of(pose))
            {
                Errors.Check(Imports.detent_ragdoll_set_base_pose(
                    World.ToNative(), Handle.ToNative(), (uint)space, (DetentPose*)posePointer, (nuint)pose.Length));
            }
            GC.KeepAlive(World);
        }

        /// <summary>How many layers a ragdoll has.</summary>
        public uint LayerCount
        {
            get
            {
                uint result = default;
                Errors.Check(Imports.detent_ragdoll_get_layer_count(World.ToNative(), Handle.ToNative(), &result));
                GC.KeepAlive(World);
                return result;
            }
        }

        /// <summary>One of a ragdoll's layers, with its time and weight as they are now.</summary>
        public ClipLayer GetLayer(uint index)
        {
            ClipLayer result = default;
            Errors.Check(Imports.detent_ragdoll_get_layer(
                World.ToNative(), Handle.ToNative(), index, (DetentClipLayer*)&result, (nuint)sizeof(ClipLayer)));
            GC.KeepAlive(World);
            return result;
        }

        /// <summary>Changes one of a ragdoll's layers, and leaves the others playing.</summary>
        public void SetLayer(uint index, ClipLayer layer)
        {
            layer.FillInDefaults();
            Errors.Check(Imports.detent_ragdoll_set_layer(
                World.ToNative(), Handle.ToNative(), index, (DetentClipLayer*)&layer));
            GC.KeepAlive(World);
        }

        /// <summary>Replaces the clips that a ragdoll plays. Each layer lies over those before it.</summary>
        public void SetLayers(ReadOnlySpan<ClipLayer> layers)
        {
            using PooledSpan<ClipLayer> layersFilled = ClipLayer.WithDefaults(layers);
            fixed (ClipLayer* layersPointer = layersFilled.Span)
            {
                Errors.Check(Imports.detent_ragdoll_set_layers(
                    World.ToNative(),
                    Handle.ToNative(),
                    (DetentClipLayer*)layersPointer,
                    (nuint)layers.Length,
                    (nuint)sizeof(ClipLayer)));
            }
            GC.KeepAlive(World);
        }

        /// <summary>How many goals of inverse kinematics a ragdoll has.</summary>
        public uint IkGoalCount
        {
            get
            {
                uint result = default;
                Errors.Check(Imports.detent_ragdoll_get_ik_goal_count(World.ToNative(), Handle.ToNative(), &result));
                GC.KeepAlive(World);
                return result;
            }
        }

        /// <summary>One of a ragdoll's goals.</summary>
        public IkGoal GetIkGoal(uint index)
        {
            IkGoal result = default;
            Errors.Check(Imports.detent_ragdoll_get_ik_goal(
                World.ToNative(), Handle.ToNative(), index, (DetentIkGoal*)&result, (nuint)sizeof(IkGoal)));
            GC.KeepAlive(World);
            return result;
        }

        /// <summary>
        /// Replaces the goals that bend a ragdoll's target in every tick, one after another and after its layers.
        /// </summary>
        public void SetIkGoals(ReadOnlySpan<IkGoal> goals)
        {
            using PooledSpan<IkGoal> goalsFilled = IkGoal.WithDefaults(goals);
            fixed (IkGoal* goalsPointer = goalsFilled.Span)
            {
                Errors.Check(Imports.detent_ragdoll_set_ik_goals(
                    World.ToNative(),
                    Handle.ToNative(),
                    (DetentIkGoal*)goalsPointer,
                    (nuint)goals.Length,
                    (nuint)sizeof(IkGoal)));
            }
            GC.KeepAlive(World);
        }

        /// <summary>
        /// A pose of a ragdoll's skeleton with one chain bent to a goal, or as near to it as its length and limits
        /// allow. It changes nothing in the world.
        /// </summary>
        public Pose[] SolveIk(PoseSpace space, ReadOnlySpan<Pose> pose, IkGoal goal)
        {
            var result = new Pose[pose.Length];
            int resultCount;
            while ((resultCount = SolveIkCore(space, pose, goal, result)) != result.Length)
            {
                result = new Pose[resultCount];
            }
            return result;
        }

        /// <summary>
        /// A pose of a ragdoll's skeleton with one chain bent to a goal, or as near to it as its length and limits
        /// allow. It changes nothing in the world.
        /// </summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public int SolveIk(PoseSpace space, ReadOnlySpan<Pose> pose, IkGoal goal, Span<Pose> result)
        {
            return Errors.CheckRoom(result.Length, SolveIkCore(space, pose, goal, result));
        }

        private int SolveIkCore(PoseSpace space, ReadOnlySpan<Pose> pose, IkGoal goal, Span<Pose> result)
        {
            goal.FillInDefaults();
            nuint resultCount = 0;
            fixed (Pose* posePointer = Spans.Of(pose))
            fixed (Pose* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_ragdoll_solve_ik(
                    World.ToNative(),
                    Handle.ToNative(),
                    (uint)space,
                    (DetentPose*)posePointer,
                    (nuint)pose.Length,
                    (DetentIkGoal*)&goal,
                    (DetentPose*)resultPointer,
                    (nuint)result.Length,
                    (nuint)sizeof(Pose),
                    &resultCount));
            }
            GC.KeepAlive(World);
            return checked((int)resultCount);
        }

        /// <summary>Its <see cref="Handle"/>.</summary>
        public static implicit operator RagdollHandle(Ragdoll value) => value.Handle;

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(Ragdoll left, Ragdoll right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(Ragdoll left, Ragdoll right) => !left.Equals(right);

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is Ragdoll other && Equals(other);

        /// <summary>Whether both have the same world and the same handle.</summary>
        public bool Equals(Ragdoll other) => ReferenceEquals(_world, other._world) && Handle == other.Handle;

        /// <summary>A hash that is the same in every process.</summary>
        public override int GetHashCode() => Handle.GetHashCode();

        /// <summary>Its type and its handle, for logs.</summary>
        public override string ToString() => $"Ragdoll {Handle.Bits:x}";

        internal static Ragdoll[] Bind(World world, RagdollHandle[] handles) =>
            Array.ConvertAll(handles, handle => new Ragdoll(world, handle));

        internal static PooledSpan<RagdollHandle> HandlesIn(World world, ReadOnlySpan<Ragdoll> values, string name)
        {
            var handles = new PooledSpan<RagdollHandle>(values.Length);
            for (int index = 0; index < values.Length; index++)
            {
                handles.Span[index] = Spans.Of(values)[index].HandleIn(world, name);
            }
            return handles;
        }

        // The default value's handle is zero, which the library refuses as stale.
        internal RagdollHandle HandleIn(World world, string name) =>
            _world is null || ReferenceEquals(_world, world) ? Handle : throw Errors.OtherWorld(name);
    }
}
