using System;
using Detent.Baking;
using UnityEngine;

namespace Detent.Unity
{
    /// <summary>A shape of the nearest body at or above its object. With no such body it is static.</summary>
    public abstract class DetentCollider : DetentComponent
    {
        [SerializeField, Tooltip("A trigger stops nothing, and reports what enters and leaves it.")]
        private bool m_IsTrigger;

        [Tooltip("Without one, its friction is 0.6 and it does not bounce.")]
        public DetentPhysicsMaterial sharedMaterial;

        [Tooltip("It holds only what comes from its +Y side.")]
        public bool oneWay;

        [Tooltip("Its contacts raise an event in every tick that they are awake, and not only as they begin and end.")]
        public bool reportStay;

        [Tooltip("In kg/m³. It sets this collider's share of its body's mass.")]
        public FixedNumber density = 1000;

        [Tooltip("Layers that it never meets, beside those of the project's collision matrix.")]
        public LayerMask excludeLayers;

        [Tooltip("Two of one positive group always meet, and two of one negative group never do.")]
        public int collisionGroup;

        /// <summary>Whether it stops nothing, and only reports what enters and leaves it.</summary>
        public bool isTrigger
        {
            get => IsRunning ? ReadCollider().GetDef().Sensor : m_IsTrigger;
            set
            {
                if (!IsRunning)
                {
                    m_IsTrigger = value;
                    return;
                }
                Collider collider = WriteCollider();
                ColliderDef def = collider.GetDef();
                def.Sensor = value;
                def.IgnoresStatic = value && collider.Body.GetDef().BodyType == BodyType.Static;
                collider.SetDef(def);
            }
        }

        /// <summary>The rigidbody that it belongs to, or null.</summary>
        public DetentRigidbody attachedRigidbody
        {
            get
            {
                for (Transform at = transform; at != null; at = at.parent)
                {
                    if (at.TryGetComponent(out DetentBody body) && body.enabled)
                    {
                        return body as DetentRigidbody;
                    }
                }
                return null;
            }
        }

        internal abstract PlacedShape DescribeShape(Frame frame);

        internal override void Describe(Baker baker)
        {
            DetentComponent body =
                baker.Above<DetentComponent>(transform, it => it is DetentBody or DetentCharacterController);
            if (body is DetentCharacterController)
            {
                throw new FormatException(
                    "a character has only its own capsule. Remove this collider, or give it a body");
            }
            Frame frame = baker.FrameOf(transform);
            PlacedShape shape = DescribeShape(frame);
            ulong bodyId = body == null ? 0 : baker.IdOf(body);
            baker.Scene.AddCollider(baker.OriginOf(this), frame, bodyId, shape, new JsonObject
            {
                { "sensor", m_IsTrigger ? true : null },
                // As in Unity's own physics, one of the two needs a rigidbody.
                { "ignores_static", m_IsTrigger && body == null ? true : null },
                { "one_way", oneWay ? true : null },
                { "persist_events", reportStay ? true : null },
                { "density", body == null ? null : density.Value },
                Authored.Filter(gameObject, excludeLayers, collisionGroup),
                sharedMaterial == null ? new JsonObject() : sharedMaterial.Describe(shape.Turn),
            });
        }

        /// <summary>Takes the size of a mesh's bounds.</summary>
        private protected virtual void Fit(Vec3 middle, Vec3 extent)
        {
        }

        /// <summary>As Unity's own colliders do when they are added, it fits what its object draws.</summary>
        private protected virtual void Reset()
        {
            if (TryGetComponent(out MeshFilter filter) && filter.sharedMesh != null
                && filter.sharedMesh.bounds.size != Vector3.zero)
            {
                Fit(Authored.Vector(filter.sharedMesh.bounds.center), Authored.BoxSize(filter.sharedMesh.bounds.size));
            }
        }
    }
}
