using System.Linq;
using Detent.StandIns;
using Detent.Unity;
using Detent.Unity.Editor;
using UnityEditor;
using UnityEngine;
using static Detent.Tests.Authoring.Make;

namespace Detent.Tests.Authoring
{
    internal static class WheelConversionTests
    {
        private static readonly (float X, float Z)[] s_corners = { (1, -1.5f), (-1, 1.5f), (-1, -1.5f), (1, 1.5f) };

        public static void ACarRidesAsHighAsItDidAndDrives()
        {
            Level();
            Ground();
            DetentVehicle car = Convert(UnityCar(s_corners));
            Assert.Equal("-1,1.5 1,1.5 | -1,-1.5 1,-1.5", AxlesOf(car));
            Assert.True(car.GetComponentInChildren<WheelCollider>() == null);
            Run(180);
            // Each wheel has a radius of 0.5 m, and its target is halfway along its 0.3 m.
            Check.Near(0.65, car.transform.position.y, 0.005);
            Run(120, () => car.SetInput(1, 0));
            Assert.True(car.speed > 5 && car.transform.position.z > 5);
            Run(45, () => car.SetInput(0, Fix128.Half));
            Assert.True(car.transform.forward.x > 0.1f && car.axles[1].leftWheel.steerAngle == 0);
            Run(180, () => car.SetInput(0, 0, brake: 1));
            Near(0, car.speed, 0.05);
        }

        public static void AScaledAndTurnedCarKeepsItsAxlesAndItsHeight()
        {
            Level();
            Ground();
            Transform body = UnityCar(s_corners).transform;
            (body.localScale, body.rotation) = (Vector3.one * 2, Quaternion.Euler(0, 120, 0));
            body.position = new Vector3(0, 1.5f, 0);
            DetentVehicle car = Convert(body.gameObject);
            Assert.Equal("-1,1.5 1,1.5 | -1,-1.5 1,-1.5", AxlesOf(car));
            Run(180);
            Check.Near(1.3, body.position.y, 0.005);
        }

        public static void LoneWheelsAndTwinTyresFindTheirAxles()
        {
            DetentWorld level = Level();
            DetentVehicle trike = Convert(UnityCar((0, 2), (-1, -1), (-0.7f, -1), (0.7f, -1), (1, -1)));
            Assert.Equal("0,2 | -1,-1 1,-1 | -0.7,-1 0.7,-1", AxlesOf(trike));
            Assert.True(trike.axles[0].leftWheel.maxSteerAngle.Value > 0 && trike.axles[1].drive.Value > 0);
            Assert.Equal("0,1 | 0,-1", AxlesOf(Convert(UnityCar((0, 1), (0, -1)))));
            level.Bake();
        }

        public static void UndoBringsTheWheelsBack()
        {
            GameObject body = UnityCar(s_corners);
            Component[] before = body.GetComponentsInChildren<Component>();
            Convert(body);
            Undo.PerformUndo();
            Assert.Equal(before.Length, body.GetComponentsInChildren<Component>().Length);
            Assert.True(before.All(component => component != null));
        }

        public static void ABodyWithoutAColliderGetsWheelsAndAWarning()
        {
            GameObject body = UnityCar(s_corners);
            Object.DestroyImmediate(body.GetComponent<BoxCollider>());
            DetentConversion.Convert(new[] { body });
            Logs.Take("DetentVehicle on \"Car\"");
            Assert.Equal(2, body.GetComponent<DetentVehicle>().axles.Count);
        }

        private static GameObject UnityCar(params (float X, float Z)[] wheels)
        {
            Rigidbody body = New<Rigidbody>("Car", 0, 1);
            body.mass = 1500;
            body.Add<BoxCollider>().size = new Vector3(1.8f, 0.5f, 4);
            foreach ((float x, float z) in wheels)
            {
                New<WheelCollider>(System.FormattableString.Invariant($"{x},{z}"), x, -1, z, body).center = Vector3.up;
            }
            return body.gameObject;
        }

        private static DetentVehicle Convert(GameObject body)
        {
            DetentConversion.Convert(new[] { body });
            Logs.Take("friction curves are lost");
            return body.GetComponent<DetentVehicle>();
        }

        private static string AxlesOf(DetentVehicle vehicle) => string.Join(" | ", vehicle.axles.Select(
            axle => $"{axle.leftWheel.transform.parent.name} {axle.rightWheel?.transform.parent.name}".Trim()));
    }
}
