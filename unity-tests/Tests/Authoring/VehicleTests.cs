using Detent.StandIns;
using Detent.Unity;
using UnityEngine;
using static Detent.Tests.Authoring.Make;

namespace Detent.Tests.Authoring
{
    internal static class VehicleTests
    {
        public static void ACarDrivesForwardAndSteersRight()
        {
            Level();
            Ground();
            DetentVehicle car = Car();
            DetentAxle front = car.axles[0];
            Assert.True(front.leftWheel.transform.position is { x: < 0, z: > 0 }
                && car.axles[1].rightWheel.transform.position is { x: > 0, z: < 0 });
            Assert.True(!EditorDriver.Choose("CONTEXT/DetentVehicle/Fit A Car", car));
            Run(120, () => car.SetInput(1, 0));
            Assert.True(car.transform.position.z > 5 && car.speed > 5 && car.gear > 0 && car.engineRpm > 1000);
            Check.Near(0, car.transform.position.x, 0.01);
            Run(45, () => car.SetInput(0, Fix128.Half));
            Assert.True(car.transform.position.x > 0.5f && car.transform.forward.x > 0.2f);
            Near(car.speed.ToDouble(), front.leftWheel.rpm * Fix128.Tau / 60 * front.leftWheel.radius, 1);
            // The inner wheel turns further, and its axle swings as a right turn does.
            Assert.True(front.rightWheel.steerAngle > front.leftWheel.steerAngle && front.leftWheel.steerAngle > 5);
            Assert.True(Vector3.Dot(front.rightWheel.transform.right, car.transform.forward) < -0.1f);
        }

        public static void WheelsFollowTheSuspensionAndKeepTheirArtsRotation()
        {
            Level();
            Ground();
            DetentWheelCollider wheel = Car().axles[1].leftWheel;
            wheel.transform.localRotation = Quaternion.Euler(0, 0, 90);
            Run(120);
            Engine.ReloadDomain();
            Run(120);
            Assert.True(wheel.isGrounded);
            Near(wheel.transform.position.y, wheel.radius, 0.005);
            Check.Near(Vector3.left, wheel.transform.up, 0.01);
        }

        public static void DestroyingAWheelsObjectLeavesTheOthersInTheirPlaces()
        {
            Level();
            Ground();
            DetentVehicle car = Car();
            Run(60);
            DetentWheelCollider last = car.axles[1].rightWheel;
            (Vector3 place, Pose pose) = (last.transform.position, last.State.Pose);
            Object.DestroyImmediate(car.axles[0].leftWheel.gameObject);
            Assert.Equal(pose, last.State.Pose);
            Run(2);
            Check.Near(place, last.transform.position, 0.01);
        }

        public static void AThreeWheelerHasALoneWheel()
        {
            Level();
            Ground();
            DetentVehicle car = Car();
            DetentWheelCollider lone = car.axles[0].rightWheel;
            lone.transform.localPosition = Vector3.Scale(lone.transform.localPosition, new Vector3(0, 1, 1));
            car.axles[0] = new DetentAxle { rightWheel = lone };
            Run(120, () => car.SetInput(Fix128.Half, 0));
            Assert.True(car.speed > 2 && lone.isGrounded);
            Check.Near(0, car.transform.InverseTransformPoint(lone.transform.position).x, 0.001);
        }
    }
}
