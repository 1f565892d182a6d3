using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;
using UnityEditor;
using UnityEditor.Build;
using UnityEditor.Build.Reporting;
using UnityEditor.SceneManagement;
using UnityEngine;
using UnityEngine.SceneManagement;
using Object = UnityEngine.Object;

namespace Detent.StandIns
{
    /// <summary>
    /// What a test does in place of the editor's user. It finds editor scripts by their attributes, as Unity does.
    /// </summary>
    internal static class EditorDriver
    {
        private const BindingFlags Static = BindingFlags.Static | BindingFlags.Public | BindingFlags.NonPublic;

        private static readonly Type[] s_types = Directory.GetFiles(AppContext.BaseDirectory, "Detent.*Editor.dll")
            .SelectMany(path => Assembly.LoadFrom(path).GetTypes()).ToArray();

        /// <summary>The assets that have been saved since the last <see cref="Idle"/>.</summary>
        public static List<string> Imported { get; } = new();

        /// <summary>
        /// Lets the editor's scripts hear what happens until the test ends. Without them, it is as in a player.
        /// </summary>
        public static void Start()
        {
            Engine.Reached -= OnMoment;
            Engine.Reached += OnMoment;
            s_types.Where(type => type.IsDefined(typeof(InitializeOnLoadAttribute))).ToList()
                .ForEach(type => RuntimeHelpers.RunClassConstructor(type.TypeHandle));
        }

        /// <summary>Lets the editor catch up with what the user did. It throws if that never ends.</summary>
        public static void Idle()
        {
            EditorApplication.RaiseHierarchyChanged();
            for (int round = 0; Imported.Count > 0 || EditorApplication.delayCall != null; round++)
            {
                object[] paths =
                {
                    round < 10 ? Imported.ToArray() : throw new InvalidOperationException("Imports go on for ever."),
                    null,
                    null,
                    null,
                };
                Imported.Clear();
                s_types.Where(typeof(AssetPostprocessor).IsAssignableFrom).ToList()
                    .ForEach(type => Call(type.GetMethod("OnPostprocessAllAssets", Static), paths));
                EditorApplication.CallbackFunction delayed = EditorApplication.delayCall;
                EditorApplication.delayCall = null;
                delayed?.Invoke();
            }
        }

        public static GameObject Duplicate(GameObject original) => (GameObject)PrefabLinks.Copy(original)[original];

        public static void Build()
        {
            var report = new BuildReport();
            Create<IPreprocessBuildWithReport>().ForEach(it => it.OnPreprocessBuild(report));
            Engine.Scenes.ForEach(scene => ProcessScene(new Scene(scene), report));
        }

        public static void ProcessScene(Scene scene, BuildReport report = null) =>
            Create<IProcessSceneWithReport>().ForEach(it => it.OnProcessScene(scene, report));

        /// <summary>Chooses a menu's item, and says whether it was enabled.</summary>
        public static bool Choose(string path, Object context = null)
        {
            object Run(bool validates) => Marked<MenuItem>(item => item.menuItem == path && item.validate == validates)
                .Select(method => Call(method, method.GetParameters().Select(_ => new MenuCommand(context))
                .ToArray<object>()) ?? true).SingleOrDefault();

            return Run(validates: true) is not false && (bool)Run(validates: false);
        }

        /// <summary>
        /// Draws an object's inspector, in which the user may use one control. Gives what it showed, by label.
        /// </summary>
        public static Dictionary<string, string> Inspect(Object target, string label = null, string typed = "")
        {
            Type custom = s_types.FirstOrDefault(
                type => type.GetCustomAttribute<CustomEditor>()?.Suits(target.GetType()) == true);
            var editor = (Editor)Activator.CreateInstance(custom ?? typeof(Editor));
            Form.Shown.Clear();
            (editor.target, Form.Input, Form.IsChanged) = (target, (label, typed), false);
            editor.OnInspectorGUI();
            Form.Input = default;
            return label == null || Form.Shown.ContainsKey(label)
                ? new(Form.Shown)
                : throw new ArgumentException($"No control is labelled {label}.");
        }

        /// <summary>Selects an object, and gives the lines that its gizmos draw.</summary>
        public static List<(Vector3 From, Vector3 To, Color Color)> DrawGizmos(GameObject selected)
        {
            Gizmos.Lines.Clear();
            foreach (Component component in selected.GetComponentsInChildren<Component>())
            {
                GizmoType type =
                    GizmoType.InSelectionHierarchy | (component.gameObject == selected ? GizmoType.Selected : 0);
                Marked<DrawGizmo>(gizmo => (gizmo.drawOptions & type) != 0)
                    .Where(method => method.GetParameters()[0].ParameterType.IsInstanceOfType(component))
                    .ToList().ForEach(method => Call(method, component, type));
            }
            return Gizmos.Lines.ToList();
        }

        public static PropertyDrawer DrawerOf(FieldInfo field) => s_types
            .Where(type => type.GetCustomAttributes<CustomPropertyDrawer>()
            .Any(it => it.Drawn == field.FieldType || field.GetCustomAttributes().Any(it.Drawn.IsInstanceOfType)))
            .Select(type => (PropertyDrawer)Activator.CreateInstance(type)).FirstOrDefault();

        private static object Call(MethodInfo method, params object[] arguments) =>
            method.Invoke(null, BindingFlags.DoNotWrapExceptions, null, arguments, null);

        private static List<T> Create<T>() =>
            s_types.Where(typeof(T).IsAssignableFrom).Select(type => (T)Activator.CreateInstance(type)).ToList();

        private static IEnumerable<MethodInfo> Marked<T>(Func<T, bool> suits)
            where T : Attribute => s_types.SelectMany(type => type.GetMethods(Static))
                .Where(method => method.GetCustomAttributes<T>().Any(suits));

        private static void OnMoment(Moment moment)
        {
            if (Enum.TryParse(moment.ToString(), out PlayModeStateChange change))
            {
                EditorApplication.Raise(change);
            }
            else if (moment == Moment.LoadingScenesForPlay)
            {
                Engine.Scenes.ForEach(scene => ProcessScene(new Scene(scene)));
            }
            else if (moment == Moment.Reset)
            {
                CloseProject();
            }
        }

        private static void CloseProject()
        {
            Engine.Reached -= OnMoment;
            (PrefabStage.Current, EditorApplication.delayCall, Selection.transforms) =
                (null, null, Array.Empty<Transform>());
            Imported.Clear();
            PrefabLinks.Clear();
            AssetDatabase.Assets.Clear();
            EditorUtility.Edits.Clear();
            SessionState.Values.Clear();
            Undo.IncrementCurrentGroup();
            EditorSceneManager.RaiseClosed();
            Selection.selectionChanged?.Invoke();
        }
    }
}
