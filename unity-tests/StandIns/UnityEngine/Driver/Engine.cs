using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using UnityEngine;
using UnityEngine.SceneManagement;
using Object = UnityEngine.Object;

namespace Detent.StandIns
{
    internal sealed class SceneData
    {
        public string Name { get; set; }

        public string Path { get; set; } = "";

        public List<GameObject> Roots { get; } = new List<GameObject>();
    }

    /// <summary>Moments at which the editor's stand-ins act.</summary>
    internal enum Moment
    {
        Reset,
        ExitingEditMode,
        BeforeReload,
        AfterReload,
        LoadingScenesForPlay,
        EnteredPlayMode,
        ExitingPlayMode,
        EnteredEditMode,
    }

    /// <summary>What a test drives in place of the editor. It starts in edit mode, with one empty scene.</summary>
    internal static class Engine
    {
        private static readonly List<Object> s_doomed = new List<Object>();
        private static readonly List<MonoBehaviour> s_frame = new List<MonoBehaviour>();
        private static SavedScenes s_edited;

        public static event Action<Moment> Reached;

        public static string ScratchFolder { get; } =
            Path.Combine(Path.GetTempPath(), $"detent-unity-{Guid.NewGuid()}");

        public static List<SceneData> Scenes { get; } = new List<SceneData>();

        public static SceneData ActiveScene { get; set; }

        /// <summary>A handler of <see cref="Moment.ExitingEditMode"/> clears it to stay in edit mode.</summary>
        public static bool WillPlay { get; set; }

        public static IEnumerable<GameObject> AllObjects =>
            Scenes.SelectMany(it => it.Roots).SelectMany(it => it.Family());

        public static void Reset()
        {
            Scenes.ToList().ForEach(Unload);
            s_doomed.Clear();
            (Application.isPlaying, Application.runInBackground, WillPlay, Time.timeScale) = (false, false, false, 1);
            ActiveScene = AddScene("Untitled").Data;
            Logs.Entries.Clear();
            Input.Held.Clear();
            if (Directory.Exists(ScratchFolder))
            {
                Directory.Delete(ScratchFolder, recursive: true);
            }
            Reached?.Invoke(Moment.Reset);
        }

        public static Scene AddScene(string name)
        {
            Scenes.Add(new SceneData { Name = name });
            return new Scene(Scenes[^1]);
        }

        public static void Unload(SceneData scene)
        {
            while (scene.Roots.Count > 0)
            {
                LifeCycle.Destroy(scene.Roots[0]);
            }
            Scenes.Remove(scene);
        }

        /// <summary>Takes a root out of its scene, as a prefab's asset is in none.</summary>
        public static GameObject MakeAsset(GameObject root)
        {
            root.MoveTo(null);
            return root;
        }

        /// <summary>
        /// Scripts keep only what is serialised. A test's references to them stay good, unlike in Unity.
        /// </summary>
        public static void EnterPlayMode(bool reloadDomain = true)
        {
            WillPlay = true;
            Reached?.Invoke(Moment.ExitingEditMode);
            if (!WillPlay)
            {
                return;
            }
            s_edited = new SavedScenes();
            Reload(reloadDomain);
            Application.isPlaying = true;
            Reached?.Invoke(Moment.LoadingScenesForPlay);
            LifeCycle.Refresh(AllObjects);
            Reached?.Invoke(Moment.EnteredPlayMode);
        }

        /// <summary>Destroys everything, and brings the scenes back as they were before play.</summary>
        public static void ExitPlayMode()
        {
            WillPlay = false;
            Reached?.Invoke(Moment.ExitingPlayMode);
            Scenes.ToList().ForEach(Unload);
            s_doomed.Clear();
            (Application.isPlaying, Time.timeScale) = (false, 1);
            s_edited.Restore();
            LifeCycle.Refresh(AllObjects);
            Reached?.Invoke(Moment.EnteredEditMode);
        }

        /// <summary>
        /// What recompiling does, in play mode too: OnDisable and OnEnable, but neither Awake nor Start.
        /// </summary>
        public static void ReloadDomain()
        {
            Reached?.Invoke(Moment.BeforeReload);
            foreach (MonoBehaviour script in AllScripts())
            {
                LifeCycle.Disable(script);
            }
            AllScripts().ForEach(script => Serialization.Forget(script, keepsPrivateFields: true));
            LifeCycle.Refresh(AllObjects);
            Reached?.Invoke(Moment.AfterReload);
        }

        public static void Frames(int count, float seconds = 1f / 60)
        {
            for (int frame = 0; frame < count; frame++)
            {
                Frame(seconds);
            }
        }

        /// <summary>It allocates nothing itself, so that tests can count what the package does.</summary>
        public static void Frame(float seconds = 1f / 60)
        {
            Time.unscaledDeltaTime = seconds;
            Time.deltaTime = Math.Min(seconds, Time.maximumDeltaTime) * Time.timeScale;
            ForEachEnabled(script => script.State.Start());
            ForEachEnabled(script => script.State.Update());
            ForEachEnabled(script => script.State.Start());
            ForEachEnabled(script => script.State.LateUpdate());
            for (int index = 0; index < s_doomed.Count; index++)
            {
                LifeCycle.Destroy(s_doomed[index]);
            }
            Input.Pressed.Clear();
            s_doomed.Clear();
        }

        /// <summary>Sends a message such as OnGUI or OnDrawGizmos to each enabled script.</summary>
        public static void Broadcast(string message) => ForEachEnabled(script => LifeCycle.Call(script, message));

        public static void DestroyLater(Object doomed)
        {
            if (Application.isPlaying)
            {
                s_doomed.Add(doomed);
            }
            else
            {
                Debug.LogError("Destroy may not be called from edit mode! Use DestroyImmediate instead.");
            }
        }

        private static List<MonoBehaviour> AllScripts() =>
            AllObjects.SelectMany(it => it.GetComponents<MonoBehaviour>()).ToList();

        private static void Reload(bool reloadDomain)
        {
            AllScripts().ForEach(LifeCycle.Retire);
            if (reloadDomain)
            {
                Reached?.Invoke(Moment.BeforeReload);
                Reached?.Invoke(Moment.AfterReload);
            }
            AllScripts().ForEach(script => Serialization.Forget(script, keepsPrivateFields: false));
        }

        private static void ForEachEnabled(Action<MonoBehaviour> call)
        {
            s_frame.Clear();
            foreach (MonoBehaviour script in LifeCycle.Enabled)
            {
                s_frame.Add(script);
            }
            foreach (MonoBehaviour script in s_frame)
            {
                if (script.State.IsEnabled)
                {
                    call(script);
                }
            }
        }
    }
}
