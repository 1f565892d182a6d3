using System;
using System.Linq;
using Detent.Baking;
using UnityEditor;
using UnityEngine;

namespace Detent.Unity.Editor
{
    /// <summary>
    /// Gives a vehicle the core's default car: four wheels, and an engine that suits its mass and size.
    /// </summary>
    internal static class CarFitter
    {
        private const string Title = "Fit A Car";
        private const string MenuPath = "CONTEXT/DetentVehicle/" + Title;

        /// <exception cref="BakeException">The chassis is unfit.</exception>
        public static void Fit(DetentVehicle vehicle)
        {
            using World world = BuildChassis(vehicle);
            Vehicle car = CreateCar(vehicle, world);
            Undo.RecordObject(vehicle, Title);
            vehicle.axles = new()
            {
                CreateAxle(vehicle, "Front", car, car.GetAxleDef(0)),
                CreateAxle(vehicle, "Rear", car, car.GetAxleDef(1)),
            };
            Tune(vehicle, car);
            Changes.Keep(vehicle);
        }

        /// <summary>Keeps a new vehicle's wheels, and gives it the rest. Its first axle steers.</summary>
        /// <exception cref="BakeException">The chassis is unfit.</exception>
        public static void FitToWheels(DetentVehicle vehicle)
        {
            using World world = BuildChassis(vehicle);
            Vehicle car = CreateCar(vehicle, world);
            Tune(vehicle, car);
            // A larger wheel needs more torque for the same force on the road.
            Fix128 leverage = RadiusOf(vehicle.axles[^1].leftWheel) / car.GetWheelDef(0).Radius;
            vehicle.finalDrive = Short(vehicle.finalDrive.Value * leverage);
            vehicle.axles = vehicle.axles
                .Select((axle, index) => Equip(axle, car, car.GetAxleDef(index == 0 ? 0u : 1u))).ToList();
        }

        private static World BuildChassis(DetentVehicle vehicle)
        {
            DetentRigidbody body = vehicle.GetComponent<DetentRigidbody>();
            DetentCollider[] colliders = Array.FindAll(
                vehicle.GetComponentsInChildren<DetentCollider>(true), it => it.attachedRigidbody == body);
            return Preview.Build(colliders.Prepend<DetentComponent>(body), vehicle.transform);
        }

        private static Vehicle CreateCar(DetentVehicle vehicle, World world) =>
            Baker.Blaming(vehicle, () => world.CreateCar(world.FindBody(1), Vec3.UnitZ, Vec3.UnitY));

        private static Fix128 RadiusOf(DetentWheelCollider wheel) => wheel.radius.Value * ScaleOf(wheel.transform);

        private static Fix128 ScaleOf(Transform transform) =>
            Frame.Identity.Child(Vec3.Zero, Quat.Identity, Authored.Vector(transform.lossyScale)).LargestScale;

        private static DetentAxle Equip(DetentAxle axle, Vehicle car, AxleDef model)
        {
            Equip(axle.leftWheel, car.GetWheelDef(model.WheelA));
            if (axle.rightWheel != null)
            {
                Equip(axle.rightWheel, car.GetWheelDef(model.WheelB));
                (axle.drive, axle.limitedSlip) = (Short(model.Drive), Short(model.LimitedSlip));
            }
            return axle;
        }

        private static void Equip(DetentWheelCollider wheel, WheelDef model)
        {
            Fix128 leverage = RadiusOf(wheel) / model.Radius;
            wheel.maxSteerAngle = Short(model.MaxSteerAngle.ToDegrees());
            (wheel.maxBrakeTorque, wheel.maxHandbrakeTorque) =
                (Short(model.BrakeTorque * leverage), Short(model.HandbrakeTorque * leverage));
        }

        [MenuItem(MenuPath, true)]
        private static bool CanFit(MenuCommand command) =>
            command.context is DetentVehicle { axles: { Count: 0 } } vehicle && !EditorApplication.isPlaying
                && !PrefabUtility.IsPartOfPrefabAsset(vehicle);

