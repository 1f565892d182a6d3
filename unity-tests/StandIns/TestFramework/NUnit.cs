using System;

namespace NUnit.Framework
{
    [AttributeUsage(AttributeTargets.Method)]
    public class TestAttribute : Attribute
    {
    }

    [AttributeUsage(AttributeTargets.Method)]
    public class SetUpAttribute : Attribute
    {
    }

    [AttributeUsage(AttributeTargets.Method)]
    public class TearDownAttribute : Attribute
    {
    }

    public class AssertionException : Exception
    {
        public AssertionException(string message)
            : base(message)
        {
        }
    }

    public delegate void TestDelegate();

    public partial class Assert
    {
        public static void IsTrue(bool condition) => Check(condition, "Expected: True");

        public static void IsFalse(bool condition) => Check(!condition, "Expected: False");

        public static void AreEqual(object expected, object actual) =>
            Check(Equals(expected, actual), $"Expected: {expected} But was: {actual}");

        public static void AreNotEqual(object expected, object actual) =>
            Check(!Equals(expected, actual), $"Expected: not {expected}");

        public static void AreEqual(double expected, double actual, double delta) =>
            Check(Math.Abs(expected - actual) <= delta, $"Expected: {expected} +/- {delta} But was: {actual}");

        public static TActual Throws<TActual>(TestDelegate code)
            where TActual : Exception
        {
            try
            {
                code();
            }
            catch (TActual exception) when (exception.GetType() == typeof(TActual))
            {
                return exception;
            }
            throw new AssertionException($"Expected: {typeof(TActual)}");
        }

        private static void Check(bool condition, string failure)
        {
            if (!condition)
            {
                throw new AssertionException(failure);
            }
        }
    }
}
