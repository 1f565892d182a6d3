// Unity's own physics, as the data that a conversion reads. None of it simulates.

using System.Collections.Generic;
using Detent.StandIns;

namespace UnityEngine
{
    public enum ForceMode { Force = 0, Impulse = 1, VelocityChange = 2, Acceleration = 5 }

    public enum CollisionFlags { None = 0, Sides = 1, Above = 2, Below = 4 }

    public enum CollisionDetectionMode { Discrete, Continuous, ContinuousDynamic, ContinuousSpeculative }

#if UNITY_6000_0_OR_NEWER
    public enum PhysicsMaterialCombine { Average, Multiply, Minimum, Maximum }
#else
    public enum PhysicMaterialCombine { Average, Multiply, Minimum, Maximum }
#endif

    public enum RigidbodyConstraints
    {
        None = 0,
        FreezePositionX = 0x02,
        FreezePositionY = 0x04,
        FreezePositionZ = 0x08,
        FreezeRotationX = 0x10,
        FreezeRotationY = 0x20,
        FreezeRotationZ = 0x40,
        FreezePosition = 0x0e,
        FreezeRotation = 0x70,
        FreezeAll = 0x7e,
    }

    public class Physics
    {
        private static readonly HashSet<(int, int)> s_ignored = new();

        static Physics() => Engine.Reached += moment => s_ignored.RemoveWhere(_ => moment == Moment.Reset);

        public static bool GetIgnoreLayerCollision(int layer1, int layer2) =>
            s_ignored.Contains((layer1, layer2)) || s_ignored.Contains((layer2, layer1));

        public static void IgnoreLayerCollision(int layer1, int layer2) => s_ignored.Add((layer1, layer2));
    }

#if UNITY_6000_0_OR_NEWER
    public class PhysicsMaterial : Object
    {
        public PhysicsMaterialCombine frictionCombine { get; set; }
        public PhysicsMaterialCombine bounceCombine { get; set; }
#else
    public class PhysicMaterial : Object
    {
        public PhysicMaterialCombine frictionCombine { get; set; }
        public PhysicMaterialCombine bounceCombine { get; set; }
#endif
        public float bounciness { get; set; }
        public float dynamicFriction { get; set; } = 0.6f;
        public float staticFriction { get; set; } = 0.6f;
    }

    public class Rigidbody : Component
    {
        public float mass { get; set; } = 1;
#if UNITY_6000_0_OR_NEWER
        public float linearDamping { get; set; }
        public float angularDamping { get; set; } = 0.05f;
#else
        public float drag { get; set; }
        public float angularDrag { get; set; } = 0.05f;
#endif
#if UNITY_2022_2_OR_NEWER
        public bool automaticCenterOfMass { get; set; } = true;
        public bool automaticInertiaTensor { get; set; } = true;
        public Vector3 centerOfMass { get; set; }
        public Vector3 inertiaTensor { get; set; }
        public Quaternion inertiaTensorRotation { get; set; }
        public LayerMask includeLayers { get; set; }
        public LayerMask excludeLayers { get; set; }
#endif
        public bool useGravity { get; set; } = true;
        public bool isKinematic { get; set; }
        public RigidbodyConstraints constraints { get; set; }
        public CollisionDetectionMode collisionDetectionMode { get; set; }
    }

    public class Collider : Component
    {
        public bool enabled { get; set; } = true;
        public bool isTrigger { get; set; }
#if UNITY_6000_0_OR_NEWER
        public PhysicsMaterial sharedMaterial { get; set; }
#else
        public PhysicMaterial sharedMaterial { get; set; }
#endif
#if UNITY_2022_2_OR_NEWER
        public LayerMask includeLayers { get; set; }
        public LayerMask excludeLayers { get; set; }
#endif
    }

    public class BoxCollider : Collider
    {
        public Vector3 center { get; set; }
        public Vector3 size { get; set; } = Vector3.one;
    }

    public class SphereCollider : Collider
    {
        public Vector3 center { get; set; }
        public float radius { get; set; } = 0.5f;
    }

    public class CapsuleCollider : Collider
    {
        public Vector3 center { get; set; }
        public float radius { get; set; } = 0.5f;
        public float height { get; set; } = 1;
        public int direction { get; set; } = 1;
    }

    public class MeshCollider : Collider
    {
        public Mesh sharedMesh { get; set; }
        public bool convex { get; set; }
    }

    public class TerrainCollider : Collider
    {
        public TerrainData terrainData { get; set; }
    }

    public class WheelCollider : Collider
    {
        public Vector3 center { get; set; }
        public float radius { get; set; } = 0.5f;
        public float mass { get; set; } = 20;
        public float suspensionDistance { get; set; } = 0.3f;
        public JointSpring suspensionSpring { get; set; } =
            new JointSpring { spring = 35000, damper = 4500, targetPosition = 0.5f };
    }

    public class CharacterController : Collider
    {
        public Vector3 center { get; set; }
        public float radius { get; set; } = 0.5f;
        public float height { get; set; } = 2;
        public float slopeLimit { get; set; } = 45;
        public float stepOffset { get; set; } = 0.3f;
    }

    [RequireComponent(typeof(Rigidbody))]
    public class ConstantForce : Behaviour
    {
    }
}
