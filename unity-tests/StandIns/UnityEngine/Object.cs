using System;
using Detent.StandIns;

namespace UnityEngine
{
    [Flags]
    public enum HideFlags
    {
        None = 0,
        HideInHierarchy = 1,
        HideInInspector = 2,
        DontSaveInEditor = 4,
        NotEditable = 8,
        DontSaveInBuild = 16,
        DontUnloadUnusedAsset = 32,
        DontSave = 52,
        HideAndDontSave = 61,
    }

    public class MissingReferenceException : SystemException
    {
        public MissingReferenceException(string message)
            : base(message)
        {
        }
    }

    public partial class Object
    {
        private static int s_lastInstanceId;

        [NonSerialized] private readonly int _instanceId = ++s_lastInstanceId;
        private string _name = "";

        public string name
        {
            get => Alive(this) is Component component ? component.gameObject.name : _name;
            set => (Alive(this) is Component component ? component.gameObject : this)._name = value;
        }

        public HideFlags hideFlags { get; set; }

        [field: NonSerialized]
        internal bool IsDestroyed { get; set; }

        // What has been destroyed equals null.
        public static bool operator ==(Object x, Object y) =>
            ReferenceEquals(x, y) || (IsGone(x) && IsGone(y) && (x is null || y is null));

        public static bool operator !=(Object x, Object y) => !(x == y);

        public static implicit operator bool(Object exists) => !IsGone(exists);

        public static T Instantiate<T>(T original)
            where T : Object => Instantiate(original, null);

        public static T Instantiate<T>(T original, Transform parent)
            where T : Object => (T)Cloning.Instantiate(original, parent);

        public static void Destroy(Object obj) => Engine.DestroyLater(obj);

        public static void DestroyImmediate(Object obj) => LifeCycle.Destroy(obj);

        public override bool Equals(object other) => (other is null || other is Object) && this == (Object)other;

        public override int GetHashCode() => _instanceId;

        public override string ToString() => IsDestroyed ? "null" : $"{name} ({GetType().FullName})";

        internal static T Alive<T>(T value)
            where T : Object => value.IsDestroyed
                ? throw new MissingReferenceException(
                    $"The object of type '{value.GetType().Name}' has been destroyed.")
                : value;

        private static bool IsGone(Object value) => value is null || value.IsDestroyed;
    }

    public partial class ScriptableObject : Object
    {
        public static T CreateInstance<T>()
            where T : ScriptableObject => (T)Activator.CreateInstance(typeof(T), nonPublic: true);
    }

    public interface ISerializationCallbackReceiver
    {
        void OnBeforeSerialize();

        void OnAfterDeserialize();
    }
}
