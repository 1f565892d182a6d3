using System;
using System.Collections.Generic;
using System.Linq;
using Detent.Running;
using Detent.StandIns;
using Detent.Unity;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace Detent.Tests.Play
{
    /// <summary>
    /// A level in a scene of its own, with a floor at y = 0. Two that are built alike have the same ids.
    /// </summary>
    internal sealed class Yard
    {
        private ulong _lastId;

        public Yard(bool hasRunner = true)
        {
            SceneManager.SetActiveScene(Scene = Engine.AddScene("Yard"));
            World = new GameObject("World").AddComponent<DetentWorld>();
            Runner = hasRunner ? World.gameObject.AddComponent<ScriptedRunner>() : null;
            Floor = Add<DetentPlaneCollider>(new GameObject("Floor"));
        }

        public Scene Scene { get; }

        public DetentWorld World { get; }

        public ScriptedRunner Runner { get; }

        public DetentPlaneCollider Floor { get; }

        public ulong Tick => World.Simulation.Tick;

        public Session Session => Runner.Match.Session;

        public DetentView[] Views =>
            Scene.GetRootGameObjects().SelectMany(it => it.GetComponents<DetentView>()).ToArray();

        public static Pose At(int x, int y, int z) => new Pose(new Vec3(x, y, z));

        public static void Play(params Yard[] yards)
        {
            Array.ForEach(yards, yard => yard.World.Bake());
            Engine.EnterPlayMode();
        }

        /// <summary>
        /// Plays frames until something is so. It counts frames, and so never depends on the machine's speed.
        /// </summary>
        public static void Until(Func<bool> condition)
        {
            for (int frame = 0; !condition(); frame++)
            {
                Assert.True(frame < 2000, "it never came to pass");
                Engine.Frame();
            }
        }

        public T Add<T>(GameObject target)
            where T : DetentComponent
        {
            T component = target.AddComponent<T>();
            component.Id = ++_lastId;
            return component;
        }

        /// <summary>A cube of 1 m and 1 kg.</summary>
        public DetentRigidbody Box(float x, float y, float z) => Body<DetentBoxCollider>("Box", new Vector3(x, y, z));

        /// <summary>A sphere of 1 m across and 1 kg.</summary>
        public DetentRigidbody Ball(float x, float y, float z) =>
            Body<DetentSphereCollider>("Ball", new Vector3(x, y, z));

        /// <summary>A cube of 1 m that stays put.</summary>
        public DetentBoxCollider Block(float x, float y, float z, bool isTrigger = false)
        {
            DetentBoxCollider block = Add<DetentBoxCollider>(new GameObject("Block"));
            (block.transform.position, block.isTrigger) = (new Vector3(x, y, z), isTrigger);
            return block;
        }

        /// <summary>Makes an object a prefab's asset, and lists that with the world.</summary>
        public DetentPrefab Prefab(Component root)
        {
            DetentPrefab prefab = Engine.MakeAsset(root.gameObject).AddComponent<DetentPrefab>();
            prefab.Bake();
            World.prefabs.Add(prefab);
            return prefab;
        }

        /// <summary>A game in which each player's stick pushes a box, and their button 0 drops a ball.</summary>
        public Action<GameTick> AddPushingGame(int players)
        {
            DetentRigidbody[] boxes = Enumerable.Range(0, players).Select(player => Box(0, 0.5f, 3 * player)).ToArray();
            DetentPrefab ball = Prefab(Ball(0, 0, 0));
            Runner.playerCount = players;
            return tick =>
            {
                for (int player = 0; player < players; player++)
                {
                    boxes[player].AddForce(Vec3.UnitX * tick.GetInput(player).MoveX * 20);
                    if (tick.GetButton(player, 0))
                    {
                        tick.Spawn(ball, At(-5 - (2 * (int)(tick.Number % 50)), 2, 3 * player), (ulong)player);
                    }
                }
            };
        }

        /// <summary>Checks that there is one view for each instance, where its body is drawn.</summary>
        public void CheckViews()
        {
            Assert.Sequence(World.Simulation.GetInstances(), Views.Select(it => it.Instance).OrderBy(it => it));
            foreach (DetentView view in Views)
            {
                Check.Near(view.GetComponent<DetentRigidbody>().position.ToVector3(), view.transform.position, 1);
            }
        }

        private DetentRigidbody Body<TCollider>(string name, Vector3 position)
            where TCollider : DetentCollider
        {
            DetentRigidbody body = Add<DetentRigidbody>(new GameObject(name));
            Add<TCollider>(body.gameObject);
            (body.transform.position, body.drag, body.angularDrag) = (position, 0, 0);
            return body;
        }
    }

    /// <summary>A game that is given as functions. Unity would not save those, so a test sets them in play.</summary>
    internal sealed class ScriptedRunner : DetentRunner
    {
        public Action<LocalInput> Input { get; set; }

        public Action<GameTick> Tick { get; set; }

        public uint InputSize { get; set; } = 8;

        public List<Effect> GameEffects { get; } = new List<Effect>();

        public List<string> Endings { get; } = new List<string>();

        /// <summary>
        /// A stick that swings, and a button that is down for one frame in 23, differently for each player.
        /// </summary>
        public static Action<LocalInput> Fidget()
        {
            int[] frames = new int[8];
            return input =>
            {
                int phase = frames[input.Player]++ + (7 * input.Player);
                input.SetMove(Math.Sin(phase / 9.0), 0);
                input.SetButton(0, phase % 23 == 0);
            };
        }

        protected override void ReadInput(LocalInput input) => Input?.Invoke(input);

        protected override void Simulate(GameTick tick) => Tick?.Invoke(tick);

        protected override void Configure(ref SessionSettings settings) => settings.InputSize = InputSize;

        protected override void OnEffect(in Effect effect)
        {
            if (effect.EventType == EventType.Game)
            {
                GameEffects.Add(effect);
            }
        }

        protected override void OnMatchEnded(string reason) => Endings.Add(reason);
    }
}
