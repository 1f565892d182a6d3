#nullable enable

using System;
using System.Collections.Generic;
using System.Linq;

namespace Detent.Baking
{
    /// <summary>
    /// Collects the parts of a level or a prefab in any order, and writes them in the order of their ids.
    /// </summary>
    public sealed class SceneBuilder
    {
        private readonly Origin owner;
        private readonly JsonObject? config;
        private readonly SortedDictionary<ulong, BodyPart> bodies = new();
        private readonly SortedDictionary<ulong, BodyPart> characters = new();
        private readonly SortedDictionary<ulong, RagdollBuilder> ragdolls = new();
        private readonly SortedDictionary<ulong, JointPart> joints = new();
        private readonly SortedDictionary<ulong, JsonObject> fields = new();
        private readonly SortedDictionary<ulong, JsonObject> vehicles = new();
        private readonly SortedDictionary<ulong, JsonObject> clips = new();
        private readonly Dictionary<ulong, BodyPart> bodiesOfEveryKind = new();
        private readonly List<ColliderPart> colliders = new();
        private readonly Dictionary<ulong, (BodyPart Body, int? Index)> attachedColliders = new();
        private readonly SortedDictionary<(ulong First, ulong Second), Origin> ignored = new();

        /// <summary>Starts a scene. A prefab has no config.</summary>
        public SceneBuilder(Origin owner, JsonObject? config = null)
        {
            this.owner = owner;
            this.config = config;
        }

        /// <summary>Adds a rigid body.</summary>
        public void AddBody(Origin origin, Frame frame, JsonObject settings) =>
            bodies.Add(origin.Id, Register(new BodyPart(origin, frame, frame.Pose, settings)));

        /// <summary>
        /// Adds a collider to the body or the bone with this id. With 0, it gets a static body of its own.
        /// </summary>
        public void AddCollider(Origin origin, Frame frame, ulong body, PlacedShape shape, JsonObject settings)
        {
            if (body == 0)
            {
                AddStaticBody(origin, frame);
            }
            colliders.Add(new ColliderPart(origin, body == 0 ? origin.Id : body, shape, settings));
        }

        /// <summary>Adds a character, whose frame is that of its feet.</summary>
        public void AddCharacter(Origin origin, Frame frame, JsonObject settings) =>
            characters.Add(
                origin.Id, Register(new BodyPart(origin, frame, frame.Pose, settings) { IsCharacter = true }));

        /// <summary>
        /// Adds a joint. One that holds to the world gets a static body of its own, at its connected anchor.
        /// </summary>
        public void AddJoint(Origin origin, JointPlacement placement, JsonObject settings) =>
            joints.Add(origin.Id, new JointPart(origin, placement, settings));

        /// <summary>Adds a force field.</summary>
        public void AddField(Origin origin, Pose pose, JsonObject settings) =>
            fields.Add(origin.Id, Part(origin, pose, settings));

        /// <summary>Adds a vehicle on the body with this id.</summary>
        public void AddVehicle(Origin origin, ulong chassis, JsonObject settings) =>
            vehicles.Add(origin.Id,
                Part(origin, null, new JsonObject { { "chassis", IndexOfBody(origin, chassis) }, settings }));

        /// <summary>Keeps two parts from meeting. Each is a body, a character, a bone or a collider.</summary>
        public void AddIgnoredPair(Origin origin, ulong first, ulong second) =>
            ignored[(Math.Min(first, second), Math.Max(first, second))] = origin;

        /// <summary>Adds a ragdoll, once it has all its bones.</summary>
        public void AddRagdoll(RagdollBuilder ragdoll)
        {
            ragdolls.Add(ragdoll.Origin.Id, ragdoll);
            foreach (BodyPart bone in ragdoll.Bones)
            {
                Register(bone);
            }
        }

        /// <summary>Adds a clip of animation.</summary>
        public void AddClip(Origin origin, JsonObject settings) => clips.Add(origin.Id, Part(origin, null, settings));

        /// <summary>
        /// A value that is written as the index of the body with this id. <paramref name="user"/> is blamed if there is
        /// none.
        /// </summary>
        public Func<object> IndexOfBody(Origin user, ulong id) => () => FindBody(user, id).Index;

        /// <summary>A value that is written as the index of the clip with this id.</summary>
        public Func<object> IndexOfClip(ulong id) => () => clips.Keys.Count(other => other < id);

