#nullable enable

using System;

namespace Detent.Running
{
    /// <summary>
    /// Plays a recorded match through the game's tick function, and checks the world after each tick.
    /// </summary>
    public sealed class ReplayRunner : Runner
    {
        /// <summary>
        /// Opens a recording, which must be of this level, these prefabs and this version of the game.
        /// </summary>
        public ReplayRunner(Level level, IGame? game, byte[] recording, ulong gameVersion)
            : base(level, game) => SetUp(() =>
            {
                Replay = Own(new Replay(recording));
                (ulong recorded, ulong own) = (Replay.Info.GameHash, level.GetGameHash(gameVersion));
                if (recorded != own)
                {
                    throw new DetentException(Status.InvalidValue, FormattableString.Invariant(
                        $"The replay is of another level, prefab or game version: hash {recorded:x16}, not {own:x16}."));
                }
                Replay.SetEffectEventTypes(AllEventTypes);
                Seek(Replay.Info.FirstTick);
            });

        /// <summary>The recording, for its first and last ticks and who played when.</summary>
        public Replay Replay { get; private set; } = null!;

        /// <summary>Whether it has reached the last tick.</summary>
        public bool IsAtEnd => ShownWorld.Tick == Replay.Info.LastTick;

        /// <summary>How often it has sought. The effects before a seek have no bearing on those after it.</summary>
        internal int SeekCount { get; private set; }

        /// <summary>Goes to any recorded tick at once. The ticks on the way give no effects.</summary>
        public void Seek(ulong tick)
        {
            CheckBetweenTicks();
            if (Failure != null)
            {
                throw new InvalidOperationException("The replay has stopped, and must be opened again.", Failure);
            }
            Replay.Seek(ShownWorld, tick);
            WillJump = true;
            SeekCount++;
            PlayDueTicks();
        }

        private protected override void Advance(double seconds)
        {
            // Even an update by no time would begin the tick after a seek's goal.
            if (seconds != 0)
            {
                Replay.Update(seconds);
                PlayDueTicks();
                EffectBuffer.Fill(Replay, static (replay, result) => replay.GetEffects(result));
            }
        }

        private void PlayDueTicks()
        {
            try
            {
                while (Replay.NextTick(ShownWorld, NativeTick))
                {
                    Simulate(ShownWorld);
                }
            }
            catch (DetentException desync)
            {
                Fail(desync);
                throw;
            }
            PoseBuffer.Fill(this, static (runner, result) => runner.Replay.GetDrawPoses(runner.ShownWorld, result));
        }
    }
}
