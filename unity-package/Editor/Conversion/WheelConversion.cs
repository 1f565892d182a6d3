using System;
using System.Collections.Generic;
using System.Linq;
using Detent.Baking;
using UnityEditor;
using UnityEngine;
using static Detent.Unity.FixedNumber;

namespace Detent.Unity.Editor
{
    /// <summary>
    /// Makes a vehicle of a body's wheels. Unity leaves the steering, the brakes and the engine to scripts, so those
    /// are a default car's.
    /// </summary>
    internal static class WheelConversion
    {
        private const float Gravity = 9.81f;

        /// <summary>Each wheel with its vehicle, or with null if it stays. Convert the bodies first.</summary>
        public static IEnumerable<(Component Old, DetentComponent New)> Convert(IEnumerable<WheelCollider> wheels)
        {
            var pairs = new List<(Component, DetentComponent)>();
            foreach (IGrouping<DetentRigidbody, WheelCollider> group in wheels.GroupBy(ChassisOf).ToArray())
            {
                DetentVehicle vehicle = group.Key == null ? null : CreateVehicle(group.Key, group.ToArray());
                pairs.AddRange(group.Select(wheel => ((Component)wheel, (DetentComponent)vehicle)));
            }
            return pairs;
        }

        // A vehicle has no disabled wheels, and one that is there already is someone's work.
        private static DetentRigidbody ChassisOf(WheelCollider wheel)
        {
            DetentRigidbody body = wheel.GetComponentInParent<DetentRigidbody>(true);
            return wheel.enabled && body != null && !body.TryGetComponent(out DetentVehicle _) ? body : null;
        }

        private static DetentVehicle CreateVehicle(DetentRigidbody body, WheelCollider[] wheels)
        {
            float load = body.mass.ToFloat() * Gravity / wheels.Length;
            DetentVehicle vehicle = Undo.AddComponent<DetentVehicle>(body.gameObject);
            vehicle.axles = PairUp(wheels, body.transform).Select(pair => new DetentAxle
            {
                leftWheel = CreateWheel(pair.Left, body.transform, load),
                rightWheel = pair.Right == null ? null : CreateWheel(pair.Right, body.transform, load),
            }).ToList();
            try
            {
                CarFitter.FitToWheels(vehicle);
                DetentConversion.Warn(vehicle, "the wheels' friction curves are lost, and its engine, steering " +
                    "and brakes are a default car's. Drive it with SetInput");
            }
            catch (BakeException error)
            {
                DetentConversion.Warn(vehicle, $"nothing drives or steers it yet, since {error.Message}");
            }
            return vehicle;
        }

        /// <summary>Axles from front to back. Two wheels share one if they are side by side.</summary>
        private static IEnumerable<(WheelCollider Left, WheelCollider Right)> PairUp(
            WheelCollider[] wheels, Transform chassis)
        {
            float Along(Vector3 axis, WheelCollider wheel) =>
                Vector3.Dot(axis, wheel.transform.TransformPoint(wheel.center) - chassis.position);
            List<WheelCollider> rest = wheels.OrderByDescending(wheel => Along(chassis.forward, wheel)).ToList();
            while (rest.Count > 0)
            {
                float rowEnd = Along(chassis.forward, rest[0]) - (rest[0].radius * ScaleOf(rest[0]));
                WheelCollider[] row = rest.Where((wheel, index) => index == 0 || Along(chassis.forward, wheel) > rowEnd)
                    .OrderBy(wheel => Along(chassis.right, wheel)).ToArray();
                // The outermost two, so that twin tyres make two axles that each span the body.
                yield return (row[0], row.Length > 1 ? row[^1] : null);
                rest.RemoveAll(wheel => wheel == row[0] || wheel == row[^1]);
            }
        }

        // It gets an object of its own, since its transform rolls in play, and Unity's stays still.
        private static DetentWheelCollider CreateWheel(WheelCollider old, Transform chassis, float load)
        {
            DetentWheelCollider wheel = new GameObject("Detent Wheel").AddComponent<DetentWheelCollider>();
            (float travel, float radius) = (TravelOf(old, load), old.radius * ScaleOf(old));
            wheel.transform.SetParent(old.transform, false);
            wheel.transform.position = old.transform.TransformPoint(old.center) - (chassis.up * (travel / 2));
            (wheel.radius, wheel.suspensionDistance) = (FromFloat(old.radius), FromFloat(travel));
            (wheel.spring, wheel.damper) =
                (FromFloat(old.suspensionSpring.spring), FromFloat(old.suspensionSpring.damper));
            wheel.inertia = FromFloat(old.mass * radius * radius / 2);
            Undo.RegisterCreatedObjectUndo(wheel.gameObject, DetentConversion.UndoName);
            return wheel;
        }

        /// <summary>
        /// Unity's spring carries its load at its target, and Detent's is slack at the end of its travel. So the travel
        /// ends as far below the target as the spring sags, and the body rides as high as it did.
        /// </summary>
        private static float TravelOf(WheelCollider old, float load)
        {
            (float distance, JointSpring spring) = (old.suspensionDistance * ScaleOf(old), old.suspensionSpring);
            return spring.spring > 0 ? (distance * (1 - spring.targetPosition)) + (load / spring.spring) : distance;
        }

        private static float ScaleOf(WheelCollider wheel) => Math.Abs(wheel.transform.lossyScale.y);
    }
}
