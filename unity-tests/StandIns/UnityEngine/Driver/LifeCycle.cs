using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityEngine;
using Object = UnityEngine.Object;

namespace Detent.StandIns
{
    /// <summary>Sends scripts their messages in Unity's order. What one throws is logged, and the rest go on.</summary>
    internal static class LifeCycle
    {
        private const BindingFlags Declared =
            BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly;

        private static readonly Dictionary<Type, Dictionary<string, (MethodInfo, object[])>> s_messages = new();

        /// <summary>In their order of execution.</summary>
        public static List<MonoBehaviour> Enabled { get; } = new List<MonoBehaviour>();

        public static void Added(Component component)
        {
            if (!Application.isPlaying && component is MonoBehaviour script)
            {
                Call(script, "Reset");
                Call(script, "OnValidate");
            }
            Refresh(component as MonoBehaviour);
        }

        public static void Refresh(GameObject root) => Refresh(root.Family());

        public static void Refresh(IEnumerable<GameObject> objects) =>
            objects.SelectMany(
                it => it.GetComponents<MonoBehaviour>()).OrderBy(ScriptState.OrderOf).ToList().ForEach(Refresh);

        /// <summary>
        /// Wakes, enables or disables a script, as its state asks. Awake comes to a disabled script too.
        /// </summary>
        public static void Refresh(MonoBehaviour script)
        {
            if (script == null || !(Application.isPlaying || script.GetType().IsDefined(typeof(ExecuteAlways))))
            {
                return;
            }
            if (script.State is null && script.gameObject.activeInHierarchy)
            {
                script.State = new ScriptState(script);
                Call(script, "Awake");
            }
            if (script == null || !script.isActiveAndEnabled)
            {
                Disable(script);
            }
            else if (!script.State.IsEnabled)
            {
                script.State.IsEnabled = true;
                Enabled.Insert(Enabled.FindLastIndex(other => other.State.Order <= script.State.Order) + 1, script);
                Call(script, "OnEnable");
            }
        }

        public static void Disable(MonoBehaviour script)
        {
            if (script.State is { IsEnabled: true })
            {
                script.State.IsEnabled = false;
                Enabled.Remove(script);
                Call(script, "OnDisable");
            }
        }

        /// <summary>Ends the life of a script. One that never woke hears nothing.</summary>
        public static void Retire(MonoBehaviour script)
        {
            Disable(script);
            if (script.State is not null)
            {
                Call(script, "OnDestroy");
                script.State = null;
            }
        }

        public static void Destroy(Object doomed)
        {
            if (doomed == null)
            {
                return;
            }
            List<GameObject> objects = (doomed as GameObject)?.Family().ToList() ?? new List<GameObject>();
            List<Object> parts =
                objects.SelectMany(it => it.Components).Concat<Object>(objects).Append(doomed).ToList();
            List<MonoBehaviour> scripts = parts.OfType<MonoBehaviour>().ToList();
            scripts.ForEach(Disable);
            scripts.ForEach(Retire);
            (doomed as GameObject)?.transform.Link(null, null);
            (doomed as Component)?.Owner.Components.Remove((Component)doomed);
            parts.ForEach(part => part.IsDestroyed = true);
        }

        /// <summary>
        /// Disabled scripts hear it too, but none on an inactive object. Tells whether any has the method.
        /// </summary>
        public static bool Send(GameObject target, string message, object argument)
        {
            bool wasHeard = false;
            for (int index = 0; target != null && target.activeInHierarchy && index < target.Components.Count; index++)
            {
                wasHeard |= target.Components[index] is MonoBehaviour script && Call(script, message, argument);
            }
            return wasHeard;
        }

        public static bool Call(Object script, string message, object argument = null)
        {
            (MethodInfo method, object[] arguments) = Look(script.GetType(), message);
            try
            {
                Array.Fill(arguments, argument);
                method?.Invoke(script, arguments);
            }
            catch (TargetInvocationException failure)
            {
                Debug.LogException(failure.InnerException, script);
            }
            return method is not null;
        }

        /// <summary>The most derived method of a name, whatever its access. It hides those of base classes.</summary>
        public static MethodInfo Find(Type type, string message) =>
            type is null ? null : type.GetMethod(message, Declared) ?? Find(type.BaseType, message);

        private static (MethodInfo Method, object[] Arguments) Look(Type type, string message)
        {
            if (!s_messages.TryGetValue(type, out var messages))
            {
                s_messages[type] = messages = new();
            }
            if (!messages.TryGetValue(message, out var found))
            {
                MethodInfo method = Find(type, message);
                messages[message] = found = (method, new object[method?.GetParameters().Length ?? 0]);
            }
            return found;
        }
    }
}
