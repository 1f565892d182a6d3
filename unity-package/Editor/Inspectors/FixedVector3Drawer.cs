using UnityEditor;
using UnityEngine;

namespace Detent.Unity.Editor
{
    /// <summary>Shows a fixed-point vector as Unity shows its own.</summary>
    [CustomPropertyDrawer(typeof(FixedVector3))]
    internal sealed class FixedVector3Drawer : PropertyDrawer
    {
        private const float AxisLabelWidth = 13;

        public override void OnGUI(Rect position, SerializedProperty property, GUIContent label)
        {
            using (var row = new AxisRow(position, EditorGUI.BeginProperty(position, label, property), AxisLabelWidth))
            {
                for (int axis = 0; axis < 3; axis++)
                {
                    string name = AxisRow.Names[axis];
                    EditorGUI.PropertyField(
                        row.Cell(axis), property.FindPropertyRelative(name.ToLowerInvariant()), new GUIContent(name));
                }
            }
            EditorGUI.EndProperty();
        }
    }
}
