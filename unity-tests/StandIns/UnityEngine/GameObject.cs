using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using Detent.StandIns;
using UnityEngine.SceneManagement;

namespace UnityEngine
{
    public enum SendMessageOptions
    {
        RequireReceiver = 0,
        DontRequireReceiver = 1,
    }

    public sealed partial class GameObject : Object
    {
        private Transform _transform;

        public GameObject()
            : this("New Game Object")
        {
        }

        public GameObject(string name)
        {
            this.name = name;
            _transform = (Transform)Attach(typeof(Transform));
            MoveTo(Engine.ActiveScene);
        }

        public Transform transform => Alive(this)._transform;

        public int layer { get; set; }

        public bool activeSelf { get; private set; } = true;

        public bool activeInHierarchy =>
            activeSelf && (transform.parent is null ? Home is not null : transform.parent.gameObject.activeInHierarchy);

        public Scene scene => new Scene(transform.root.gameObject.Home);

        internal List<Component> Components { get; private set; } = new List<Component>();

        /// <summary>The scene that has it as a root. A child has none, and nor has an asset.</summary>
        internal SceneData Home { get; private set; }

        public void SetActive(bool value)
        {
            Alive(this).activeSelf = value;
            LifeCycle.Refresh(this);
        }

        public T AddComponent<T>()
            where T : Component => (T)AddComponent(typeof(T));

        public Component AddComponent(Type componentType)
        {
            foreach (RequireComponent required in componentType.GetCustomAttributes<RequireComponent>())
            {
                _ = GetComponent(required.m_Type0) ?? AddComponent(required.m_Type0);
            }
            Component component = Alive(this).Attach(componentType);
            LifeCycle.Added(component);
            return component;
        }

        public Component GetComponent(Type type) => Alive(this).Components.Find(type.IsInstanceOfType);

        public T GetComponent<T>() => TryGetComponent(out T component) ? component : default;

        public bool TryGetComponent<T>(out T component)
        {
            foreach (Component candidate in Alive(this).Components)
            {
                if (candidate is T found)
                {
                    component = found;
                    return true;
                }
            }
            component = default;
            return false;
        }

        public T[] GetComponents<T>() => Alive(this).Components.OfType<T>().ToArray();

        public T GetComponentInChildren<T>() => GetComponentInChildren<T>(false);

        public T GetComponentInChildren<T>(bool includeInactive) =>
            GetComponentsInChildren<T>(includeInactive).FirstOrDefault();

        public T[] GetComponentsInChildren<T>() => GetComponentsInChildren<T>(false);

        public T[] GetComponentsInChildren<T>(bool includeInactive) => Family()
            .Where(it => includeInactive || it == this || it.activeInHierarchy)
            .SelectMany(it => it.GetComponents<T>())
            .ToArray();

        public T GetComponentInParent<T>() => GetComponentInParent<T>(false);

        public T GetComponentInParent<T>(bool includeInactive)
        {
            for (Transform at = transform; at is not null; at = at.parent)
            {
                if ((includeInactive || at.gameObject.activeInHierarchy) && at.TryGetComponent(out T found))
                {
                    return found;
                }
            }
            return default;
        }

        public void SendMessage(string methodName, object value, SendMessageOptions options)
        {
            if (!LifeCycle.Send(Alive(this), methodName, value) && options == SendMessageOptions.RequireReceiver)
            {
                Debug.LogError($"SendMessage {methodName} has no receiver!", this);
            }
        }

        /// <summary>It and all below it, parents first.</summary>
        internal IEnumerable<GameObject> Family() =>
            transform.Children.SelectMany(it => it.gameObject.Family()).Prepend(this);

        /// <summary>Adds a component, and sends it no message.</summary>
        internal Component Attach(Type type)
        {
            var component = (Component)Activator.CreateInstance(type, nonPublic: true);
            component.Owner = this;
            Components.Add(component);
            return component;
        }

        internal void MoveTo(SceneData home)
        {
            Home?.Roots.Remove(this);
            Home = home;
            Home?.Roots.Add(this);
        }
    }
}
