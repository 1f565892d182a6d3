#nullable enable

using System;
using System.Collections.Generic;

namespace Detent.Running
{
    /// <summary>
    /// What the shown world holds in this frame, by key. Views follow it, however the world came to be so.
    /// </summary>
    internal sealed class Contents
    {
        private readonly ListBuffer<BodyHandle> _handles = new ListBuffer<BodyHandle>();
        private readonly ListBuffer<ulong> _instances = new ListBuffer<ulong>();
        private readonly ListBuffer<ulong> _earlierKeys = new ListBuffer<ulong>();
        private readonly ListBuffer<ulong> _keys = new ListBuffer<ulong>();
        private readonly HashSet<ulong> _bodies = new HashSet<ulong>();
        private readonly HashSet<ulong> _spawned = new HashSet<ulong>();
        private readonly Dictionary<ulong, DrawPose> _poses = new Dictionary<ulong, DrawPose>();

        /// <summary>What is spawned, in rising order.</summary>
        public Span<ulong> Instances => _instances.Items;

        /// <summary>Whether the last refresh may have found other bodies than the one before.</summary>
        public bool HaveBodiesChanged { get; private set; }

        public bool HasBody(ulong key) => _bodies.Contains(key);

        public bool HasInstance(ulong instance) => _spawned.Contains(instance);

        /// <summary>A static body has none.</summary>
        public bool TryGetDrawPose(ulong key, out DrawPose pose) => _poses.TryGetValue(key, out pose);

        public void Refresh(Runner runner)
        {
            Refill(_spawned, _instances.Fill(runner.ShownWorld, static (world, result) => world.GetInstances(result)));
            RefreshBodies(runner.ShownWorld);
            _poses.Clear();
            foreach (ref DrawPose pose in runner.DrawPoses)
            {
                _poses[pose.UserData] = pose;
            }
        }

        private static void Refill(HashSet<ulong> set, Span<ulong> keys)
        {
            set.Clear();
            foreach (ulong key in keys)
            {
                set.Add(key);
            }
        }

        private void RefreshBodies(World world)
        {
            Span<BodyHandle> handles = _handles.Fill(world, static (world, result) => world.GetBodies(result));
            Span<ulong> keys = _keys.Resize(handles.Length);
            world.GetBodyUserData(handles, keys);
            HaveBodiesChanged = !keys.SequenceEqual(_earlierKeys.Items);
            if (HaveBodiesChanged)
            {
                keys.CopyTo(_earlierKeys.Resize(keys.Length));
                Refill(_bodies, keys);
            }
        }
    }
}
