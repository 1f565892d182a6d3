using System.Linq;
using Detent.Baking;
using Detent.StandIns;
using Detent.Unity;
using Detent.Unity.Editor;
using UnityEditor;
using UnityEngine;
using static Detent.Tests.Authoring.Make;

namespace Detent.Tests.Authoring
{
    internal static class ConversionTests
    {
        public static void AConvertedDoorTurnsAsUnitysWould()
        {
            Level();
            Rigidbody frame = New<Rigidbody>("Frame", 0, 5);
            frame.isKinematic = true;
            HingeJoint hinge = New<HingeJoint>("Door", 1);
            (hinge.connectedBody, hinge.anchor, hinge.axis, hinge.useMotor, hinge.useLimits) =
                (frame, Vector3.left, Vector3.up, true, true);
            (hinge.motor, hinge.limits) =
                (new JointMotor { targetVelocity = 180, force = 500 }, new UnityEngine.JointLimits { max = 90 });
            Transform door = hinge.transform;
            // Selecting only a part of the door brings the door, and the frame that it hangs from.
            Selection.transforms = new[] { New<BoxCollider>("Leaf", parent: hinge).transform };
            Assert.True(EditorDriver.Choose("Tools/Detent/Convert Selection"));
            Assert.True(frame == null && hinge == null && door.GetComponentInChildren<BoxCollider>() == null);
            Run(60);
            Check.Near(Vector3.back, door.position, 0.02);
        }

        public static void BodiesAndCollidersKeepTheirValues()
        {
            DetentWorld level = Level();
            Rigidbody old = New<Rigidbody>("Body");
            (old.mass, old.drag, old.angularDrag, old.useGravity, old.constraints) =
                (2.3f, 0.1f, 0.2f, false, RigidbodyConstraints.FreezeRotationY);
            old.collisionDetectionMode = CollisionDetectionMode.ContinuousDynamic;
            old.Add<BoxCollider>(
                it => (it.center, it.size, it.isTrigger) = (new Vector3(0.1f, 0, 0), new Vector3(-2, 0, 3), true));
            old.Add<SphereCollider>(it => (it.radius, it.enabled) = (0.7f, false));
            old.Add<CapsuleCollider>(it => (it.direction, it.height) = (2, 1.9f));
            old.Add<MeshCollider>(it => (it.sharedMesh, it.convex) = (Floor(), true));
            GameObject owner = old.gameObject;
            New<TerrainCollider>("Hill").terrainData = Terrain((_, _) => 0);
            GameObject walker = New<Transform>("Walker")
                .Add<CharacterController>(it => (it.slopeLimit, it.center) = (50, Vector3.up)).gameObject;
            Assert.True(EditorDriver.Choose("Tools/Detent/Convert Open Scenes"));
            Logs.Take("Converted 7 components");
            using World world = level.Baked();
            BodyDef def = world.FindBody(owner.GetComponent<DetentBody>().Id).GetDef();
            Assert.Equal("2.3 0.1 0.2 0 AngularY True",
                $"{def.Mass} {def.LinearDamping} {def.AngularDamping} {def.GravityScale} {def.Locks} {def.Continuous}");
            (DetentBoxCollider box, DetentSphereCollider ball) =
                (owner.GetComponent<DetentBoxCollider>(), owner.GetComponent<DetentSphereCollider>());
            Assert.Equal("(0.1, 0, 0) (2, 0.01, 3) True 0.7 False",
                $"{box.center} {box.size} {box.isTrigger} {ball.radius} {ball.enabled}");
            Assert.Equal((Axis.Z, true, 5u), (owner.GetComponent<DetentCapsuleCollider>()
                .direction, owner.GetComponent<DetentMeshCollider>().convex, world.ColliderCount));
            CharacterDef character = world.FindCharacter(walker.GetComponent<DetentComponent>().Id).GetDef();
            Assert.Equal((Vec3.Zero, CharacterControl.Manual, Fix128.FromInt(50).ToRadians()),
                (character.Position, character.Control, character.MaxSlope));
        }

