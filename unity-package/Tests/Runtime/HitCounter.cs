using UnityEngine;

namespace Detent.Unity.Tests
{
    /// <summary>Counts the times that its object lands on something.</summary>
    [AddComponentMenu("")]
    public sealed class HitCounter : MonoBehaviour
    {
        public int Landings { get; private set; }

        private void OnDetentCollisionEnter(DetentCollision collision) => Landings += collision.normal.y > 0.9f ? 1 : 0;
    }
}
