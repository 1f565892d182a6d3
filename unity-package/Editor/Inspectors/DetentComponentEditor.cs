using System.Globalization;
using UnityEditor;

namespace Detent.Unity.Editor
{
    [CustomEditor(typeof(DetentComponent), true), CanEditMultipleObjects]
    internal sealed class DetentComponentEditor : UnityEditor.Editor
    {
        public override void OnInspectorGUI()
        {
            var component = (DetentComponent)target;
            if (StableIds.IsOverwritten(component))
            {
                // Resetting a component and pasting its values leave the hierarchy as it is.
                StableIds.RefreshOpen();
            }
            if (EditorApplication.isPlaying)
            {
                EditorGUILayout.HelpBox(
                    "These are the values that were baked. In play, only tick code changes the simulation.",
                    MessageType.Info);
            }
            using (new EditorGUI.DisabledScope(EditorApplication.isPlaying))
            {
                DrawDefaultInspector();
            }
            if (targets.Length == 1)
            {
                BakeStatus.DrawText("Id", component.Id.ToString(CultureInfo.InvariantCulture));
            }
        }
    }
}