        /// <summary>Writes the scene file, and loads it once to check it. Call it once.</summary>
        /// <exception cref="BakeException">The native library refuses a part.</exception>
        public BakedScene Build()
        {
            foreach (ColliderPart collider in colliders.OrderBy(collider => collider.Origin.Id))
            {
                BodyPart body = FindBody(collider.Origin, collider.Body);
                attachedColliders.Add(collider.Origin.Id, (body, body.Colliders.Count));
                body.Attach(collider);
            }
            JsonObject[] jointList = joints.Values.Select(Describe).ToArray();
            int index = 0;
            foreach (BodyPart body in bodies.Values.Concat(characters.Values)
                .Concat(ragdolls.Values.SelectMany(ragdoll => ragdoll.Bones)))
            {
                body.Index = index++;
            }
            var scene = new JsonObject
            {
                { "format", "detent-scene" },
                { "version", 1 },
                { "config", config },
                { "bodies", ListOf(bodies.Values.Select(body => body.Describe())) },
                { "characters", ListOf(characters.Values.Select(character => character.Describe())) },
                { "ragdolls", ListOf(ragdolls.Values.Select(ragdoll => ragdoll.Describe())) },
                { "joints", ListOf(jointList) },
                { "fields", ListOf(fields.Values) },
                { "vehicles", ListOf(vehicles.Values) },
                { "clips", ListOf(clips.Values) },
                { "ignored", ListOf(ignored.SelectMany(pair => DescribeIgnored(pair.Value, pair.Key))) },
            };
            return SceneCheck.WriteAndLoad(scene, owner);
        }

        /// <summary>An item of one of the scene's lists.</summary>
        internal static JsonObject Part(Origin origin, Pose? pose, JsonObject settings) => new(origin)
        {
            { "user_data", origin.Id },
            { "position", pose?.Position == Vec3.Zero ? null : pose?.Position },
            { "rotation", pose?.Rotation == Quat.Identity ? null : pose?.Rotation },
            settings,
        };

        private static JsonObject[]? ListOf(IEnumerable<JsonObject> parts) =>
            parts.ToArray() is { Length: > 0 } list ? list : null;

        private BodyPart Register(BodyPart body)
        {
            bodiesOfEveryKind.Add(body.Origin.Id, body);
            return body;
        }

        private BodyPart AddStaticBody(Origin origin, Frame frame)
        {
            AddBody(origin, frame, new JsonObject { { "type", "static" } });
            return bodies[origin.Id];
        }

        private BodyPart FindBody(Origin user, ulong id) => bodiesOfEveryKind.TryGetValue(id, out BodyPart? body)
            ? body
            : throw new BakeException(
                user, "it needs a body that is inactive, disabled, or outside this level or prefab");

        private IEnumerable<JsonObject> DescribeIgnored(Origin origin, (ulong First, ulong Second) ids) =>
            new IgnoredPair(origin, FindSide(origin, ids.First), FindSide(origin, ids.Second)).Describe();

        // A static collider has the id of its own body, and is meant as the collider.
        private (BodyPart, int?) FindSide(Origin user, ulong id) =>
            attachedColliders.TryGetValue(id, out (BodyPart, int?) collider) ? collider : (FindBody(user, id), null);

        private JsonObject Describe(JointPart joint)
        {
            (Origin origin, JointPlacement placement) = (joint.Origin, joint.Placement);
            Frame own = FindBody(origin, placement.Body).Frame;
            BodyPart? connected = placement.ConnectedBody == 0 ? null : FindBody(origin, placement.ConnectedBody);
            Frame connectedFrame = connected?.Frame ?? Frame.Identity;
            BodyPart first = connected ?? AddStaticBody(
                new Origin(origin.Id, $"{origin.Name} (anchor)", origin.Label, origin.Context),
                Frame.Identity.Moved(placement.ConnectedPoint(own, connectedFrame)));
            return Part(origin, null, new JsonObject
            {
                joint.Settings,
                { "bodies", new[] { IndexOfBody(origin, first.Origin.Id), IndexOfBody(origin, placement.Body) } },
                placement.Describe(own, connectedFrame, first.Frame.Pose),
            });
        }

        private sealed class JointPart
        {
            public JointPart(Origin origin, JointPlacement placement, JsonObject settings) =>
                (Origin, Placement, Settings) = (origin, placement, settings);

            public Origin Origin { get; }

            public JointPlacement Placement { get; }

            public JsonObject Settings { get; }
        }
    }
}
