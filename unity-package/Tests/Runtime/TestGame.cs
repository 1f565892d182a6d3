using System;
using Detent.Running;
using UnityEngine;

namespace Detent.Unity.Tests
{
    /// <summary>A game whose tick function a test gives.</summary>
    [AddComponentMenu("")]
    public sealed class TestGame : DetentRunner
    {
        public Action<GameTick> Tick { get; set; }

        protected override void ReadInput(LocalInput input) => input.SetMove(Math.Sin(World.Simulation.Tick / 5.0), 0);

        protected override void Simulate(GameTick tick) => Tick?.Invoke(tick);
    }
}
