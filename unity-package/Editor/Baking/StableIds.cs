using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEditor.SceneManagement;

namespace Detent.Unity.Editor
{
    /// <summary>Keeps each component's id its own.</summary>
    /// <remarks>
    /// Unity copies an id with its component: by duplicating, by placing a prefab, by pasting values, and by applying
    /// or reverting overrides. Remembering who owned an id tells the original from the copy, and undoes the
    /// overwriting.
    /// </remarks>
    internal static class StableIds
    {
        private static readonly Dictionary<DetentComponent, ulong> Owners = new();

        /// <summary>Covers the open levels, and the prefab that is being edited.</summary>
        public static void RefreshOpen()
        {
            if (EditorApplication.isPlaying)
            {
                return;
            }
            foreach (IBakeable level in OpenScenes.Worlds)
            {
                Refresh(level.Components());
            }
            if (PrefabStageUtility.GetCurrentPrefabStage() is PrefabStage stage)
            {
                Refresh(stage.prefabContentsRoot.GetComponentsInChildren<DetentComponent>(true));
            }
        }

        /// <summary>Covers one level or prefab, and says whether an id changed.</summary>
        public static bool Refresh(IReadOnlyList<DetentComponent> components)
        {
            List<DetentComponent> changed = ComponentIds.Assign(components, OwnedBy);
            changed.ForEach(Changes.Keep);
            foreach (DetentComponent component in components)
            {
                Owners[component] = component.Id;
                // "Apply All" would write this instance's id into its prefab.
                DetentComponent source = PrefabUtility.GetCorrespondingObjectFromSource(component);
                if (source != null && source.Id != 0)
                {
                    Owners.TryAdd(source, source.Id);
                }
            }
            return changed.Count > 0;
        }

        public static bool IsOverwritten(DetentComponent component) =>
            Owners.TryGetValue(component, out ulong id) && id != component.Id;

        /// <summary>Forgets what is gone. Until its scene closes, undo could bring it back.</summary>
        public static void ForgetDestroyed() =>
            Owners.Keys.Where(component => component == null).ToList().ForEach(component => Owners.Remove(component));

        private static ulong OwnedBy(DetentComponent component) => Owners.TryGetValue(component, out ulong id) ? id : 0;
    }
}
