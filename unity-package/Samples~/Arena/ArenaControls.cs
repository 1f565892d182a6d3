using System;
using Detent.Running;
using Detent.Unity;
using UnityEngine;
#if ENABLE_LEGACY_INPUT_MANAGER
using Key = UnityEngine.KeyCode;
#else
using UnityEngine.InputSystem;
#endif

namespace Detent.Samples
{
    /// <summary>
    /// The keyboard and the bots. They only make inputs, which every peer is sent, so floats and views are fine.
    /// </summary>
    public sealed class ArenaControls
    {
        private Vector3 _facing = Vector3.forward;

        public void Read(Arena arena, LocalInput input)
        {
            if (input.IsOnShownPeer && input.Player == FirstLocalPlayer(arena.Match.Session))
            {
                ReadKeyboard(input);
            }
            else
            {
                PlayBot(arena, input);
            }
        }

        private static int FirstLocalPlayer(Session session)
        {
            uint player = 0;
            while (!session.GetPlayer(player).IsLocal)
            {
                player++;
            }
            return (int)player;
        }

        // A key that goes down and up within one frame is not held, but was pressed.
#if ENABLE_LEGACY_INPUT_MANAGER
        private static bool IsDown(Key key) => Input.GetKey(key) || Input.GetKeyDown(key);
#else
        private static bool IsDown(Key key) =>
            Keyboard.current != null && (Keyboard.current[key].isPressed || Keyboard.current[key].wasPressedThisFrame);
#endif

        private static int Axis(Key less, Key more) => (IsDown(more) ? 1 : 0) - (IsDown(less) ? 1 : 0);

        /// <summary>It runs in circles, and throws at the next player.</summary>
        private static void PlayBot(Arena arena, LocalInput input)
        {
            double turn = (arena.World.Simulation.Tick / 40.0) + (input.Player * 1.5);
            input.SetMove(Math.Cos(turn) / 2, Math.Sin(turn) / 2);
            DetentView own = arena.World.FindView(arena.State[input.Player].Fighter);
            DetentView target = arena.World.FindView(arena.State[(input.Player + 1) % arena.playerCount].Fighter);
            if (own != null && target != null)
            {
                input.SetAim(target.transform.position - own.transform.position);
                input.SetButton(Arena.ThrowButton, true);
            }
        }

        private void ReadKeyboard(LocalInput input)
        {
            Vector3 move = new Vector3(Axis(Key.A, Key.D), 0, Axis(Key.S, Key.W)).normalized;
            _facing = move == Vector3.zero ? _facing : move;
            input.SetMove(move.x, move.z);
            input.SetAim(_facing);
            input.SetButton(Arena.JumpButton, IsDown(Key.Space));
            input.SetButton(Arena.ThrowButton, IsDown(Key.F));
        }
    }
}
