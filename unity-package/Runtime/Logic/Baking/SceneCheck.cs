#nullable enable

using System.Collections;
using System.Globalization;
using System.Text.RegularExpressions;

namespace Detent.Baking
{
    /// <summary>Has the native library judge a scene, and traces what it refuses back to a component.</summary>
    internal static class SceneCheck
    {
        // Such as: bodies[1].colliders[0].shape.radius: must be between 0.001 and 10000, but is -1 (line 6, column 98)
        private static readonly Regex Refusal = new(
            @"\b(?=config\b|[a-z]+\[)(?<step>\.?[a-z_]+|\[[0-9]+\])+: (?<cause>.*?)( \(line [0-9]+, column [0-9]+\))?$",
            RegexOptions.Singleline | RegexOptions.CultureInvariant);

        public static BakedScene WriteAndLoad(JsonObject scene, Origin owner)
        {
            byte[] text = JsonWriter.Write(scene);
            try
            {
                return new BakedScene(text);
            }
            catch (DetentException error)
            {
                Match match = Refusal.Match(error.Message);
                throw match.Success
                    ? Trace(match, scene, owner, error)
                    : new BakeException(owner, error.Message, error);
            }
        }

        private static BakeException Trace(Match refusal, JsonObject scene, Origin origin, DetentException error)
        {
            object? value = scene;
            string place = "";
            foreach (Capture step in refusal.Groups["step"].Captures)
            {
                value = Follow(value, step.Value);
                place += step.Value;
                if (value is JsonObject { Origin: Origin inner })
                {
                    (origin, place) = (inner, "");
                }
            }
            string cause = refusal.Groups["cause"].Value;
            return new BakeException(origin, place.Length == 0 ? cause : $"{place.TrimStart('.')}: {cause}", error);
        }

        private static object? Follow(object? value, string step)
        {
            if (step[0] != '[')
            {
                return (value as JsonObject)?.Find(step.TrimStart('.'));
            }
            int index = int.Parse(step.Trim('[', ']'), CultureInfo.InvariantCulture);
            return value is IList list && index < list.Count ? list[index] : null;
        }
    }
}
