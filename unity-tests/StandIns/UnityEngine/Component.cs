using System;
using Detent.StandIns;

namespace UnityEngine
{
    public partial class Component : Object
    {
        public GameObject gameObject => Alive(this).Owner;

        public Transform transform => gameObject.transform;

        internal GameObject Owner { get; set; }

        public T GetComponent<T>() => gameObject.GetComponent<T>();

        public bool TryGetComponent<T>(out T component) => gameObject.TryGetComponent(out component);

        public T[] GetComponents<T>() => gameObject.GetComponents<T>();

        public T GetComponentInChildren<T>() => gameObject.GetComponentInChildren<T>();

        public T GetComponentInChildren<T>(bool includeInactive) =>
            gameObject.GetComponentInChildren<T>(includeInactive);

        public T[] GetComponentsInChildren<T>() => gameObject.GetComponentsInChildren<T>();

        public T[] GetComponentsInChildren<T>(bool includeInactive) =>
            gameObject.GetComponentsInChildren<T>(includeInactive);

        public T GetComponentInParent<T>() => gameObject.GetComponentInParent<T>();

        public T GetComponentInParent<T>(bool includeInactive) => gameObject.GetComponentInParent<T>(includeInactive);
    }

    public partial class Behaviour : Component
    {
        private bool _enabled = true;

        public bool enabled
        {
            get => Alive(this)._enabled;
            set
            {
                Alive(this)._enabled = value;
                LifeCycle.Refresh(this as MonoBehaviour);
            }
        }

        public bool isActiveAndEnabled => enabled && gameObject.activeInHierarchy;
    }

    public partial class MonoBehaviour : Behaviour
    {
        [field: NonSerialized]
        internal ScriptState State { get; set; }
    }
}
