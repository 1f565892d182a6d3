using UnityEditor;

namespace Detent.Unity.Editor
{
    [CustomEditor(typeof(DetentPrefab))]
    internal sealed class DetentPrefabEditor : UnityEditor.Editor
    {
        public override void OnInspectorGUI()
        {
            DrawDefaultInspector();
            BakeStatus.Draw("Hash At Last Bake", (DetentPrefab)target);
        }
    }
}
