using System.Linq;
using Detent.Baking;
using Detent.Unity;
using UnityEngine;
using static Detent.Tests.Authoring.Make;

namespace Detent.Tests.Authoring
{
    internal static class ColliderTests
    {
        public static void ABallRestsOnAUnityWoundMeshEvenIfItIsMirrored()
        {
            Level();
            Vector3[] scales = { new(1, 1, 1), new(-1, 1, 1), new(-1, 1, -2), new(1, -1, 1) };
            DetentRigidbody[] balls = scales.Select((scale, index) =>
            {
                DetentMeshCollider floor = New<DetentMeshCollider>("Floor", 30 * index, 1);
                (floor.sharedMesh, floor.transform.localScale) = (Floor(), scale);
                return Ball((30 * index) + 1, 3, 2);
            }).ToArray();
            Run(120);
            Assert.True(
                balls.Take(3).All(ball => (ball.position.Y - Fix128.Parse("1.5")).Abs() < Fix128.FromRatio(1, 100)));
            // Mirrored in Y, it faces down.
            Assert.True(balls[3].position.Y < -5);
        }

        public static void QuadsAndUnreadableMeshesAreBaked()
        {
            DetentWorld level = Level();
            Mesh mesh = Floor();
            mesh.SetIndices(new[] { 0, 1, 2, 3 }, MeshTopology.Quads, 0);
            mesh.UploadMeshData(markNoLongerReadable: true);
            New<Transform>("Floor").Add<MeshFilter>(it => it.sharedMesh = mesh).Add<DetentMeshCollider>();
            using World world = level.Baked();
            Assert.True(world.Down(-4, 3).HasValue && world.Down(4, -3).HasValue);
        }

        public static void ABallRestsOnASlopedTerrainAtTheKnownHeight()
        {
            Level();
            DetentTerrainCollider hill = New<DetentTerrainCollider>("Hill", 100, 10, 200);
            // Unity ignores both.
            (hill.transform.rotation, hill.transform.localScale) = (Quaternion.Euler(0, 40, 0), Vector3.one * 3);
            hill.terrainData = Terrain((x, z) => (x * 0.25f) + (z * 0.125f));
            DetentRigidbody ball = Ball(108, 16, 232);
            ball.constraints = RigidbodyConstraints.FreezeAll & ~RigidbodyConstraints.FreezePositionY;
            Run(120);
            // The slopes are 1/4 and 1/16, and the ball's centre is its radius from the plane.
            Near(10 + 2 + 2 + (0.5 * System.Math.Sqrt(1 + (1 / 16.0) + (1 / 256.0))), ball.position.Y);
        }

        public static void ATerrainHasUnitysHolesAndDiagonals()
        {
            DetentWorld level = Level();
            TerrainData data = New<DetentTerrainCollider>("Hill", -0.5f, 0, -1)
                .terrainData = Terrain((x, z) => (x, z) == (3, 7) ? 8 : 0);
            data.SetHoles(20, 5, new[,] { { false } });
            using World world = level.Baked();
            // These are the middles of cells. The peak reaches those on the diagonal from -X, -Z to +X, +Z.
            Assert.Sequence(new long[] { 4, 4, 0, 0 }, new[] { (2, 6), (3, 7), (2, 7), (3, 6) }.Select(
                cell => world.Down(cell.Item1, 2 * cell.Item2).Value.Point.Y.Round().ToInt()));
            Assert.True(!world.Down(20, 10).HasValue && world.Down(5, 40).HasValue && world.Down(20, 12).HasValue
                && world.Down(21, 10).HasValue);
            Assert.True(world.Down(31, 62).HasValue && !world.Down(32, 62).HasValue && !world.Down(31, 64).HasValue);
        }

        public static void ScaleActsAsOnUnitysColliders()
        {
            DetentWorld level = Level();
            Transform parent = New<Transform>("Scaled");
            parent.localScale = new Vector3(2, 3, -4);
            New<DetentBoxCollider>("Box", 0, 1, 0, parent).center = Vec3.UnitY;
            New<DetentSphereCollider>("Sphere", 10, 0, 0, parent);
            New<DetentCapsuleCollider>("Capsule", 20, 0, 0, parent)
                .Add<DetentCapsuleCollider>(it => (it.direction, it.height, it.radius) = (Axis.Z, 6, 0.25m));
            New<DetentEllipsoidCollider>("Ellipsoid", 30, 0, 0, parent);
            New<DetentCylinderCollider>("Cylinder", 40, 0, 0, parent).direction = Axis.X;
            New<DetentTorusCollider>("Torus", 50, 0, 0, parent);
            New<DetentCapsuleCollider>("Pear", 60, 0, 0, parent)
                .Add<DetentCapsuleCollider>(it => (it.tapered, it.height) = (true, 4));
            using World world = level.Baked();
            (int X, int Z, double Top)[] tops =
            {
                (0, 1, 7.5),
                (20, 0, 2),
                (40, 0, 2),
                (40, 11, 0.75),
                (60, 0, 1.5),
                (81, 0, 2),
                (102, 0, 0.4),
                (120, 0, 6),
            };
            foreach ((int x, int z, double top) in tops)
            {
                Near(top, world.Down(x, z).Value.Point.Y);
            }
            Assert.True(!world.Down(100, 0).HasValue && !world.Down(40, 13).HasValue);
        }

