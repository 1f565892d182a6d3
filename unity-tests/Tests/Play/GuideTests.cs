using System.Linq;
using Detent.StandIns;
using Detent.Unity;
using UnityEngine;

namespace Detent.Tests.Play
{
    /// <summary>The scripts of docs/unity.md, which the build takes from that page.</summary>
    internal static class GuideTests
    {
        public static void AMarbleJumpsAndRollsIntoTheGoal()
        {
            var yard = new Yard(hasRunner: false);
            Marbles game = yard.World.gameObject.AddComponent<Marbles>();
            DetentRigidbody marble = yard.Ball(0, 0.5f, 0);
            marble.gameObject.AddComponent<Thud>();
            (game.marbles, game.goal, game.prize) =
                (new[] { marble }, yard.Block(0, 0.4f, 4, isTrigger: true), yard.Prefab(yard.Box(0, 0, 0)));
            game.mode = DetentRunMode.SyncTest;
            Yard.Play(yard);
            Input.Pressed.Add(KeyCode.Space);
            Engine.Frames(60);
            Logs.Take("A thud at 4 m/s");
            Input.Held.Add(KeyCode.W);
            Engine.Frames(120);
            Assert.Equal(
                (1L, "Box(Clone)"),
                (yard.World.Simulation.ReadGameData<Marbles.State>().Goals, yard.Views.Single().name));
        }

        public static void TheLobbyStartsANetworkedMatch()
        {
            var yard = new Yard();
            Lobby lobby = new GameObject().AddComponent<Lobby>();
            (lobby.game, yard.Runner.startOnPlay, yard.Runner.listenAddress) = (yard.Runner, false, "127.0.0.1:0");
            Yard.Play(yard);
            lobby.Launch(1, new[] { "", "" });
            Engine.Frame();
            Assert.True(
                yard.Session.State == SessionState.Connecting && yard.Session.GetPlayer(1).IsLocal
                && yard.Runner.Match.Udp != null);
        }
    }
}
