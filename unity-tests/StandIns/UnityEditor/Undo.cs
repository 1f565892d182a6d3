using System;
using System.Collections.Generic;
using System.Linq;
using Detent.StandIns;
using UnityEngine;
using Object = UnityEngine.Object;

namespace UnityEditor
{
    /// <summary>It can undo the latest group.</summary>
    public partial class Undo
    {
        private static readonly Stack<Action> s_steps = new();

        public static void IncrementCurrentGroup() => s_steps.Clear();

        public static void SetCurrentGroupName(string name)
        {
        }

        public static T AddComponent<T>(GameObject gameObject)
            where T : Component
        {
            T component = gameObject.AddComponent<T>();
            RegisterCreatedObjectUndo(component, "Add Component");
            return component;
        }

        public static void RegisterCreatedObjectUndo(Object objectToUndo, string name) =>
            s_steps.Push(() => Object.DestroyImmediate(objectToUndo));

        public static void RecordObject(Object objectToUndo, string name)
        {
            var before = Serialization.Save(objectToUndo);
            s_steps.Push(() => Serialization.Load(objectToUndo, before));
        }

        public static void DestroyObjectImmediate(Object objectToUndo)
        {
            var doomed = (Component)objectToUndo;
            if (doomed.Owner.Components.Find(other => Requires(other, doomed)) is Component needy)
            {
                Debug.LogError($"Can't remove {doomed.GetType().Name} because {needy.GetType().Name} depends on it");
                return;
            }
            Object.DestroyImmediate(doomed);
            s_steps.Push(() =>
            {
                doomed.IsDestroyed = false;
                doomed.Owner.Components.Add(doomed);
            });
        }

        public static void PerformUndo()
        {
            while (s_steps.TryPop(out Action step))
            {
                step();
            }
        }

        private static bool Requires(Component component, Component other) =>
            component.GetType().GetCustomAttributes(true).OfType<RequireComponent>()
                .Any(required => required.m_Type0.IsInstanceOfType(other));
    }
}
