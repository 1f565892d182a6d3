using System;
using System.Collections.Generic;
using System.Linq;
using Detent.Baking;
using Detent.Running;
using UnityEngine;

namespace Detent.Unity
{
    /// <summary>One bake of a level or a prefab. It answers the components' questions about the hierarchy.</summary>
    internal sealed class Baker
    {
        private readonly Transform owner;
        private readonly Transform prefabRoot;
        private readonly Dictionary<DetentComponent, Origin> included = new();
        private readonly Dictionary<Transform, Frame> frames = new();
        private readonly Func<DetentComponent, ulong> idOf;

        /// <param name="owner">Is blamed for what is no component's fault.</param>
        /// <param name="config">A level's settings.</param>
        /// <param name="prefabRoot">Its position and rotation are the scene's origin. Null for a level.</param>
        /// <param name="idOf">Gives each component's id, if not its own.</param>
        public Baker(Component owner, JsonObject config, Transform prefabRoot, Func<DetentComponent, ulong> idOf = null)
        {
            LibraryCheck.Run();
            Scene = new SceneBuilder(Blame(owner), config);
            (this.owner, this.prefabRoot) = (owner.transform, prefabRoot);
            this.idOf = idOf ?? (component => component.Id);
        }

        /// <summary>
        /// Gives a mesh's vertices and indices. The editor has a way that works on any mesh, even in play mode.
        /// </summary>
        public static Func<Mesh, (Vector3[] Vertices, int[] Indices)> ReadMesh { get; set; } = mesh => mesh.isReadable
            ? (mesh.vertices, mesh.triangles)
            : throw new FormatException($"the mesh \"{mesh.name}\" is not readable");

        public SceneBuilder Scene { get; }

        public static Origin Blame(Component component, ulong id = 0) =>
            new(id, component.name, $"{component.GetType().Name} on \"{PathOf(component.transform)}\"", component);

        /// <summary>Runs a step of a bake, and blames a component for the bad values that it finds.</summary>
        public static T Blaming<T>(Component component, Func<T> step)
        {
            try
            {
                return step();
            }
            catch (Exception error) when (error is FormatException or ArithmeticException or DetentException)
            {
                throw new BakeException(Blame(component), error.Message, error);
            }
        }

        /// <exception cref="BakeException">A component is at fault.</exception>
        public BakedScene Bake(IEnumerable<DetentComponent> components)
        {
            DetentComponent[] chosen = components.Where(IsBaked).OrderBy(idOf).ToArray();
            foreach (DetentComponent component in chosen)
            {
                included.Add(component, Blame(component, idOf(component)));
            }
            foreach (DetentComponent component in chosen)
            {
                Blaming(component, () =>
                {
                    component.Describe(this);
                    return component;
                });
            }
            return Scene.Build();
        }

        public bool Includes(DetentComponent component) => included.ContainsKey(component);

        public Origin OriginOf(DetentComponent component) => included[component];

        /// <summary>
        /// The id of what a component refers to. One from another level could have the id of one of ours.
        /// </summary>
        public ulong IdOf(DetentComponent referred) => included.TryGetValue(referred, out Origin origin)
            ? origin.Id
            : throw new FormatException(
                $"it refers to \"{PathOf(referred.transform)}\", which is inactive, disabled, " +
                "or outside this level or prefab");

        public Frame FrameOf(Transform transform)
        {
            if (!frames.TryGetValue(transform, out Frame frame))
            {
                frames[transform] = frame = transform == prefabRoot
                    ? Frame.Identity.Child(Vec3.Zero, Quat.Identity,
                        Authored.Vector(transform.parent == null ? transform.localScale : transform.lossyScale))
                    : Authored.Child(transform.parent == null ? Frame.Identity : FrameOf(transform.parent), transform);
            }
            return frame;
        }

        /// <summary>The nearest baked component of a kind, on a transform or above it.</summary>
        public T Above<T>(Transform start, Func<T, bool> suits = null)
            where T : DetentComponent
        {
            for (Transform at = start; at != null; at = at.parent)
            {
                if (at.GetComponents<T>().FirstOrDefault(it => Includes(it) && (suits?.Invoke(it) ?? true)) is T found)
                {
                    return found;
                }
            }
            return null;
        }

        private static string PathOf(Transform transform) =>
            transform.parent == null ? transform.name : $"{PathOf(transform.parent)}/{transform.name}";

        // The owner will be active when its bake is used, even if it is not now. A build strips what is tagged
        // EditorOnly.
        private bool IsBaked(DetentComponent component)
        {
            for (Transform at = component.transform; at != null && !owner.IsChildOf(at); at = at.parent)
            {
                if (!at.gameObject.activeSelf || at.gameObject.CompareTag("EditorOnly"))
                {
                    return false;
                }
            }
            return component.enabled || component.IsBakedWhileDisabled;
        }
    }
}
