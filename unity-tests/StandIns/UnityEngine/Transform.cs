using System;
using System.Collections;
using System.Collections.Generic;
using Detent.StandIns;

namespace UnityEngine
{
    public partial class Transform : Component, IEnumerable
    {
        private Transform _parent;

        protected Transform()
        {
        }

        public Vector3 localPosition { get; set; }

        public Quaternion localRotation { get; set; } = Quaternion.identity;

        public Vector3 localScale { get; set; } = Vector3.one;

        public Vector3 position
        {
            get => parent is null ? localPosition : parent.TransformPoint(localPosition);
            set => localPosition = parent is null ? value : parent.InverseTransformPoint(value);
        }

        public Quaternion rotation
        {
            get => parent is null ? localRotation : parent.rotation * Mirror(localRotation);
            set => localRotation = parent is null ? value : Mirror(Quaternion.Inverse(parent.rotation) * value);
        }

        /// <summary>The diagonal of what is left of the world's matrix once the rotation is taken out.</summary>
        public Vector3 lossyScale => new Vector3(
            Vector3.Dot(TransformVector(Vector3.right), right),
            Vector3.Dot(TransformVector(Vector3.up), up),
            Vector3.Dot(TransformVector(Vector3.forward), forward));

        public Vector3 right => rotation * Vector3.right;

        public Vector3 up => rotation * Vector3.up;

        public Vector3 forward => rotation * Vector3.forward;

        public Matrix4x4 localToWorldMatrix =>
            (parent is null ? Matrix4x4.identity : parent.localToWorldMatrix) * Matrix4x4.TRS(
                localPosition, localRotation, localScale);

        public Transform parent
        {
            get => Alive(this)._parent;
            set => SetParent(value);
        }

        public Transform root => parent is null ? this : parent.root;

        public int childCount => Children.Count;

        internal List<Transform> Children { get; private set; } = new List<Transform>();

        public Transform GetChild(int index) => Children[index];

        public Transform Find(string n) => Children.Find(child => child.name == n);

        public bool IsChildOf(Transform parent) => this == parent || (_parent is not null && _parent.IsChildOf(parent));

        public IEnumerator GetEnumerator() => Children.GetEnumerator();

        public void SetParent(Transform p) => SetParent(p, true);

        public void SetParent(Transform parent, bool worldPositionStays)
        {
            (Vector3 oldPosition, Quaternion oldRotation, Vector3 oldScale) = (position, rotation, lossyScale);
            bool isScaled = (_parent is not null && _parent.lossyScale != Vector3.one)
                || (parent is not null && parent.lossyScale != Vector3.one);
            Link(parent, gameObject.scene.Data);
            if (worldPositionStays)
            {
                SetPositionAndRotation(oldPosition, oldRotation);
                localScale = isScaled ? Vector3.Scale(localScale, Divide(oldScale, lossyScale)) : localScale;
            }
            LifeCycle.Refresh(gameObject);
        }

        public void SetPositionAndRotation(Vector3 position, Quaternion rotation) =>
            (this.position, this.rotation) = (position, rotation);

        public Vector3 TransformPoint(Vector3 position)
        {
            Vector3 inParent = (localRotation * Vector3.Scale(localScale, position)) + localPosition;
            return parent is null ? inParent : parent.TransformPoint(inParent);
        }

        public Vector3 InverseTransformPoint(Vector3 position)
        {
            Vector3 inParent = parent is null ? position : parent.InverseTransformPoint(position);
            return Divide(Quaternion.Inverse(localRotation) * (inParent - localPosition), localScale);
        }

        public Vector3 TransformVector(Vector3 vector) => localToWorldMatrix.MultiplyVector(vector);

        public Vector3 TransformDirection(Vector3 direction) => rotation * direction;

        /// <summary>Hangs it under a parent, or else makes it a root of a scene, and sends no message.</summary>
        internal void Link(Transform newParent, SceneData home)
        {
            _parent?.Children.Remove(this);
            _parent = newParent;
            _parent?.Children.Add(this);
            Owner.MoveTo(newParent is null ? home : null);
        }

        private static Vector3 Divide(Vector3 a, Vector3 b) => new Vector3(a.x / b.x, a.y / b.y, a.z / b.z);

        /// <summary>A parent with a negative scale mirrors its children's rotations.</summary>
        private Quaternion Mirror(Quaternion q)
        {
            Vector3 scale = parent.localScale;
            (int x, int y, int z) = (Math.Sign(scale.x), Math.Sign(scale.y), Math.Sign(scale.z));
            return new Quaternion(q.x * y * z, q.y * x * z, q.z * x * y, q.w);
        }
    }
}
