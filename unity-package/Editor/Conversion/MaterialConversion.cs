using System;
using System.Collections.Generic;
using System.IO;
using UnityEditor;
using UnityEngine;

namespace Detent.Unity.Editor
{
    /// <summary>
    /// Makes one Detent material for each of Unity's. It never names their types, which Unity 6 renamed.
    /// </summary>
    internal sealed class MaterialConversion
    {
        private readonly Dictionary<UnityEngine.Object, DetentPhysicsMaterial> converted = new();

        /// <summary>
        /// For Ice.physicMaterial that is Ice.detent.asset beside it, which a later conversion finds again.
        /// </summary>
        public DetentPhysicsMaterial Convert(UnityEngine.Collider user)
        {
            if (user.sharedMaterial == null)
            {
                return null;
            }
            if (!converted.TryGetValue(user.sharedMaterial, out DetentPhysicsMaterial material))
            {
                string source = AssetDatabase.GetAssetPath(user.sharedMaterial);
                material = converted[user.sharedMaterial] = source.Length == 0
                    ? Create(user)
                    : LoadOrCreate(user, source);
            }
            return material;
        }

        private static DetentPhysicsMaterial LoadOrCreate(UnityEngine.Collider user, string source)
        {
            // A package's folder may be read-only, and two packages may use one name.
            string writable = source.StartsWith("Assets/", StringComparison.Ordinal)
                ? source
                : $"Assets/{source.Replace('/', '-')}";
            string path = Path.ChangeExtension(writable, "detent.asset");
            DetentPhysicsMaterial material = AssetDatabase.LoadAssetAtPath<DetentPhysicsMaterial>(path);
            if (material == null)
            {
                material = Create(user);
                AssetDatabase.CreateAsset(material, AssetDatabase.GenerateUniqueAssetPath(path));
            }
            return material;
        }

        private static DetentPhysicsMaterial Create(UnityEngine.Collider user)
        {
            var old = user.sharedMaterial;
            DetentPhysicsMaterial material = ScriptableObject.CreateInstance<DetentPhysicsMaterial>();
            (material.name, material.bounciness) = (old.name, FixedNumber.FromFloat(old.bounciness));
            (material.dynamicFriction, material.staticFriction) =
                (FixedNumber.FromFloat(old.dynamicFriction), FixedNumber.FromFloat(old.staticFriction));
            (material.frictionCombine, material.bounceCombine) =
                (RuleOf(old.frictionCombine), RuleOf(old.bounceCombine));
            return material;
        }

        private static CombineRule RuleOf(Enum rule) => rule.ToString() switch
        {
            "Minimum" => CombineRule.Min,
            "Multiply" => CombineRule.Multiply,
            "Maximum" => CombineRule.Max,
            _ => CombineRule.Average,
        };
    }
}
