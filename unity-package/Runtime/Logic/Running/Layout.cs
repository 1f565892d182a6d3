#nullable enable

using System.Collections.Generic;
using System.Linq;

namespace Detent.Running
{
    /// <summary>
    /// Which ids a scene file has, which of them are bodies, and where its parts lie from its origin.
    /// </summary>
    internal sealed class Layout
    {
        private readonly HashSet<ulong> _bodies;
        private readonly HashSet<ulong> _ids;
        private readonly List<(ulong Id, Pose Pose, bool IsField)> _landmarks;

        public Layout(SceneFile file)
        {
            using World world = file.CreateWorld();
            Body[] bodies = world.GetBodies();
            _bodies = new HashSet<ulong>(world.GetBodyUserData(bodies));
            _ids = new HashSet<ulong>(_bodies
                .Concat(world.GetColliders().Select(it => it.UserData))
                .Concat(world.GetJoints().Select(it => it.UserData))
                .Concat(world.GetFields().Select(it => it.UserData))
                .Concat(world.GetVehicles().Select(it => it.UserData))
                .Concat(world.GetRagdolls().Select(it => it.UserData))
                .Concat(world.GetClips().Select(it => it.GetDef().UserData))
                .Where(id => id != 0));
            // What stays put tells best where an instance was spawned.
            _landmarks = bodies.OrderBy(body => body.GetDef().BodyType != BodyType.Static)
                .Select(body => (body.UserData, body.Pose, false))
                .Concat(world.GetFields().Select(field => (field.UserData, PoseOf(field), true)))
                .ToList();
        }

        public bool HasId(ulong id) => _ids.Contains(id);

        public bool IsBody(ulong id) => _bodies.Contains(id);

        /// <summary>
        /// Where the origin of an instance of this file is, going by the first part that it still has.
        /// </summary>
        public Pose FindOrigin(World world, Prefab prefab, ulong instance)
        {
            foreach ((ulong id, Pose inFile, bool isField) in _landmarks)
            {
                if (FindPose(world, prefab.GetKey(instance, id), isField) is Pose inWorld)
                {
                    return inWorld * inFile.Inverse();
                }
            }
            return Pose.Identity;
        }

        private static Pose? FindPose(World world, ulong key, bool isField)
        {
            if (isField)
            {
                return world.FindField(key) is { IsValid: true } field ? PoseOf(field) : (Pose?)null;
            }
            return world.FindBody(key) is { IsValid: true } body ? body.Pose : (Pose?)null;
        }

        private static Pose PoseOf(Field field)
        {
            FieldDef def = field.GetDef();
            return new Pose(def.Position, def.Rotation);
        }
    }
}
