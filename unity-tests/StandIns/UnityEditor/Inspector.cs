using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using Detent.StandIns;
using UnityEngine;
using Object = UnityEngine.Object;

namespace UnityEditor
{
    public enum MessageType { None, Info, Warning, Error }

    public class Editor : ScriptableObject
    {
        public Object target { get; internal set; }

        public Object[] targets => new[] { target };

        public virtual void OnInspectorGUI() => DrawDefaultInspector();

        public virtual bool RequiresConstantRepaint() => false;

        public bool DrawDefaultInspector()
        {
            IEnumerable<FieldInfo> shown = Serialization.SavedFields(target.GetType())
                .Where(field => field.DeclaringType.Assembly != typeof(Object).Assembly
                    && !field.IsDefined(typeof(HideInInspector)));
            foreach (SerializedProperty property in shown.Select(field => new SerializedObject(target).FindProperty(field.Name)))
            {
                EditorGUI.PropertyField(
                    EditorGUILayout.GetControlRect(), property, new GUIContent(property.displayName));
            }
            return Form.IsChanged;
        }
    }

    public abstract class PropertyDrawer
    {
        public virtual void OnGUI(Rect position, SerializedProperty property, GUIContent label) =>
            throw new NotSupportedException("No GUI Implemented");

        public virtual float GetPropertyHeight(SerializedProperty property, GUIContent label) =>
            EditorGUIUtility.singleLineHeight;
    }

    public sealed class EditorGUIUtility
    {
        public static float singleLineHeight => 18;

        public static float labelWidth { get; set; } = 150;
    }

    public sealed class EditorGUILayout
    {
        public static Rect GetControlRect(params GUILayoutOption[] options) =>
            new(0, 0, 400, EditorGUIUtility.singleLineHeight);

        public static int IntSlider(
            string label, int value, int leftValue, int rightValue, params GUILayoutOption[] options) =>
            int.TryParse(Form.Control(label, FormattableString.Invariant($"{value}")), out int typed)
                ? Math.Clamp(typed, leftValue, rightValue)
                : value;

        public static void HelpBox(string message, MessageType type) => Form.Shown[type.ToString()] = message;
    }

    public sealed class EditorGUI
    {
        private static readonly Stack<bool> s_changeChecks = new();
        private static readonly Stack<string> s_rows = new();

        public static int indentLevel { get; set; }

        public static GUIContent BeginProperty(Rect totalPosition, GUIContent label, SerializedProperty property)
        {
            s_rows.Push(Form.Row);
            return label;
        }

        public static void EndProperty() => Form.Row = s_rows.Pop();

        public static void BeginChangeCheck()
        {
            s_changeChecks.Push(Form.IsChanged);
            Form.IsChanged = false;
        }

        public static bool EndChangeCheck()
        {
            bool isChanged = Form.IsChanged;
            Form.IsChanged |= s_changeChecks.Pop();
            return isChanged;
        }

        public static Rect PrefixLabel(Rect totalPosition, GUIContent label)
        {
            Form.Row = label.text + "/";
            float taken = EditorGUIUtility.labelWidth;
            return new Rect(
                totalPosition.x + taken, totalPosition.y, totalPosition.width - taken, totalPosition.height);
        }

        public static void SelectableLabel(Rect position, string text)
        {
            Form.Shown[Form.Row.TrimEnd('/')] = text;
            Form.Row = "";
        }

        public static string DelayedTextField(Rect position, GUIContent label, string text) =>
            Form.Control(label.text, text) ?? text;

        public static bool ToggleLeft(Rect position, string label, bool value) =>
            value ^ (Form.Control(label, value.ToString()) != null);

        public static bool PropertyField(Rect position, SerializedProperty property, GUIContent label)
        {
            if (EditorDriver.DrawerOf(property.Field) is PropertyDrawer drawer)
            {
                drawer.OnGUI(new Rect(position.x, position.y, position.width,
                    drawer.GetPropertyHeight(property, label)), property, label);
            }
            else
            {
                Form.Control(label.text, property.Value?.ToString());
            }
            return false;
        }

        public readonly struct DisabledScope : IDisposable
        {
            private readonly bool _wasEnabled;

            public DisabledScope(bool disabled) =>
                (_wasEnabled, Form.IsEnabled) = (Form.IsEnabled, Form.IsEnabled && !disabled);

            public void Dispose() => Form.IsEnabled = _wasEnabled;
        }
    }
}
