using System.Collections.Generic;

namespace UnityEngine
{
    public enum KeyCode
    {
        Space = 32,
        A = 97,
        D = 100,
        F = 102,
        S = 115,
        W = 119,
    }

    public partial class Input
    {
        internal static HashSet<KeyCode> Held { get; } = new HashSet<KeyCode>();

        /// <summary>The keys that went down since the frame before, which may be up again.</summary>
        internal static HashSet<KeyCode> Pressed { get; } = new HashSet<KeyCode>();

        public static bool GetKey(KeyCode key) => Held.Contains(key);

        public static bool GetKeyDown(KeyCode key) => Pressed.Contains(key);
    }
}
