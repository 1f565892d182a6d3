using System;
using UnityEditor;
using UnityEngine;

namespace Detent.Unity.Editor
{
    /// <summary>
    /// Shows a fixed-point number as a decimal. What is typed goes straight to its bits, with no float between.
    /// </summary>
    [CustomPropertyDrawer(typeof(FixedNumber))]
    internal sealed class FixedNumberDrawer : PropertyDrawer
    {
        public override void OnGUI(Rect position, SerializedProperty property, GUIContent label)
        {
            SerializedProperty raw = property.FindPropertyRelative(FixedNumber.RawField);
            label = EditorGUI.BeginProperty(position, label, property);
            EditorGUI.BeginChangeCheck();
            string typed = EditorGUI.DelayedTextField(position, label, Show(raw.stringValue));
            if (EditorGUI.EndChangeCheck())
            {
                if (TryParse(typed.Trim(), out Fix128 value))
                {
                    raw.stringValue = FixedNumber.Encode(value);
                }
                else
                {
                    Debug.LogWarning($"{property.displayName} stays as it was: \"{typed}\" is not a number that fits.",
                        property.serializedObject.targetObject);
                }
            }
            EditorGUI.EndProperty();
        }

        private static string Show(string raw)
        {
            try
            {
                return new FixedNumber(FixedNumber.Decode(raw)).ToString();
            }
            catch (FormatException)
            {
                return "damaged";
            }
        }

        // Unity's own fields take "inf", and a comma for the point.
        private static bool TryParse(string typed, out Fix128 value)
        {
            value = Fix128.MaxValue;
            return typed.ToLowerInvariant() is "inf" or "infinity"
                || Fix128.TryParse(typed.Replace(',', '.'), out value);
        }
    }
}
