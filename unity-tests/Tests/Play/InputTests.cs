using System;
using System.Collections.Generic;
using Detent.Running;
using Detent.StandIns;
using Detent.Unity;
using UnityEngine;

namespace Detent.Tests.Play
{
    internal static class InputTests
    {
        public static void APressBetweenTwoTicksReachesTheNextOnly()
        {
            var pressed = new List<ulong>();
            PressAtFrame12(
                (input, isDown) => input.SetButton(3, isDown),
                tick => pressed.AddRange(tick.GetButton(0, 3) ? new[] { tick.Number } : Array.Empty<ulong>()));
            Assert.Sequence(new[] { 1UL }, pressed);
        }

        public static void OnlyTheButtonsOfTheGamesOwnInputAreKept()
        {
            var seen = new List<(int, int)>();
            PressAtFrame12(
                (input, isDown) =>
                    input.Write(new Pad { Buttons = isDown ? 4 : 0, Wheel = isDown ? 9 : 2 }, new Pad { Buttons = ~0 }),
                tick => seen.Add((tick.ReadInput<Pad>(0).Buttons, tick.ReadInput<Pad>(0).Wheel)));
            Assert.Sequence(new[] { (0, 2), (4, 2), (0, 2) }, seen);
        }

        public static void TheAimComesBackOnUnitysAxes()
        {
            var direction = new Vector3(1, 2, 3);
            StandardInput seen = default;
            PressAtFrame12(
                (input, _) =>
                {
                    input.SetAim(direction);
                    input.SetMove(-5, 0.5f);
                },
                tick => seen = tick.GetInput(0));
            Check.Near(direction.normalized, seen.Aim().ToVector3(), 1e-3);
            Check.Near(new Vector3(-1, 0.5f, 0), new Vec3(seen.MoveX, seen.MoveY, 0).ToVector3(), 0.01);
        }

        public static void AnInputOfTheWrongSizeIsLoggedAndTheMatchGoesOn()
        {
            var yard = new Yard();
            Yard.Play(yard);
            (yard.Runner.InputSize, yard.Runner.Input) = (4, input => input.Write(default(Pad)));
            Engine.Frame();
            Logs.Take("Pad has 8 bytes, but the session's InputSize is 4");
            Assert.Equal(1UL, yard.Tick);
        }

        /// <summary>Plays three ticks of ten frames each.</summary>
        private static void PressAtFrame12(Action<LocalInput, bool> read, Action<GameTick> simulate)
        {
            var yard = new Yard();
            yard.World.tickRate = 10;
            Yard.Play(yard);
            int frame = 0;
            (yard.Runner.Input, yard.Runner.Tick) = (input => read(input, frame++ == 12), simulate);
            Engine.Frames(35, 0.01f);
        }

        private struct Pad
        {
            public int Buttons;
            public int Wheel;
        }
    }
}
