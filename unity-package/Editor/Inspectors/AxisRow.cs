using System;
using UnityEditor;
using UnityEngine;

namespace Detent.Unity.Editor
{
    /// <summary>
    /// A labelled row of three cells. Until it is disposed, nothing is indented and labels are narrow.
    /// </summary>
    internal sealed class AxisRow : IDisposable
    {
        public static readonly string[] Names = { "X", "Y", "Z" };

        private const float Gap = 4;

        private readonly int indent = EditorGUI.indentLevel;
        private readonly float labelWidth = EditorGUIUtility.labelWidth;
        private readonly Rect cells;

        public AxisRow(Rect position, GUIContent label, float cellLabelWidth)
        {
            cells = EditorGUI.PrefixLabel(position, label);
            (EditorGUI.indentLevel, EditorGUIUtility.labelWidth) = (0, cellLabelWidth);
        }

        public Rect Cell(int axis) =>
            new(cells.x + (axis * (cells.width + Gap) / 3), cells.y, (cells.width - (2 * Gap)) / 3, cells.height);

        public void Dispose() => (EditorGUI.indentLevel, EditorGUIUtility.labelWidth) = (indent, labelWidth);
    }
}
