// Runs the tests whose names hold the argument. Each public static method of a class here named ...Tests is one, and so
// is each [Test] and [UnityTest] that the package ships. No framework is used, so that it builds without a registry.

using System;
using System.Collections;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using Detent.StandIns;
using NUnit.Framework;
using UnityEngine.TestTools;

namespace Detent.Tests
{
    internal static class Program
    {
        private static int Main(string[] arguments)
        {
            string filter = arguments.Length > 0 ? arguments[0] : "";
            // These need another native library than the real one, so they run only by name.
            bool IsChosen(MethodInfo test) => test.DeclaringType.Name.StartsWith("BadLibrary", StringComparison.Ordinal)
                ? NameOf(test) == filter
                : NameOf(test).Contains(filter, StringComparison.Ordinal);
            List<MethodInfo> tests = OwnTests().Concat(ShippedTests()).Where(IsChosen).ToList();
            int passed = tests.Count(Passes);
            Engine.Reset();
            Console.WriteLine($"{passed} of {tests.Count} tests passed");
            return passed == tests.Count && passed > 0 ? 0 : 1;
        }

        private static string NameOf(MethodInfo test) => $"{test.DeclaringType.FullName}.{test.Name}";

        private static IEnumerable<MethodInfo> OwnTests() => typeof(Program).Assembly.GetTypes()
            .Where(type => type.Name.EndsWith("Tests", StringComparison.Ordinal))
            .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static));

        private static IEnumerable<MethodInfo> ShippedTests() =>
            Directory.GetFiles(AppContext.BaseDirectory, "Detent.*.Tests.dll")
            .SelectMany(path => Assembly.LoadFrom(path).GetTypes())
            .SelectMany(type => Marked<TestAttribute>(type).Concat(Marked<UnityTestAttribute>(type)));

        private static IEnumerable<MethodInfo> Marked<T>(Type type) =>
            type.GetMethods().Where(it => it.IsDefined(typeof(T)));

        private static bool Passes(MethodInfo test)
        {
            try
            {
                Engine.Reset();
                Run(test);
                Logs.CheckForErrors();
                return true;
            }
            catch (Exception failure)
            {
                Console.Error.WriteLine(
                    $"{NameOf(test)} failed: {(failure as TargetInvocationException)?.InnerException ?? failure}");
                Logs.Entries.Take(3).ToList().ForEach(
                    entry => Console.Error.WriteLine($"  {entry.Type}: {entry.Text}"));
                return false;
            }
        }

        private static void Run(MethodInfo test)
        {
            Type type = test.DeclaringType;
            object fixture = test.IsStatic ? null : Activator.CreateInstance(type);
            if (type.Assembly.GetName().Name == "Detent.Unity.Tests")
            {
                Engine.EnterPlayMode();
            }
            Marked<SetUpAttribute>(type).ToList().ForEach(it => it.Invoke(fixture, null));
            Play(test.Invoke(fixture, null) as IEnumerator);
            Marked<TearDownAttribute>(type).ToList().ForEach(it => it.Invoke(fixture, null));
        }

        /// <summary>A coroutine waits a frame at each yield, or for another coroutine.</summary>
        private static void Play(IEnumerator coroutine)
        {
            while (coroutine?.MoveNext() == true)
            {
                Play(coroutine.Current as IEnumerator);
                Engine.Frame();
            }
        }
    }
}
