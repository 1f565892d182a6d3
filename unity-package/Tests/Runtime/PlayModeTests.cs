using System;
using System.Collections;
using NUnit.Framework;
using UnityEngine;
using UnityEngine.SceneManagement;
using UnityEngine.TestTools;
using Object = UnityEngine.Object;

namespace Detent.Unity.Tests
{
    /// <summary>
    /// What only Unity can prove: that it loads the library, and treats the components as they expect.
    /// </summary>
    public sealed class PlayModeTests
    {
        private DetentWorld _world;
        private TestGame _game;
        private DetentRigidbody _box;
        private GameObject _template;

        /// <summary>A floor, and a box 1 m above it. The world stays disabled until a test has baked it.</summary>
        [SetUp]
        public void BuildLevel()
        {
            var root = new GameObject("World");
            root.SetActive(false);
            _world = root.AddComponent<DetentWorld>();
            _world.enabled = false;
            _game = root.AddComponent<TestGame>();
            root.AddComponent<DetentPlaneCollider>();
            root.SetActive(true);
            _box = new GameObject("Box").AddComponent<DetentRigidbody>();
            _box.gameObject.AddComponent<DetentBoxCollider>();
            _box.transform.parent = root.transform;
            _box.transform.position = new Vector3(0, 1.5f, 0);
        }

        [TearDown]
        public void DestroyLevel()
        {
            Object.DestroyImmediate(_world.gameObject);
            if (_template != null)
            {
                Object.DestroyImmediate(_template);
            }
        }

        [UnityTest]
        public IEnumerator ABoxLandsAndItsScriptHears()
        {
            HitCounter counter = _box.gameObject.AddComponent<HitCounter>();
            yield return PlayTo(90);
            Assert.AreEqual(0.5, _box.transform.position.y, 0.01);
            Assert.AreEqual(1, counter.Landings);
            Assert.IsTrue(
                DetentPhysics.Raycast(Vec3.UnitY * 5, -Vec3.UnitY, out DetentRaycastHit hit) && hit.rigidbody == _box);
            Assert.Throws<InvalidOperationException>(() => _box.AddForce(Vec3.UnitY));
        }

        [UnityTest]
        public IEnumerator ASpawnedPrefabHasAViewUntilItIsDespawned()
        {
            // A script cannot make a prefab's asset in play. An object in a scene without a world serves as well.
            _template = Object.Instantiate(_box.gameObject);
            SceneManager.MoveGameObjectToScene(_template, SceneManager.CreateScene($"Prefabs {Guid.NewGuid()}"));
            DetentPrefab prefab = _template.AddComponent<DetentPrefab>();
            prefab.Bake();
            _world.prefabs.Add(prefab);
            ulong instance = 0;
            _game.Tick = tick =>
                instance = tick.Number == 0 ? tick.Spawn(prefab, new Pose(new Vec3(4, 1, 0)), 0) : instance;
            yield return PlayTo(10);
            DetentView view = _world.FindView(instance);
            Assert.AreEqual(4, view.transform.position.x, 0.01);
            _game.Tick = tick => tick.Despawn(instance);
            yield return PlayTo(_world.Simulation.Tick + 1);
            yield return null;
            Assert.IsTrue(view == null);
        }

        [UnityTest]
        public IEnumerator PeersAgreeOverABadLink()
        {
            (_game.mode, _game.playerCount) = (DetentRunMode.SimulatedLink, 2);
            _game.Tick = tick => _box.AddForce(Vec3.UnitX * tick.GetInput(1).MoveX * 20);
            yield return PlayTo(120);
            Assert.IsTrue(_game.Match.Session.Statistics.Rollbacks > 0 && _game.Match.Session.ConfirmedTick > 90);
            Assert.IsTrue(_game.Match.Desync == null);
        }

        [UnityTest]
        public IEnumerator DisablingTheWorldFreesIt()
        {
            _world.gameObject.AddComponent<DetentDebugDraw>();
            yield return PlayTo(5);
            World simulation = _world.Simulation;
            _world.enabled = false;
            Assert.IsFalse(simulation.IsValid || _box.IsRunning);
        }

        private IEnumerator PlayTo(ulong tick)
        {
            if (!_world.IsRunning)
            {
                _world.Bake();
                _world.enabled = true;
            }
            while (_world.Simulation.Tick < tick && _world.Runner.Failure == null)
            {
                yield return null;
            }
        }
    }
}
