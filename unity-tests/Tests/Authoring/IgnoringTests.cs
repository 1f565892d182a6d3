using System;
using Detent.Baking;
using Detent.StandIns;
using Detent.Unity;
using static Detent.Tests.Authoring.Make;

namespace Detent.Tests.Authoring
{
    internal static class IgnoringTests
    {
        public static void ListedBodiesPassThroughEachOtherAndNothingElse()
        {
            DetentWorld level = Level();
            Ground();
            (DetentRigidbody lower, DetentRigidbody upper) = (Box("Lower", 0, 0.5f), Box("Upper", 0, 2));
            DetentRigidbody unlisted = Box("Unlisted", 0, 4);
            level.Add<DetentIgnoreCollision>().bodies.AddRange(new[] { upper, null, lower, upper });
            level.Add<DetentIgnoreCollision>().bodies.AddRange(new[] { lower, upper });
            Run(120);
            Near(0, 0.5f, 0, upper.position);
            Near(0, 1.5f, 0, unlisted.position, 0.05);
        }

        public static void OneColliderOfABodyPassesThroughAStaticOne()
        {
            DetentWorld level = Level();
            DetentRigidbody body = Box("Body", 0, 3);
            DetentCollider foot = New<DetentBoxCollider>("Foot", 0, -1, 0, body);
            level.Add<DetentIgnoreCollision>().colliders.AddRange(new[] { foot, Ground() });
            // Parts of one body never meet anyway.
            level.Add<DetentIgnoreCollision>(it => it.bodies.Add(body)).colliders.Add(foot);
            Run(120);
            Near(0, 0.5f, 0, body.position);
        }

        public static void ACharacterWalksThroughAWallUntilATickSaysOtherwise()
        {
            DetentWorld level = Level();
            Ground();
            DetentCharacterController walker = New<DetentCharacterController>("Walker", 0, 1);
            DetentCollider wall = New<DetentBoxCollider>("Wall", 0, 0.5f, 2);
            level.Add<DetentIgnoreCollision>(it => it.characters.Add(walker)).colliders.Add(wall);
            Run(60, () => walker.SetInput(Vec3.UnitZ));
            Assert.True(walker.position.Z > 4);
            Run(1, () => DetentPhysics.IgnoreCollision(wall, walker, false));
            Run(90, () => walker.SetInput(-Vec3.UnitZ));
            Near(3, walker.position.Z, 0.1);
            Assert.Throws<InvalidOperationException>(() => DetentPhysics.IgnoreCollision(wall, walker));
            Assert.Throws<ArgumentException>(() => DetentPhysics.IgnoreCollision(wall, null));
        }

        public static void ATickLetsBodiesAndCollidersFallThrough()
        {
            Level();
            DetentCollider ground = Ground();
            (DetentRigidbody lower, DetentRigidbody upper) = (Box("Lower", 0, 0.5f), Box("Upper", 0, 1.5f));
            Run(120);
            Run(60, () => DetentPhysics.IgnoreCollision(upper, lower));
            Near(0.5, upper.position.Y);
            Run(60, () => DetentPhysics.IgnoreCollision(ground, upper));
            Assert.True(upper.position.Y < -2 && lower.position.Y > 0);
        }

        public static void EachInstanceOfAPrefabHasItsPairs()
        {
            var yard = new Play.Yard();
            (DetentRigidbody lower, DetentRigidbody upper) = (yard.Box(0, 0, 0), yard.Box(0, 2, 0));
            upper.transform.parent = lower.transform;
            yard.Add<DetentIgnoreCollision>(lower.gameObject).bodies.AddRange(new[] { lower, upper });
            DetentPrefab prefab = yard.Prefab(lower);
            Play.Yard.Play(yard);
            Body spawned = default;
            yard.Runner.Tick = tick => spawned = tick.Number < 2
                ? tick.FindBody(tick.Spawn(prefab, Play.Yard.At(5 * (int)tick.Number, 1, 0), 0), upper)
                : spawned;
            Engine.Frames(120);
            Near(5, 0.5f, 0, spawned.Pose.Position);
        }

        public static void APartThatIsNotBakedIsAnError()
        {
            DetentWorld level = Level();
            DetentRigidbody hidden = Box("Hidden");
            hidden.gameObject.SetActive(false);
            level.Add<DetentIgnoreCollision>().bodies.AddRange(new[] { Box(), hidden });
            Assert.Contains("it refers to \"Hidden\"", Assert.Throws<BakeException>(() => level.Bake()).Message);
        }
    }
}
