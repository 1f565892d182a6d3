using System.Collections.Generic;

namespace UnityEngine
{
    public partial struct Rect
    {
        public Rect(float x, float y, float width, float height) =>
            (this.x, this.y, this.width, this.height) = (x, y, width, height);

        public float x { get; set; }
        public float y { get; set; }
        public float width { get; set; }
        public float height { get; set; }
    }

    public partial class GUIContent
    {
        public GUIContent(string text)
            : this(text, "")
        {
        }

        public GUIContent(string text, string tooltip) => (this.text, this.tooltip) = (text, tooltip);

        public string text { get; set; }
        public string tooltip { get; set; }
    }

    public sealed class GUILayoutOption
    {
    }

    public partial class GUILayout
    {
        public static bool Button(string text, params GUILayoutOption[] options) =>
            Detent.StandIns.Form.Control(text, "") != null;
    }
}

namespace Detent.StandIns
{
    /// <summary>What the controls of one pass of a GUI show, and what the user does to them.</summary>
    internal static class Form
    {
        /// <summary>By label. One within a labelled row is "Row/Label".</summary>
        public static Dictionary<string, string> Shown { get; } = new();

        public static (string Label, string Text) Input { get; set; }

        public static string Row { get; set; } = "";

        public static bool IsEnabled { get; set; } = true;

        public static bool IsChanged { get; set; }

        /// <summary>Shows a control, and gives what the user entered in it, or null.</summary>
        public static string Control(string label, string text)
        {
            Shown[Row + label] = text;
            bool isUsed = IsEnabled && Input.Label == Row + label;
            IsChanged |= isUsed;
            return isUsed ? Input.Text : null;
        }
    }
}
