using System;
using Detent.Running;
using UnityEngine;

namespace Detent.Unity
{
    /// <summary>
    /// Something that is baked into a level or a prefab, and that finds its part of the simulation by a key.
    /// </summary>
    public abstract partial class DetentComponent : MonoBehaviour
    {
        [SerializeField, HideInInspector] private ulong id;

        // Recompiling in play keeps this field, so that what the last world hid is shown again by the next.
        private bool _isHidden;

        [NonSerialized] private DetentWorld _runningWorld;
        [NonSerialized] private HandleCache _handles;

        /// <summary>The saved id, which is unique within its level or prefab.</summary>
        public ulong Id
        {
            get => id;
            internal set => id = value;
        }

        /// <summary>
        /// The <c>UserData</c> of what it stands for: its id in the level, or its key in a spawned instance.
        /// </summary>
        public ulong Key => Instance == 0 ? id : _runningWorld.Level.GetPrefabOf(Instance).GetKey(Instance, id);

        /// <summary>The spawned instance that it is a view of, or 0.</summary>
        [field: NonSerialized]
        public ulong Instance { get; private set; }

        /// <summary>The world that it belongs to: the nearest above it, or else the first in its scene.</summary>
        public DetentWorld World => IsRunning ? _runningWorld : DetentWorld.Of(gameObject);

        /// <summary>Whether it is part of a world that is playing.</summary>
        public bool IsRunning => _runningWorld is not null;

        /// <summary>
        /// Whether the simulation holds what it stands for. A tick can remove that, and a rollback bring it back.
        /// </summary>
        public bool Exists => IsRunning && IsIn(_runningWorld.Simulation);

        /// <summary>Whether <see cref="PlaceTransforms"/> is called in each frame.</summary>
        internal virtual bool Moves => false;

        private HandleCache Handles => _handles ??= new HandleCache();

        private World Readable => IsRunning ? _runningWorld.Simulation : throw new InvalidOperationException(
            $"{Description} is not part of a playing DetentWorld. " +
            "To add something in play, spawn a DetentPrefab in a tick.");

        private World Writable => !IsRunning || _runningWorld.IsInTick ? Readable : throw new InvalidOperationException(
            $"{Description} cannot be changed outside a tick, which other peers and rollbacks would miss. " +
            "Do it in DetentRunner.Simulate.");

        private string Description => $"The {GetType().Name} of '{name}'";

        /// <summary>
        /// Moves its transforms to where they are drawn. Bodies are placed first, parents before children.
        /// </summary>
        internal virtual void PlaceTransforms()
        {
            ulong key = Key;
            if (_runningWorld.Contents.TryGetDrawPose(key, out DrawPose pose))
            {
                transform.SetPositionAndRotation(pose.GetPosition(), pose.GetRotation());
            }
            else if (_runningWorld.Contents.HasBody(key))
            {
                transform.SetPose(Handles.FindBody(Readable, key).Pose);
            }
        }

        internal Body ReadBody() => FindBody(Readable);

        internal Body WriteBody() => FindBody(Writable);

        internal Collider ReadCollider() => FindCollider(Readable);

        internal Collider WriteCollider() => FindCollider(Writable);

        internal Joint ReadJoint() => FindJoint(Readable);

        internal Joint WriteJoint() => FindJoint(Writable);

        internal Field ReadField() => FindField(Readable);

        internal Field WriteField() => FindField(Writable);

        internal Character ReadCharacter() => FindCharacter(Readable);

        internal Character WriteCharacter() => FindCharacter(Writable);

        internal Vehicle ReadVehicle() => FindVehicle(Readable);

        internal Vehicle WriteVehicle() => FindVehicle(Writable);

        internal Ragdoll ReadRagdoll() => FindRagdoll(Readable);

        internal Ragdoll WriteRagdoll() => FindRagdoll(Writable);

        internal Clip ReadClip() => Handles.FindClip(Readable, Key) is { IsValid: true } it ? it : throw Absent();

        internal void Bind(DetentWorld world, ulong instance) => (_runningWorld, Instance) = (world, instance);

        internal void Unbind() => (_runningWorld, Instance, _handles) = (null, 0, null);

        /// <summary>
        /// Hides its object while its body is out of the world. What the game deactivated is left alone.
        /// </summary>
        internal void Show(bool isInWorld)
        {
            if (isInWorld ? _isHidden : gameObject.activeSelf && !_runningWorld.transform.IsChildOf(transform))
            {
                _isHidden = !isInWorld;
                gameObject.SetActive(isInWorld);
            }
        }

        // The key alone does not tell: a static collider and a joint to the world share theirs with a body.
        private bool IsIn(World world) => this switch
        {
            DetentCollider => Handles.FindCollider(world, Key).IsValid,
            DetentJoint => Handles.FindJoint(world, Key).IsValid,
            DetentForceField => Handles.FindField(world, Key).IsValid,
            DetentVehicle => Handles.FindVehicle(world, Key).IsValid,
            DetentRagdoll => Handles.FindRagdoll(world, Key).IsValid,
            DetentRagdollClip => Handles.FindClip(world, Key).IsValid,
            _ => Handles.FindBody(world, Key).IsValid,
        };

        private Body FindBody(World world) =>
            Handles.FindBody(world, Key) is { IsValid: true } it ? it : throw Absent();

        private Collider FindCollider(World world) =>
            Handles.FindCollider(world, Key) is { IsValid: true } it ? it : throw Absent();

        private Joint FindJoint(World world) =>
            Handles.FindJoint(world, Key) is { IsValid: true } it ? it : throw Absent();

        private Field FindField(World world) =>
            Handles.FindField(world, Key) is { IsValid: true } it ? it : throw Absent();

        private Character FindCharacter(World world) =>
            Handles.FindCharacter(world, Key) is { IsValid: true } it ? it : throw Absent();

        private Vehicle FindVehicle(World world) =>
            Handles.FindVehicle(world, Key) is { IsValid: true } it ? it : throw Absent();

        private Ragdoll FindRagdoll(World world) =>
            Handles.FindRagdoll(world, Key) is { IsValid: true } it ? it : throw Absent();

        private InvalidOperationException Absent() => new InvalidOperationException(
            $"{Description} is not in the simulation: a tick has removed it, or it was not baked. Exists tells.");
    }
}
