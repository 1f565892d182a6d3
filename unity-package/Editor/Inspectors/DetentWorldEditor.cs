using UnityEditor;
using UnityEngine;

namespace Detent.Unity.Editor
{
    [CustomEditor(typeof(DetentWorld), true)]
    internal sealed class DetentWorldEditor : UnityEditor.Editor
    {
        public override void OnInspectorGUI()
        {
            var world = (DetentWorld)target;
            DrawDefaultInspector();
            BakeStatus.Draw("Level Hash At Last Bake", world);
            // In play the transforms have moved, and a prefab's asset is in no level.
            using (new EditorGUI.DisabledScope(EditorApplication.isPlaying || PrefabUtility.IsPartOfPrefabAsset(world)))
            {
                if (GUILayout.Button("Bake"))
                {
                    DetentBaking.Bake(world);
                }
                if (GUILayout.Button("Export Scene File..."))
                {
                    // A dialog within the inspector's layout would break that.
                    EditorApplication.delayCall += () => Export(world);
                }
            }
        }

        private static void Export(DetentWorld world)
        {
            string path = EditorUtility.SaveFilePanel("Export Scene File", "", world.gameObject.scene.name, "json");
            if (path.Length > 0 && DetentBaking.Export(world, path))
            {
                Debug.Log($"Exported the level and {world.Prefabs.Count} prefabs to {path}.", world);
            }
        }
    }
}
