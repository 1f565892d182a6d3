using System;
using System.Collections.Generic;
using Detent.StandIns;
using UnityEngine;
using Object = UnityEngine.Object;

namespace UnityEditor
{
    public enum PlayModeStateChange { EnteredEditMode, ExitingEditMode, EnteredPlayMode, ExitingPlayMode }

    public sealed partial class EditorApplication
    {
        public static CallbackFunction delayCall;

        public delegate void CallbackFunction();

        public static event Action hierarchyChanged;

        public static event Action<PlayModeStateChange> playModeStateChanged;

        public static bool isPlaying { get => Application.isPlaying; set => Engine.WillPlay = value; }

        internal static void RaiseHierarchyChanged() => hierarchyChanged?.Invoke();

        internal static void Raise(PlayModeStateChange change) => playModeStateChanged?.Invoke(change);
    }

    public partial class EditorUtility
    {
        /// <summary>How often each object has changed since it was saved.</summary>
        internal static Dictionary<Object, int> Edits { get; } = new();

        /// <summary>What the user picks in the next dialog. Nothing cancels it.</summary>
        internal static string PickedPath { get; set; } = "";

        public static void SetDirty(Object target) => Edits[Object.Alive(target)] = GetDirtyCount(target) + 1;

        public static int GetDirtyCount(Object target) => Edits.GetValueOrDefault(target);

        public static string SaveFilePanel(string title, string directory, string defaultName, string extension) =>
            PickedPath;
    }

    public class SessionState
    {
        internal static Dictionary<string, bool> Values { get; } = new();

        public static bool GetBool(string key, bool defaultValue) => Values.GetValueOrDefault(key, defaultValue);

        public static void SetBool(string key, bool value) => Values[key] = value;
    }

    public sealed partial class Selection
    {
        public static Action selectionChanged;

        public static Transform[] transforms { get; internal set; } = Array.Empty<Transform>();
    }

    public class MeshUtility
    {
        public static Mesh.MeshDataArray AcquireReadOnlyMeshData(Mesh mesh) => new(mesh);
    }
}
