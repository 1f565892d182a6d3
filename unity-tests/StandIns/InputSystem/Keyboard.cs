using UnityEngine.InputSystem.Controls;

namespace UnityEngine.InputSystem
{
    public enum Key
    {
        Space = 1,
        A = 15,
        D = 18,
        F = 20,
        S = 33,
        W = 37,
    }

    /// <summary>Only the player's build uses it, which is compiled and not run.</summary>
    public class Keyboard
    {
        public static Keyboard current { get; }

        public KeyControl this[Key key] => new KeyControl();
    }
}

namespace UnityEngine.InputSystem.Controls
{
    public class KeyControl
    {
        public bool isPressed { get; }

        public bool wasPressedThisFrame { get; }
    }
}