        public static void WedgesRiseForwardAndMirrorWithTheirScale()
        {
            DetentWorld level = Level();
            New<DetentWedgeCollider>("Ramp").transform.localScale = Vector3.one * 4;
            New<DetentWedgeCollider>("Mirrored", 10).transform.localScale = new Vector3(4, 4, -4);
            New<DetentConeCollider>("Cone", 20).transform.localScale = Vector3.one * 4;
            New<DetentConeCollider>("Funnel", 30).transform.localScale = new Vector3(4, -4, 4);
            using World world = level.Baked();
            Assert.Sequence(new long[] { 1, -1, 0, 2 },
                new[] { 0, 10, 20, 30 }.Select(x => world.Down(x, 1).Value.Point.Y.Round().ToInt()));
        }

        public static void ParentsAreFoldedInAsUnityPlacesTheirChildren()
        {
            DetentWorld level = Level();
            Transform outer = New<Transform>("Outer", 1, 2, 3);
            (outer.localRotation, outer.localScale) = (Quaternion.Euler(20, 30, 40), new Vector3(2, -1, 3));
            DetentMeshCollider skewed = New<DetentMeshCollider>("Skewed", 0.5f, -1, 2, outer);
            (skewed.transform.localRotation, skewed.sharedMesh) = (Quaternion.Euler(-50, 10, 70), Floor());
            using World world = level.Baked();
            Pose pose = world.FindBody(skewed.Id).Pose;
            Check.Near(skewed.transform.position, pose.Position.ToVector3(), 1e-5);
            Check.Near(0, Quaternion.Angle(skewed.transform.rotation, pose.Rotation.ToQuaternion()), 0.1);
            foreach (Vector3 corner in skewed.sharedMesh.vertices.Select(skewed.transform.TransformPoint))
            {
                Near(0, world.GetClosestPoint(FixedVector3.FromFloats(corner), 1).Value.Distance, 1e-4);
            }
        }

        public static void AnAddedColliderFitsTheMeshThatItsObjectDraws()
        {
            MeshFilter art = New<MeshFilter>("Art");
            art.sharedMesh = new Mesh { vertices = new Vector3[] { new(-1, 0, 0), new(1, 5, 0) } };
            (DetentBoxCollider box, DetentCapsuleCollider capsule) =
                (art.Add<DetentBoxCollider>(), art.Add<DetentCapsuleCollider>());
            Assert.Equal("(0, 2.5, 0) (2, 5, 0.01) 1 5 2.5",
                $"{box.center} {box.size} {capsule.radius} {capsule.height} {art.Add<DetentSphereCollider>().radius}");
        }

        public static void LayersFollowTheCollisionMatrix()
        {
            Level();
            Ground().gameObject.layer = 8;
            DetentRigidbody[] balls = { Ball(0, 1, 0), Ball(2, 1, 0), Ball(4, 1, 0), Ball(6, 1, 0) };
            balls[1].gameObject.layer = 31;
            Physics.IgnoreLayerCollision(31, 8);
            balls[2].GetComponent<DetentCollider>().excludeLayers = 1 << 8;
            balls[3].GetComponent<DetentCollider>().isTrigger = true;
            Run(60);
            Assert.Sequence(new[] { true, false, false, false }, balls.Select(ball => ball.position.Y > 0));
        }

        public static void MaterialsCombineAsUnitysDo()
        {
            Level();
            Ground();
            DetentPhysicsMaterial rubber = ScriptableObject.CreateInstance<DetentPhysicsMaterial>();
            rubber.bounciness = 1;
            DetentRigidbody ball = Ball(0, 0.6f, 0);
            (ball.GetComponent<DetentCollider>().sharedMaterial, ball.useGravity, ball.initialVelocity) =
                (rubber, false, -Vec3.UnitY * 10);
            Run(10);
            Near(0, 5, 0, ball.velocity, 0.05);
        }

        public static void AConveyorRunsAlongItsObjectsAxesWhateverItsShape()
        {
            Level();
            DetentPhysicsMaterial belt = ScriptableObject.CreateInstance<DetentPhysicsMaterial>();
            belt.surfaceVelocity = Vec3.UnitZ;
            DetentWedgeCollider ramp = New<DetentWedgeCollider>("Belt");
            (ramp.size, ramp.sharedMaterial) = (new FixedVector3(20, 0.02m, 20), belt);
            DetentRigidbody box = Box("Box", 0, 0.6f);
            Run(60);
            Near(0, 0, 1, box.velocity, 0.02);
        }
    }
}
