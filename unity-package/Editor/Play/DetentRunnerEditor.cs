using System;
using Detent.Running;
using UnityEditor;
using UnityEngine;

namespace Detent.Unity.Editor
{
    /// <summary>
    /// In play it shows how the match is going, and lets one restart it, pause it or seek in a replay.
    /// </summary>
    [CustomEditor(typeof(DetentRunner), true)]
    internal sealed class DetentRunnerEditor : UnityEditor.Editor
    {
        private DetentRunner Game => (DetentRunner)target;

        public override bool RequiresConstantRepaint() => EditorApplication.isPlaying;

        public override void OnInspectorGUI()
        {
            DrawDefaultInspector();
            if (!Game.World.IsRunning)
            {
                return;
            }
            Runner runner = Game.World.Runner;
            string problem = runner.Failure?.Message ?? Game.Match?.Desync?.Message;
            EditorGUILayout.HelpBox(problem ?? Describe(), problem == null ? MessageType.Info : MessageType.Error);
            if (Game.Playback is { Failure: null } playback)
            {
                DrawTimeline(playback);
            }
            if (Game.Match?.IsNetworked != true && GUILayout.Button(Game.World.IsPaused ? "Resume" : "Pause"))
            {
                Game.World.IsPaused = !Game.World.IsPaused;
            }
            if (GUILayout.Button("Start With These Settings"))
            {
                // Another match has other controls, and they must not change within one pass of the inspector.
                EditorApplication.delayCall += Game.StartMatch;
            }
        }

        private static void DrawTimeline(ReplayRunner playback)
        {
            ReplayInfo info = playback.Replay.Info;
            int now = (int)playback.ShownWorld.Tick;
            int wanted = EditorGUILayout.IntSlider("Tick", now, (int)info.FirstTick, (int)info.LastTick);
            if (wanted != now)
            {
                playback.Seek((ulong)wanted);
            }
        }

        private string Describe()
        {
            string tick = FormattableString.Invariant($"Tick {Game.World.Simulation.Tick}");
            if (Game.Match == null)
            {
                return Game.Playback == null ? "No match has started." : tick;
            }
            Session session = Game.Match.Session;
            string history = FormattableString.Invariant(
                $"confirmed up to {session.ConfirmedTick}, {session.Statistics.Rollbacks} rollbacks");
            return $"{session.State}. {tick}, {history}. {session.EndMessage}";
        }
    }
}