        public static void EveryJointOfUnitysConvertsAndBakes()
        {
            DetentWorld level = Level();
            New<FixedJoint>("Weld").breakForce = 12.5f;
            New<SpringJoint>("Spring").spring = 33;
            New<CharacterJoint>("Hip").highTwistLimit = new SoftJointLimit { limit = 60 };
            ConfigurableJoint six = New<ConfigurableJoint>("Six");
            (six.xMotion, six.targetRotation, six.swapBodies) =
                (ConfigurableJointMotion.Locked, Quaternion.Euler(10, 20, 30), true);
            (six.rotationDriveMode, six.slerpDrive) =
                (RotationDriveMode.Slerp, new JointDrive { positionSpring = 9, maximumForce = float.MaxValue });
            Assert.Equal(8, DetentConversion.Convert(level.gameObject.scene.GetRootGameObjects()));
            Logs.Take("ConfigurableJoint on \"Six\": Configured In World Space and Swap Bodies are lost");
            using World world = level.Baked();
            var joints = world.GetJoints().Select(joint => joint.GetDef()).ToDictionary(def => def.JointType);
            Assert.Equal(
                "12.5 False 33",
                $"{joints[JointType.Fixed].BreakForce} {joints[JointType.Fixed].BreakTorque.HasValue} " +
                $"{joints[JointType.Spring].Spring.Stiffness}");
            Near(-60, joints[JointType.ConeTwist].Limits.Value.Low.ToDegrees());
            Assert.True(joints[JointType.SixAxis].LinearX.IsLocked);
            Check.Near(0, Quaternion.Angle(Quaternion.Inverse(Quaternion.Euler(10, 20, 30)),
                joints[JointType.SixAxis].RotationMotor.Rotation.ToQuaternion()), 0.1);
        }

        public static void AMaterialBecomesOneAssetThatLaterConversionsShare()
        {
            var ice = new PhysicMaterial
            {
                dynamicFriction = 0.02f,
                bounciness = 0.3f,
                frictionCombine = PhysicMaterialCombine.Minimum,
                bounceCombine = PhysicMaterialCombine.Multiply,
            };
            AssetDatabase.CreateAsset(ice, "Assets/Art/Ice.physicMaterial");
            DetentPhysicsMaterial Converted()
            {
                GameObject rink = New<Transform>("Rink").Add<BoxCollider>(it => it.sharedMaterial = ice).gameObject;
                DetentConversion.Convert(new[] { rink });
                return rink.GetComponent<DetentCollider>().sharedMaterial;
            }
            DetentPhysicsMaterial material = Converted();
            Assert.True(
                material == Converted() && AssetDatabase.GetAssetPath(material) == "Assets/Art/Ice.detent.asset");
            Assert.Equal(
                "0.02 0.6 0.3 Min Multiply",
                $"{material.dynamicFriction} {material.staticFriction} {material.bounciness} " +
                $"{material.frictionCombine} {material.bounceCombine}");
        }

        public static void MaterialsOfOneNameInTwoPackagesStayApart()
        {
            string ConvertedFriction(string package, float friction)
            {
                var ice = new PhysicMaterial { dynamicFriction = friction };
                AssetDatabase.CreateAsset(ice, $"Packages/{package}/Ice.physicMaterial");
                GameObject rink = New<Transform>("Rink").Add<BoxCollider>(it => it.sharedMaterial = ice).gameObject;
                DetentConversion.Convert(new[] { rink });
                return $"{rink.GetComponent<DetentCollider>().sharedMaterial.dynamicFriction}";
            }
            Assert.Equal("0.02 0.1", $"{ConvertedFriction("winter", 0.02f)} {ConvertedFriction("sports", 0.1f)}");
        }

        public static void WhatCannotGoStaysWithAWarningAndUndoBringsAllBack()
        {
            Rigidbody body = New<ConstantForce>("Rocket").GetComponent<Rigidbody>();
            body.Add<WheelCollider>(it => it.enabled = false).Add<SphereCollider>();
            Component[] before = body.GetComponents<Component>();
            Assert.Equal(2, DetentConversion.Convert(new[] { body.gameObject }));
            Logs.Take("WheelCollider on \"Rocket\": Detent has nothing");
            Logs.Take("ConstantForce requires it");
            Assert.True(body.isKinematic && !body.GetComponent<DetentRigidbody>().isKinematic);
            Undo.PerformUndo();
            Assert.Sequence(before, body.GetComponents<Component>());
            Assert.True(!body.isKinematic);
        }

        public static void WhatStayedForAScriptIsNotConvertedAgain()
        {
            GameObject walker = New<Walker>("Walker").gameObject;
            GameObject gate = New<Gate>("Gate").Add<BoxCollider>().gameObject;
            Assert.Equal(5, DetentConversion.Convert(new[] { walker, gate }));
            Assert.Equal(0, DetentConversion.Convert(new[] { walker, gate }));
            gate.AddComponent<BoxCollider>();
            Assert.Equal(1, DetentConversion.Convert(new[] { walker, gate }));
        }

        [RequireComponent(typeof(CharacterController))]
        private sealed class Walker : MonoBehaviour
        {
        }

        [RequireComponent(typeof(BoxCollider))]
        [RequireComponent(typeof(HingeJoint))]
        private sealed class Gate : MonoBehaviour
        {
        }
    }
}
