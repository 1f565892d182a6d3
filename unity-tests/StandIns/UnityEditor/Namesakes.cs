// As UnityEngine/Namesakes.cs, for the editor's namespaces.

namespace UnityEditor
{
    public enum BodyPart { None = -1 }
}

namespace UnityEditor.SceneManagement
{
    public abstract class Stage : UnityEngine.ScriptableObject
    {
    }
}
