#nullable enable

using System;
using System.Collections.Generic;

namespace Detent.Running
{
    /// <summary>
    /// Plays a level: it turns each frame's time into ticks at the world's rate, hands them to the game, and says what
    /// to draw. It is a <see cref="SessionRunner"/> or a <see cref="ReplayRunner"/>.
    /// </summary>
    public abstract class Runner : IDisposable
    {
        private readonly Stack<IDisposable> _owned = new Stack<IDisposable>();
        private readonly GameTick _gameTick;

        private protected Runner(Level level, IGame? game)
        {
            (Level, Game) = (level, game);
            NativeTick = Own(new Tick());
            ShownWorld = Own(level.CreateWorld());
            _gameTick = new GameTick(level, NativeTick);
        }

        /// <summary>What it plays. The runner does not own it.</summary>
        public Level Level { get; }

        /// <summary>The world that is drawn.</summary>
        public World ShownWorld { get; }

        /// <summary>The tick being simulated, or null between ticks.</summary>
        public GameTick? CurrentTick => _gameTick.IsRunning ? _gameTick : null;

        /// <summary>The world being simulated, or between ticks the one that is drawn.</summary>
        public World CurrentWorld => CurrentTick?.World ?? ShownWorld;

        /// <summary>What stopped it for good, or null.</summary>
        public Exception? Failure { get; private set; }

        /// <summary>Where to draw each dynamic and kinematic body in this frame.</summary>
        public Span<DrawPose> DrawPoses => PoseBuffer.Items;

        /// <summary>
        /// This frame's news of events, each of which is predicted once, and then confirmed or cancelled.
        /// </summary>
        public Span<Effect> Effects => EffectBuffer.Items;

        /// <summary>
        /// Whether the shown world went back or jumped since the frame before, so that anything may have moved.
        /// </summary>
        internal bool HasJumped { get; private set; }

        internal PartMemory Parts { get; } = new PartMemory();

        /// <summary>Scripts hear of lasting contacts too, where a collider asks for that.</summary>
        private protected static EventType[] AllEventTypes { get; } = (EventType[])Enum.GetValues(typeof(EventType));

        private protected IGame? Game { get; }

        private protected Tick NativeTick { get; }

        private protected ListBuffer<DrawPose> PoseBuffer { get; } = new ListBuffer<DrawPose>();

        private protected ListBuffer<Effect> EffectBuffer { get; } = new ListBuffer<Effect>();

        private protected bool WillJump { get; set; } = true;

        /// <summary>
        /// Lets some seconds pass; none is a pause. If a tick throws, the world is left half changed, so the runner
        /// leaves the match and stops. It throws a <see cref="TickException"/>, and later frames do nothing.
        /// </summary>
        public void Frame(double seconds)
        {
            CheckBetweenTicks();
            EffectBuffer.Resize(0);
            Parts.Clear();
            if (Failure == null)
            {
                Advance(seconds);
            }
            (HasJumped, WillJump) = (WillJump, false);
        }

        /// <summary>Leaves the match, finishes a recording, and frees every world.</summary>
        public void Dispose()
        {
            // The rest is freed even if the game's transport throws at the farewell.
            if (_owned.TryPop(out IDisposable? last))
            {
                using (this)
                {
                    last.Dispose();
                }
            }
            GC.SuppressFinalize(this);
        }

        internal void CheckBetweenTicks()
        {
            if (CurrentTick != null)
            {
                throw new InvalidOperationException(
                    "A match cannot be started, stopped or moved from within one of its ticks.");
            }
        }

        private protected abstract void Advance(double seconds);

        private protected virtual void Fail(Exception failure) => Failure = failure;

        /// <summary>Takes something to dispose of, which it does in the reverse order.</summary>
        private protected T Own<T>(T resource)
            where T : IDisposable
        {
            _owned.Push(resource);
            return resource;
        }

        /// <summary>Finishes making a runner, and leaves nothing behind if that fails.</summary>
        private protected void SetUp(Action setUp)
        {
            try
            {
                setUp();
            }
            catch
            {
                Dispose();
                throw;
            }
        }

        /// <summary>Simulates the tick that has just been handed out.</summary>
        private protected void Simulate(World world)
        {
            ulong number = NativeTick.Number;
            WillJump |= world == ShownWorld && NativeTick.IsRepeat;
            try
            {
                _gameTick.Run(Game, world, world == ShownWorld ? Parts : null);
            }
            catch (Exception cause)
            {
                var failure = new TickException(number, cause);
                Fail(failure);
                throw failure;
            }
        }
    }
}