        [MenuItem(MenuPath)]
        private static void Fit(MenuCommand command)
        {
            try
            {
                Fit((DetentVehicle)command.context);
            }
            catch (BakeException error)
            {
                Debug.LogError(error.Message, error.Origin.Context as Component);
            }
        }

        // A float's seven digits are plenty, and read better in the inspector than twenty.
        private static FixedNumber Short(Fix128 value) => FixedNumber.FromFloat(value.ToFloat());

        private static FixedNumber ShortRpm(Fix128 speed) => Rpm.FromRadiansPerSecond(speed).Round();

        private static DetentAxle CreateAxle(DetentVehicle vehicle, string name, Vehicle car, AxleDef axle)
        {
            WheelDef[] wheels = new[] { axle.WheelA, axle.WheelB }.Select(car.GetWheelDef)
                .OrderBy(wheel => wheel.Position.X).ToArray();
            return new DetentAxle
            {
                leftWheel = CreateWheel(vehicle.transform, $"{name} Left Wheel", wheels[0]),
                rightWheel = CreateWheel(vehicle.transform, $"{name} Right Wheel", wheels[1]),
                drive = Short(axle.Drive),
                antiRoll = Short(axle.AntiRoll),
                limitedSlip = Short(axle.LimitedSlip),
            };
        }

        private static DetentWheelCollider CreateWheel(Transform chassis, string name, WheelDef def)
        {
            DetentWheelCollider wheel = new GameObject(name).AddComponent<DetentWheelCollider>();
            wheel.transform.SetParent(chassis, false);
            Vec3 middle = def.Position - (Vec3.UnitY * def.Travel * Fix128.Half);
            wheel.transform.position = chassis.position + (chassis.rotation * middle.ToVector3());
            wheel.radius = Short(def.Radius / ScaleOf(chassis));
            (wheel.suspensionDistance, wheel.spring, wheel.damper) =
                (Short(def.Travel), Short(def.Stiffness), Short(def.Damping));
            (wheel.inertia, wheel.maxSteerAngle) = (Short(def.Inertia), Short(def.MaxSteerAngle.ToDegrees()));
            (wheel.maxBrakeTorque, wheel.maxHandbrakeTorque) = (Short(def.BrakeTorque), Short(def.HandbrakeTorque));
            Undo.RegisterCreatedObjectUndo(wheel.gameObject, Title);
            return wheel;
        }

        private static void Tune(DetentVehicle vehicle, Vehicle car)
        {
            VehicleDef def = car.GetDef();
            (vehicle.minGroundMass, vehicle.weightTransfer) = (Short(def.MinGroundMass), Short(def.WeightTransfer));
            (vehicle.steeringRate, vehicle.steeringFadeSpeed) = (Short(def.SteeringRate), Short(def.SteeringFadeSpeed));
            (vehicle.drag, vehicle.downforce) = (Short(def.Drag), Short(def.Downforce));
            vehicle.torqueCurve = car.GetTorqueCurve()
                .Select(point => new DetentTorquePoint(ShortRpm(point.Speed), Short(point.Torque))).ToList();
            (vehicle.idleRpm, vehicle.maxRpm) = (ShortRpm(def.IdleSpeed), ShortRpm(def.MaxEngineSpeed));
            (vehicle.engineInertia, vehicle.engineBraking) = (Short(def.EngineInertia), Short(def.EngineBraking));
            vehicle.gearRatios = car.GetGearRatios().Select(Short).ToList();
            (vehicle.reverseRatio, vehicle.finalDrive, vehicle.shiftTime) =
                (Short(def.ReverseRatio), Short(def.FinalDrive), Short(def.ShiftTime));
            (vehicle.shiftUpRpm, vehicle.shiftDownRpm) = (ShortRpm(def.ShiftUpSpeed), ShortRpm(def.ShiftDownSpeed));
        }
    }
}
