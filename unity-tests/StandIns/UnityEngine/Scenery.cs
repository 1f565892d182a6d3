using System;
using System.Linq;
using Detent.StandIns;

namespace UnityEngine
{
    public enum PrimitiveType
    {
        Sphere = 0,
        Capsule = 1,
        Plane = 4,
        Cube = 3,
    }

    public sealed partial class GameObject
    {
        public static GameObject CreatePrimitive(PrimitiveType type)
        {
            var primitive = new GameObject(type.ToString());
            primitive.AddComponent<MeshRenderer>();
            primitive.AddComponent(type switch
            {
                PrimitiveType.Sphere => typeof(SphereCollider),
                PrimitiveType.Capsule => typeof(CapsuleCollider),
                PrimitiveType.Cube => typeof(BoxCollider),
                _ => typeof(MeshCollider),
            });
            return primitive;
        }
    }

    public sealed partial class Camera : Behaviour
    {
        public static Camera main => Engine.AllObjects.SelectMany(it => it.GetComponents<Camera>()).FirstOrDefault();
    }

    public partial struct Color
    {
        public static Color white => new Color(1, 1, 1);

        public static Color red => new Color(1, 0, 0);

        public static Color green => new Color(0, 1, 0);

        public static Color blue => new Color(0, 0, 1);

        public static Color yellow => new Color(1, 235f / 255, 4f / 255);

        public static Color Lerp(Color a, Color b, float t)
        {
            float Mix(float from, float to) => from + ((to - from) * Math.Clamp(t, 0, 1));
            return new Color(Mix(a.r, b.r), Mix(a.g, b.g), Mix(a.b, b.b), Mix(a.a, b.a));
        }
    }

    public partial class GUILayout
    {
        public static void Label(string text, params GUILayoutOption[] options) => Form.Control(text, "");
    }
}
