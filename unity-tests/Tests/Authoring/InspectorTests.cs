using System.Linq;
using Detent.Baking;
using Detent.StandIns;
using Detent.Unity;
using UnityEditor;
using UnityEngine;
using static Detent.Tests.Authoring.Make;

namespace Detent.Tests.Authoring
{
    internal static class InspectorTests
    {
        public static void FieldsShowDecimalsAndStoreRawFixedPoint()
        {
            DetentBoxCollider box = New<DetentBoxCollider>("Box");
            (string, string)[] cases =
            {
                ("0.1", "0.1"), (" -2,5 ", "-2.5"), ("1e3", "1000"), ("inf", "Infinity"),
                ("123456789.123456789", "123456789.123456789"),
            };
            foreach ((string typed, string shown) in cases)
            {
                EditorDriver.Inspect(box, "Size/Y", typed);
                Assert.Equal(shown, EditorDriver.Inspect(box)["Size/Y"]);
            }
            Assert.Equal(new Vec3(1, Fix128.Parse("123456789.123456789"), 1), box.size.Value);
            EditorDriver.Inspect(box, "Density", "-1.25");
            Assert.Equal("fffffffffffffffe.c000000000000000", new SerializedObject(box).FindProperty("density")
                .FindPropertyRelative("raw").stringValue);
        }

        public static void WhatIsNoNumberChangesNothing()
        {
            DetentRigidbody box = Box();
            foreach (string typed in new[] { "heavy", "", "1e30", "1.2.3" })
            {
                EditorDriver.Inspect(box, "Mass", typed);
                Logs.Take($"Mass stays as it was: \"{typed}\"");
            }
            Assert.Equal(((Fix128)1, 0), (box.mass, EditorUtility.GetDirtyCount(box)));
        }

        public static void ConstraintsAreBoxesAndNothingIsEditedInPlay()
        {
            Level();
            DetentRigidbody box = Box();
            string[] clicks = { "Freeze Position/Y", "Freeze Rotation/Z", "Freeze Rotation/X", "Freeze Rotation/X" };
            foreach (string label in clicks)
            {
                EditorDriver.Inspect(box, label);
            }
            Assert.Equal(RigidbodyConstraints.FreezePositionY | RigidbodyConstraints.FreezeRotationZ, box.constraints);
            Run(1);
            EditorDriver.Inspect(box, "Mass", "5");
            Assert.Equal("1", EditorDriver.Inspect(box)["Mass"]);
        }

        public static void DecimalsAndFloatsGiveTheBitsOfTheirText()
        {
            decimal[] decimals = { 0m, 0.1m, -0.1m, -9.81m, 1e-19m, 1m / 3, long.MinValue };
            foreach (decimal value in decimals)
            {
                Assert.Equal((Fix128)value, ((FixedNumber)value).Value);
            }
            (float, string)[] floats =
            {
                (0.1f, "0.1"), (-1e-7f, "-1e-7"), (0.70710677f, "0.70710677"),
                (16777216f, "16777216"), (-0f, "0"), (1e-40f, "0"),
            };
            foreach ((float value, string text) in floats)
            {
                Assert.Equal(Fix128.Parse(text), Decimals.FromFloat(value));
            }
            Assert.Equal(Fix128.MaxValue, FixedNumber.FromFloat(float.MaxValue).Value);
        }

        public static void AGizmoOutlinesItsColliderAndFollowsEdits()
        {
            DetentBoxCollider box = New<DetentBoxCollider>("Box", 10, parent: New<Transform>("Parent"));
            box.transform.parent.localScale = new Vector3(1, 2, 1);
            Vector3 Corner() => EditorDriver.DrawGizmos(box.gameObject).Select(line => line.To)
                .Concat(Gizmos.Lines.Select(line => line.From)).OrderBy(it => it.x + it.y + it.z).Last();
            Check.Near(new Vector3(10.5f, 1, 0.5f), Corner(), 1e-5);
            EditorDriver.Inspect(box, "Size/Z", "4");
            box.transform.localPosition = Vector3.zero;
            Check.Near(new Vector3(0.5f, 1, 2), Corner(), 1e-5);
            EditorDriver.Inspect(box, "Size/Z", "-4");
            Assert.Equal(0, EditorDriver.DrawGizmos(box.gameObject).Count);
        }
    }
}
