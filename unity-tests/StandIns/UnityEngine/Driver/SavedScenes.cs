using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityEngine;

namespace Detent.StandIns
{
    /// <summary>The open scenes as they were when play began.</summary>
    internal sealed class SavedScenes
    {
        private readonly SceneData _active = Engine.ActiveScene;
        private readonly List<(SceneData, GameObject[])> _scenes =
            Engine.Scenes.ConvertAll(it => (it, it.Roots.ToArray()));

        private readonly List<(Object, Dictionary<FieldInfo, object>)> _objects = Engine.AllObjects
            .SelectMany(it => it.Components.Prepend<Object>(it))
            .Select(it => (it, Serialization.Save(it)))
            .ToList();

        public void Restore()
        {
            foreach ((Object saved, Dictionary<FieldInfo, object> values) in _objects)
            {
                saved.IsDestroyed = false;
                Serialization.Forget(saved, keepsPrivateFields: false);
                Serialization.Load(saved, values);
            }
            foreach ((SceneData scene, GameObject[] roots) in _scenes)
            {
                scene.Roots.AddRange(roots);
                Engine.Scenes.Add(scene);
            }
            Engine.ActiveScene = _active;
        }
    }
}
