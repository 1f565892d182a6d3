// Runs a suite of tests. Each public static method of a suite's classes is a test. No framework is used, so that the
// same program runs on every runtime, and builds without a registry.

using System;
using System.Linq;
using System.Reflection;
using Detent.Tests;

Type[] classes = args.Length != 2 ? Array.Empty<Type>() : args[0] switch
{
    "all" => new[]
    {
        typeof(NumberTests), typeof(DefinitionTests), typeof(WorldTests), typeof(ListTests), typeof(ErrorTests),
        typeof(LifetimeTests), typeof(GameDataTests), typeof(SessionTests), typeof(AllocationTests),
        typeof(CollisionTests), typeof(DebugDrawTests),
    },
    "no-library" => new[] { typeof(NoLibraryTests) },
    "other-abi" => new[] { typeof(OtherAbiTests) },
    _ => Array.Empty<Type>(),
};
if (classes.Length == 0)
{
    Console.Error.WriteLine("usage: Behaviour all|no-library|other-abi VECTORS_FILE");
    return 2;
}
TestVector.Path = args[1];
MethodInfo[] tests = classes.SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static)).ToArray();
int passed = tests.Count(Passes);
Console.WriteLine($"{args[0]}: {passed} of {tests.Length} tests passed");
return passed == tests.Length ? 0 : 1;

static bool Passes(MethodInfo test)
{
    try
    {
        test.Invoke(null, null);
        return true;
    }
    catch (TargetInvocationException failure)
    {
        Console.Error.WriteLine($"{test.Name} failed: {failure.InnerException}");
        return false;
    }
}
