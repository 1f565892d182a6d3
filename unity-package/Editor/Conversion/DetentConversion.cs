using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace Detent.Unity.Editor
{
    /// <summary>Replaces Unity's own physics components by Detent's, as one step of undo.</summary>
    public static class DetentConversion
    {
        internal const string UndoName = "Convert To Detent";
        private const string SelectionMenu = "Tools/Detent/Convert Selection";
        private const string SceneMenu = "Tools/Detent/Convert Open Scenes";

        /// <summary>
        /// Converts these objects and their children, with the bodies that they belong to or are joined to.
        /// </summary>
        /// <remarks>It logs a warning for whatever it cannot carry over.</remarks>
        /// <returns>The number of components that it added.</returns>
        public static int Convert(IEnumerable<GameObject> roots)
        {
            GameObject[] objects = WithRelatives(roots).Select(transform => transform.gameObject).ToArray();
            (var materials, var pairs) = (new MaterialConversion(), new List<(Component Old, DetentComponent New)>());
            void ConvertEach<T>(IEnumerable<T> components, Func<T, DetentComponent> convert)
                where T : Component => pairs.AddRange(components.Select(old => ((Component)old, convert(old))));
            // An array, so that what this conversion adds is not taken for the work of an earlier one.
            T[] All<T>()
                where T : Component =>
                objects.SelectMany(it => it.GetComponents<T>()).Where(it => !IsConverted(it)).ToArray();

            Undo.IncrementCurrentGroup();
            Undo.SetCurrentGroupName(UndoName);
            // Joints name the new bodies, and need the old ones until they are gone themselves.
            ConvertEach(All<Rigidbody>(), BodyConversion.Convert);
            ConvertEach(
                All<UnityEngine.Collider>().Where(it => it is not WheelCollider),
                it => ColliderConversion.Convert(it, materials));
            // A vehicle is tuned to its body's colliders, so it comes after them.
            pairs.AddRange(WheelConversion.Convert(All<WheelCollider>()));
            ConvertEach(All<UnityEngine.Joint>(), JointConversion.Convert);
            foreach ((Component old, DetentComponent added) in Enumerable.Reverse(pairs))
            {
                Retire(old, added);
            }
            StableIds.RefreshOpen();
            return pairs.Count(pair => pair.New != null);
        }

        internal static void Warn(Component old, string loss) =>
            Debug.LogWarning($"{Baker.Blame(old).Label}: {loss}.", old.gameObject);

        [MenuItem(SelectionMenu, true)]
        private static bool CanConvertSelection() => !EditorApplication.isPlaying && Selection.transforms.Length > 0;

        [MenuItem(SelectionMenu)]
        private static void ConvertSelection() =>
            Report(Convert(Selection.transforms.Select(transform => transform.gameObject)));

        [MenuItem(SceneMenu, true)]
        private static bool CanConvertScenes() => !EditorApplication.isPlaying;

        [MenuItem(SceneMenu)]
        private static void ConvertScenes() =>
            Report(Convert(OpenScenes.All.SelectMany(scene => scene.GetRootGameObjects())));

        private static void Report(int count) => Debug.Log($"Converted {count} components to Detent.");

        // Half of a compound body, or one end of a joint, would be broken in both engines.
        private static List<Transform> WithRelatives(IEnumerable<GameObject> roots)
        {
            var pending = new Queue<GameObject>(roots);
            ILookup<Rigidbody, UnityEngine.Joint> incoming = pending
                .Select(it => it.scene).Where(scene => scene.IsValid()).Distinct()
                .SelectMany(OpenScenes.Find<UnityEngine.Joint>)
                .Where(joint => joint.connectedBody != null)
                .ToLookup(joint => joint.connectedBody);
            (var found, var seen) = (new List<Transform>(), new HashSet<Transform>());
            while (pending.TryDequeue(out GameObject next))
            {
                foreach (Transform transform in next.GetComponentsInChildren<Transform>(true).Where(seen.Add))
                {
                    found.Add(transform);
                    foreach (Component relative in RelativesOf(transform, incoming))
                    {
                        if (relative != null && !seen.Contains(relative.transform))
                        {
                            pending.Enqueue(relative.gameObject);
                        }
                    }
                }
            }
            return found;
        }

        private static IEnumerable<Component> RelativesOf(
            Transform at, ILookup<Rigidbody, UnityEngine.Joint> incoming) =>
            at.GetComponents<UnityEngine.Joint>().Select(joint => joint.connectedBody)
                .Concat<Component>(at.GetComponents<Rigidbody>().SelectMany(body => incoming[body]))
                .Concat(at.GetComponents<UnityEngine.Collider>().Select(_ => at.GetComponentInParent<Rigidbody>(true)));

        /// <summary>What another component requires stays, so a later conversion meets it again.</summary>
        private static bool IsConverted(Component old) => old switch
        {
            Rigidbody => old.TryGetComponent(out DetentBody _),
            CharacterController => old.TryGetComponent(out DetentCharacterController _),
            UnityEngine.Collider { enabled: false } =>
                old.TryGetComponent(out DetentCollider _) && FindNeedy(old) != null,
            UnityEngine.Joint => old.TryGetComponent(out DetentJoint _) && FindNeedy(old) != null,
            _ => false,
        };

        private static void Retire(Component old, DetentComponent added)
        {
            if (added == null)
            {
                Warn(old, "Detent has nothing that it converts to, so it stays");
                return;
            }
            Changes.Keep(added);
            Component needy = FindNeedy(old);
            if (needy == null)
            {
                Undo.DestroyObjectImmediate(old);
                return;
            }
            Warn(old, $"{needy.GetType().Name} requires it, so it stays beside Detent's. Remove both when you can");
            Undo.RecordObject(old, UndoName);
            // It must not move the transform too.
            if (old is Rigidbody body)
            {
                body.isKinematic = true;
            }
            else if (old is UnityEngine.Collider collider)
            {
                collider.enabled = false;
            }
            Changes.Keep(old);
        }

        private static Component FindNeedy(Component old) => old.GetComponents<Component>()
            .FirstOrDefault(other => other != null && other != old && Needs(other, old.GetType()));

        private static bool Needs(Component component, Type type) =>
            Attribute.GetCustomAttributes(component.GetType(), typeof(RequireComponent), true)
            .Cast<RequireComponent>()
            .SelectMany(required => new[] { required.m_Type0, required.m_Type1, required.m_Type2 })
            .Any(required => required != null && required.IsAssignableFrom(type));
    }
}
