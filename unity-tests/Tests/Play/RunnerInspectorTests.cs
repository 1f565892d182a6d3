using Detent.StandIns;
using Detent.Unity;

namespace Detent.Tests.Play
{
    internal static class RunnerInspectorTests
    {
        public static void ItShowsTheMatchAndPausesRestartsAndSeeks()
        {
            var yard = new Yard();
            yard.Runner.record = true;
            EditorDriver.Start();
            Engine.EnterPlayMode();
            Engine.Frames(50);
            Use(yard, "Pause");
            Engine.Frames(5);
            Assert.Contains("Running. Tick 50,", EditorDriver.Inspect(yard.Runner)["Info"]);
            yard.Runner.mode = DetentRunMode.Replay;
            Use(yard, "Start With These Settings");
            Use(yard, "Tick", "30");
            Engine.Frames(5);
            Assert.Equal(30UL, yard.Tick);
            Use(yard, "Resume");
            Yard.Until(() => yard.Tick == 50);
        }

        private static void Use(Yard yard, string control, string typed = "")
        {
            EditorDriver.Inspect(yard.Runner, control, typed);
            EditorDriver.Idle();
        }
    }
}
