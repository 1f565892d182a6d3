using System.Globalization;
using UnityEditor;

namespace Detent.Unity.Editor
{
    internal static class BakeStatus
    {
        /// <summary>Shows a bake's hash, or why there is none.</summary>
        public static void Draw(string label, IBakeable owner)
        {
            StoredBake bake = owner.Stored;
            DrawText(label, bake.HasScene ? bake.Hash.ToString("x16", CultureInfo.InvariantCulture) : "not baked");
            if (bake.Problem.Length > 0)
            {
                EditorGUILayout.HelpBox(bake.Problem, MessageType.Error);
            }
        }

        /// <summary>Shows text that can be copied.</summary>
        public static void DrawText(string label, string text) =>
            EditorGUI.SelectableLabel(
                EditorGUI.PrefixLabel(EditorGUILayout.GetControlRect(), new UnityEngine.GUIContent(label)), text);
    }
}
