using Detent.Baking;
using UnityEditor;
using UnityEngine;
using static Detent.Unity.FixedNumber;
using static Detent.Unity.FixedVector3;

namespace Detent.Unity.Editor
{
    internal static class ColliderConversion
    {
        /// <summary>Null if it is of a kind that has no counterpart.</summary>
        public static DetentComponent Convert(UnityEngine.Collider old, MaterialConversion materials)
        {
            if (old is CharacterController controller)
            {
                return ConvertCharacter(controller);
            }
            DetentCollider collider = ConvertShape(old);
            if (collider != null)
            {
                (collider.enabled, collider.isTrigger, collider.excludeLayers) =
                    (old.enabled, old.isTrigger, ExcludedLayers(old));
                collider.sharedMaterial = materials.Convert(old);
            }
            return collider;
        }

        private static DetentCollider ConvertShape(UnityEngine.Collider old)
        {
            switch (old)
            {
                case BoxCollider from:
                    DetentBoxCollider box = Undo.AddComponent<DetentBoxCollider>(old.gameObject);
                    (box.center, box.size) = (FromFloats(from.center), Authored.BoxSize(from.size));
                    return box;
                case SphereCollider from:
                    DetentSphereCollider sphere = Undo.AddComponent<DetentSphereCollider>(old.gameObject);
                    (sphere.center, sphere.radius) = (FromFloats(from.center), FromFloat(from.radius));
                    return sphere;
                case CapsuleCollider from:
                    DetentCapsuleCollider capsule = Undo.AddComponent<DetentCapsuleCollider>(old.gameObject);
                    (capsule.center, capsule.direction) = (FromFloats(from.center), (Axis)from.direction);
                    (capsule.radius, capsule.height) = (FromFloat(from.radius), FromFloat(from.height));
                    return capsule;
                case MeshCollider from:
                    DetentMeshCollider mesh = Undo.AddComponent<DetentMeshCollider>(old.gameObject);
                    (mesh.sharedMesh, mesh.convex) = (from.sharedMesh, from.convex);
                    return mesh;
                case TerrainCollider from:
                    DetentTerrainCollider terrain = Undo.AddComponent<DetentTerrainCollider>(old.gameObject);
                    terrain.terrainData = from.terrainData;
                    return terrain;
                default:
                    return null;
            }
        }

        private static DetentCharacterController ConvertCharacter(CharacterController old)
        {
            DetentCharacterController character = Undo.AddComponent<DetentCharacterController>(old.gameObject);
            (character.enabled, character.control, character.excludeLayers) =
                (old.enabled, CharacterControl.Manual, ExcludedLayers(old));
            (character.center, character.radius, character.height) =
                (FromFloats(old.center), FromFloat(old.radius), FromFloat(old.height));
            (character.slopeLimit, character.stepOffset) = (FromFloat(old.slopeLimit), FromFloat(old.stepOffset));
            return character;
        }

        private static LayerMask ExcludedLayers(UnityEngine.Collider old)
        {
#if UNITY_2022_2_OR_NEWER
            Rigidbody body = old.GetComponentInParent<Rigidbody>(true);
            if (old.includeLayers.value != 0 || (body != null && body.includeLayers.value != 0))
            {
                DetentConversion.Warn(old, "Include Layers is lost. Use the collision matrix, or a collision group");
            }
            return old.excludeLayers.value | (body != null ? body.excludeLayers.value : 0);
#else
            return 0;
#endif
        }
    }
}
