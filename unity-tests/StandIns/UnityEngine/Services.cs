using System;
using System.IO;
using Detent.StandIns;

namespace UnityEngine
{
    public enum LogType
    {
        Error = 0,
        Assert = 1,
        Warning = 2,
        Log = 3,
        Exception = 4,
    }

    public partial class Debug
    {
        public static void Log(object message) => Log(message, null);

        public static void Log(object message, Object context) => Logs.Add(LogType.Log, message, context);

        public static void LogWarning(object message) => LogWarning(message, null);

        public static void LogWarning(object message, Object context) => Logs.Add(LogType.Warning, message, context);

        public static void LogError(object message) => LogError(message, null);

        public static void LogError(object message, Object context) => Logs.Add(LogType.Error, message, context);

        public static void LogException(Exception exception) => LogException(exception, null);

        public static void LogException(Exception exception, Object context) =>
            Logs.Add(LogType.Exception, exception, context);
    }

    public partial class Time
    {
        public static float deltaTime { get; internal set; }

        public static float unscaledDeltaTime { get; internal set; }

        public static float timeScale { get; set; } = 1;

        public static float maximumDeltaTime { get; set; } = 1f / 3;
    }

    public partial class Application
    {
        public static bool isPlaying { get; internal set; }

        public static bool runInBackground { get; set; }

        public static string persistentDataPath => Directory.CreateDirectory(Engine.ScratchFolder).FullName;
    }
}
