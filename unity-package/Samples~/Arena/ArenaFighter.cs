using Detent.Unity;
using UnityEngine;

namespace Detent.Samples
{
    /// <summary>Gives a fighter's view its player's colour, and whitens it for a moment after a hit.</summary>
    public sealed class ArenaFighter : MonoBehaviour
    {
        private const float FadesPerSecond = 3;

        private static readonly Color[] s_colors = { Color.red, Color.blue, Color.green, Color.yellow };

        private UnityEngine.Material _skin;
        private Color _color;
        private float _whiteness;

        public void Flash() => _whiteness = 1;

        // A view learns what it shows from the world, since a rollback or a late join may make it at any time.
        private void Awake()
        {
            DetentView view = GetComponent<DetentView>();
            _color = s_colors[view.World.GetComponent<Arena>().State.FindFighter(view.Instance)];
            _skin = GetComponent<Renderer>().material;
        }

        private void Update()
        {
            _skin.color = Color.Lerp(_color, Color.white, _whiteness);
            _whiteness -= Time.deltaTime * FadesPerSecond;
        }

        private void OnDestroy() => Destroy(_skin);
    }
}
