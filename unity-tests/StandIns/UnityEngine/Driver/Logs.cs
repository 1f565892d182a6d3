using System;
using System.Collections.Generic;
using UnityEngine;
using Object = UnityEngine.Object;

namespace Detent.StandIns
{
    /// <summary>The console. As under Unity's test runner, an error that no test takes fails the test.</summary>
    internal static class Logs
    {
        public static List<(LogType Type, string Text, Object Context)> Entries { get; } = new();

        public static void Add(LogType type, object message, Object context) =>
            Entries.Add((type, message?.ToString() ?? "Null", context));

        /// <summary>Removes and returns the first entry that holds some text.</summary>
        public static (LogType Type, string Text, Object Context) Take(string part)
        {
            int index = Entries.FindIndex(entry => entry.Text.Contains(part, StringComparison.Ordinal));
            if (index < 0)
            {
                throw new InvalidOperationException($"expected \"{part}\" in the log: {string.Join("\n", Entries)}");
            }
            var found = Entries[index];
            Entries.RemoveAt(index);
            return found;
        }

        public static void CheckForErrors()
        {
            var errors = Entries.FindAll(entry => entry.Type is not (LogType.Log or LogType.Warning));
            if (errors.Count > 0)
            {
                throw new InvalidOperationException(
                    $"{errors.Count} unexpected errors in the log, first: {errors[0].Text}");
            }
        }
    }
}
