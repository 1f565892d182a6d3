// Types that the package never uses, but whose names it has used too. A file that imports both namespaces cannot tell
// them apart, and would compile without these. check-reference finds the names that belong here.

namespace UnityEngine
{
    public sealed class Event
    {
    }

    public enum EventType { MouseDown = 0 }

    public struct Keyframe
    {
    }

    public struct Pose
    {
    }

    public enum TouchPhase { Began = 0 }
}
