using UnityEngine;

namespace Detent.Samples
{
    /// <summary>Shows the scores, and how the match is going.</summary>
    [RequireComponent(typeof(Arena))]
    public sealed class ArenaScoreboard : MonoBehaviour
    {
        private void OnGUI()
        {
            Arena arena = GetComponent<Arena>();
            if (!arena.World.IsRunning)
            {
                return;
            }
            ArenaState state = arena.State;
            Session session = arena.Match?.Session;
            GUILayout.Label("WASD moves, Space jumps, F throws.");
            GUILayout.Label(
                $"Red {state[0].Score}, blue {state[1].Score}, green {state[2].Score}, yellow {state[3].Score}");
            if (session != null)
            {
                GUILayout.Label($"{session.State}, {session.Statistics.Rollbacks} rollbacks. {session.EndMessage}");
            }
        }
    }
}
