using Detent.Unity;
using UnityEngine;

namespace Detent.Samples
{
    /// <summary>Flashes when it is hit. This only changes what is seen, so floats and fields are fine.</summary>
    [RequireComponent(typeof(MeshRenderer))]
    public sealed class Crate : MonoBehaviour
    {
        // In m/s.
        private const float SoftestHit = 1;

        // In s.
        private const float FlashTime = 0.4f;

        private static readonly Color s_wood = new Color(0.6f, 0.4f, 0.2f);

        private float _glow;

        private void OnDetentCollisionEnter(DetentCollision collision)
        {
            if (collision.closingSpeed > SoftestHit)
            {
                _glow = 1;
            }
        }

        private void Update()
        {
            // Lerp clamps, so the glow may go below 0.
            GetComponent<Renderer>().material.color = Color.Lerp(s_wood, Color.white, _glow);
            _glow -= Time.deltaTime / FlashTime;
        }
    }
}
