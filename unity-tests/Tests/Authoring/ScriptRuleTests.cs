using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using Detent.Samples;
using Detent.StandIns;
using Detent.Unity;
using UnityEngine;

namespace Detent.Tests.Authoring
{
    /// <summary>What Unity asks of a script, and the compiler does not.</summary>
    internal static class ScriptRuleTests
    {
        private const BindingFlags Own =
            BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly;

        private static readonly string[] s_plainMessages =
        {
            "Awake", "Start", "Update", "FixedUpdate", "LateUpdate", "Reset", "OnValidate", "OnEnable", "OnDisable",
            "OnDestroy", "OnGUI",
        };

        private static IEnumerable<Type> Scripts => new[] { typeof(DetentWorld), typeof(Arena), typeof(Crate) }
            .SelectMany(type => type.Assembly.GetTypes())
            .Where(type => type.IsSubclassOf(typeof(UnityEngine.Object)) || IsSavedByValue(type));

        // Unity skips any other without a word.
        public static void EveryFieldThatAsksToBeSavedCanBe() => AssertNone(
            Scripts.SelectMany(type => type.GetFields(Own).Except(Serialization.SavedFields(type)))
            .Where(field => !field.IsNotSerialized && (field.IsPublic || field.IsDefined(typeof(SerializeField)))));

        // Private fields count too, since a reload of the scripts saves those.
        public static void NoFieldHasTheNameOfOneInABaseClass() => AssertNone(
            Scripts.SelectMany(type => type.GetFields(Own)).Where(field => !field.IsNotSerialized
                && BasesOf(field.DeclaringType).Any(type => type.GetField(field.Name, Own) != null)));

        public static void NoMethodWithParametersHasTheNameOfAMessageWithout() => AssertNone(
            Scripts.SelectMany(type => type.GetMethods(Own | BindingFlags.Static))
            .Where(method => s_plainMessages.Contains(method.Name) && method.GetParameters().Length > 0
                && method.DeclaringType.IsSubclassOf(typeof(UnityEngine.Object))));

        private static bool IsSavedByValue(Type type) =>
            type.IsSerializable && !type.IsEnum && !type.IsNested && !type.IsSubclassOf(typeof(Delegate));

        private static IEnumerable<Type> BasesOf(Type type) =>
            type.BaseType == null || type.BaseType.Assembly == typeof(Component).Assembly
                ? Enumerable.Empty<Type>()
                : BasesOf(type.BaseType).Append(type.BaseType);

        private static void AssertNone(IEnumerable<MemberInfo> culprits) =>
            Assert.Equal("", string.Join(", ", culprits.Select(it => $"{it.DeclaringType.Name}.{it.Name}")));
    }
}
