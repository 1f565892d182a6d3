using UnityEditor;
using UnityEngine;

namespace Detent.Unity.Editor
{
    /// <summary>Shows constraints as Unity's rigidbody does.</summary>
    [CustomPropertyDrawer(typeof(FreezeAxesAttribute))]
    internal sealed class FreezeAxesDrawer : PropertyDrawer
    {
        public override float GetPropertyHeight(SerializedProperty property, GUIContent label) =>
            2 * EditorGUIUtility.singleLineHeight;

        public override void OnGUI(Rect position, SerializedProperty property, GUIContent label)
        {
            string tooltip = EditorGUI.BeginProperty(position, label, property).tooltip;
            float height = position.height / 2;
            DrawRow(new Rect(position.x, position.y, position.width, height), property,
                new GUIContent("Freeze Position", tooltip), RigidbodyConstraints.FreezePositionX);
            DrawRow(new Rect(position.x, position.y + height, position.width, height), property,
                new GUIContent("Freeze Rotation", tooltip), RigidbodyConstraints.FreezeRotationX);
            EditorGUI.EndProperty();
        }

        private static void DrawRow(
            Rect position, SerializedProperty property, GUIContent label, RigidbodyConstraints first)
        {
            using var row = new AxisRow(position, label, EditorGUIUtility.labelWidth);
            for (int axis = 0; axis < 3; axis++)
            {
                int flag = (int)first << axis;
                EditorGUI.BeginChangeCheck();
                bool isFrozen =
                    EditorGUI.ToggleLeft(row.Cell(axis), AxisRow.Names[axis], (property.intValue & flag) != 0);
                if (EditorGUI.EndChangeCheck())
                {
                    property.intValue = isFrozen ? property.intValue | flag : property.intValue & ~flag;
                }
            }
        }
    }
}
