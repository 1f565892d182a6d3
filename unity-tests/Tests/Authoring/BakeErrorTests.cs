using System;
using System.Linq;
using Detent.Baking;
using Detent.StandIns;
using Detent.Unity;
using UnityEditor;
using UnityEngine;
using static Detent.Tests.Authoring.Make;

namespace Detent.Tests.Authoring
{
    internal static class BakeErrorTests
    {
        public static void WhatTheLibraryRefusesIsTracedToItsComponent()
        {
            Refused(
                "DetentSphereCollider on \"Crate/Lid: bodies[0]\": shape.radius: must be between 0.001 and 10000, but is -1",
                () => New<Transform>("Lid: bodies[0]", parent: Box("Crate"))
                    .Add<DetentSphereCollider>(it => it.radius = -1));
            Refused("mass: must be", () => New<Transform>("Ghost").Add<DetentRigidbody>(it => it.mass = 0));
            Refused("tick_rate", () => With(DetentWorld.Of(Box().gameObject), it => it.tickRate = 0));
            Refused("static", () => Box().Add<DetentPlaneCollider>());
            Refused("limits", () => Box().Add<DetentHingeJoint>(
                it => (it.useLimits, it.limits) = (true, new DetentJointLimits { min = 5, max = -5 })));
            Refused("radius", () => With(Car().axles[1].leftWheel, it => it.radius = -1));
            Refused("mass", () => With(Arm().GetComponentsInChildren<DetentRagdollBone>()[1], it => it.mass = -1));
            Refused("radius",
                () => With(Arm().GetComponentsInChildren<DetentCapsuleCollider>()[2], it => it.radius = 0));
            Refused("height", () => With(New<DetentCharacterController>("Giant"), it => it.height = 1000000));
            Refused("radius", () => With(New<DetentPointField>("Well"), it => it.radius = -1));
            Refused("two different bodies", () => Box()
                .Add<DetentFixedJoint>(it => it.connectedBody = it.GetComponent<DetentBody>()));
        }

        public static void WhatCannotBeDescribedNamesItsComponent()
        {
            Refused("it has no mesh", () => New<DetentMeshCollider>("Rock"));
            Refused("it has no terrain data", () => New<DetentTerrainCollider>("Hill"));
            Refused("it has no animation clip", () => Arm().Add<DetentRagdollClip>());
            Refused("sample rate",
                () => With(Arm().GetComponent<DetentRagdollClip>(), it => it.sampleRate = int.MaxValue));
            Refused("not finite", () => New<DetentBoxCollider>("Lost", float.NaN));
            Refused("range", () => New<DetentBoxCollider>("Far", 1e30f));
            Refused("on the same object", () => New<DetentHingeJoint>("Door"));
            Refused("parallel", () => Box().Add<DetentConfigurableJoint>(it => it.secondaryAxis = it.axis));
            Refused("only its own capsule", () => New<DetentCharacterController>("Walker").Add<DetentBoxCollider>());
            Refused("no wheels", () => Box().Add<DetentVehicle>());
            Refused("a wheel twice", () => With(Car(), it => it.axles.Add(it.axles[0])));
            Refused("under it", () => With(Car(), it => it.axles[0].leftWheel.transform.SetParent(null)));
            Refused("one root bone", () => New<DetentRagdoll>("Empty"));
            Refused("DetentRagdoll on its object or above", () => New<DetentRagdollBone>("Stray"));
            Refused("but has 2", () => Arm().GetComponentInChildren<DetentRagdollBone>().Add<DetentBoxCollider>()
                .GetComponent<DetentRagdollBone>());
            Refused("\"Asleep\", which is inactive", () => Box().Add<DetentFixedJoint>(
                it => it.connectedBody = With(Box("Asleep"), other => other.gameObject.SetActive(false))));
        }

        public static void AJointCannotReachIntoAnotherLevelEvenIfTheIdsMatch()
        {
            DetentWorld level = Level();
            DetentRigidbody stranger = New<DetentRigidbody>("Stranger", parent: New<DetentWorld>("Other"));
            Box("Twin").Id = stranger.Id = 5;
            Box().Add<DetentFixedJoint>().connectedBody = stranger;
            Assert.Contains("outside this level", Assert.Throws<BakeException>(() => level.Bake()).Message);
        }

        public static void APrefabWithTooManyPartsIsRefusedAsItIsBaked()
        {
            DetentPrefab heap = New<DetentPrefab>("Heap");
            Enumerable.Range(0, 4097).ToList().ForEach(x => New<DetentSphereCollider>("Ball", x, parent: heap));
            Assert.Contains("DetentPrefab on \"Heap\"", Assert.Throws<BakeException>(() => heap.Bake()).Message);
        }

        public static void ADamagedNumberIsShownAndRefused()
        {
            DetentWorld level = Level();
            DetentSphereCollider ball = New<DetentSphereCollider>("Ball");
            new SerializedObject(ball).FindProperty("radius").FindPropertyRelative("raw").stringValue = "0.5";
            Assert.Equal("damaged", EditorDriver.Inspect(ball)["Radius"]);
            Assert.Contains("\"Ball\": the saved number \"0.5\" is damaged",
                Assert.Throws<BakeException>(() => level.Bake()).Message);
        }

        private static T With<T>(T value, Action<T> change)
        {
            change(value);
            return value;
        }

        /// <summary>The component is blamed, and the earlier bake can no longer be used.</summary>
        private static void Refused(string cause, Func<Component> makeCulprit)
        {
            Engine.Reset();
            DetentWorld level = Level();
            Enumerable.Range(1, 3).ToList().ForEach(index => Box("Innocent", 0, 9 * index).Add<DetentFixedJoint>());
            level.Bake();
            Component culprit = makeCulprit();
            BakeException error = Assert.Throws<BakeException>(() => level.Bake());
            Assert.Contains(cause, error.Message);
            Assert.True(culprit.Equals(error.Origin.Context), $"it blames another than {culprit}: {error.Message}");
            Assert.Contains(
                error.Message, Assert.Throws<InvalidOperationException>(() => level.GetBakedScene()).Message);
        }
    }
}
