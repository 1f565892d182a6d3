using System;
using UnityEngine;

namespace Detent.Tests
{
    /// <summary>The assertions that the SDK's tests lack.</summary>
    internal static class Check
    {
        public static void Near(double expected, double actual, double tolerance) =>
            Assert.True(
                Math.Abs(expected - actual) <= tolerance, $"expected {expected} within {tolerance}, but got {actual}");

        public static void Near(Vector3 expected, Vector3 actual, double tolerance) =>
            Assert.True(
                Vector3.Distance(expected, actual) <= tolerance,
                $"expected {expected} within {tolerance}, but got {actual}");
    }
}
