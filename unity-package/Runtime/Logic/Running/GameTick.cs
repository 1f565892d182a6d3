#nullable enable

using System;

namespace Detent.Running
{
    /// <summary>
    /// A tick to simulate: its inputs, and the world to apply them to. It is good only within the tick function.
    /// </summary>
    public sealed class GameTick
    {
        private readonly ListBuffer<Event> _events = new ListBuffer<Event>();
        private readonly ListBuffer<TickEvent> _keyedEvents = new ListBuffer<TickEvent>();
        private readonly Tick _tick;
        private World? _world;
        private PartMemory? _memory;

        internal GameTick(Level level, Tick tick) => (Level, _tick) = (level, tick);

        /// <summary>
        /// The world being simulated. Over a simulated link each peer has its own, so do not keep it.
        /// </summary>
        public World World =>
            _world ?? throw new InvalidOperationException("A tick is good only within the tick function.");

        /// <summary>The level and its prefabs.</summary>
        public Level Level { get; }

        /// <summary>The world's tick before the step, from 0.</summary>
        public ulong Number => _tick.Number;

        /// <summary>How many players the match has, present or not.</summary>
        public int PlayerCount => (int)_tick.PlayerCount;

        /// <summary>
        /// Whether this peer has simulated the tick before. Peers differ in that, so it must not affect the world.
        /// </summary>
        public bool IsRepeat => _tick.IsRepeat;

        internal bool IsRunning => _world != null;

        /// <summary>Whether a player is in the game at this tick. Spawn and remove players by this.</summary>
        public bool IsPresent(int player) => _tick.IsPresent((uint)player);

        /// <summary>A player's standard input, which is at rest if they are not present.</summary>
        public StandardInput GetInput(int player) => IsPresent(player) ? _tick.GetStandardInput((uint)player) : default;

        /// <summary>Whether a button of a player's standard input is down.</summary>
        public bool GetButton(int player, int button) => (GetInput(player).Buttons & LocalInput.BitOf(button)) != 0;

        /// <summary>A player's input as the game's own struct, which is all zeros if they are not present.</summary>
        public T ReadInput<T>(int player)
            where T : unmanaged => IsPresent(player) ? _tick.ReadInput<T>((uint)player) : default;

        /// <summary>
        /// Adds a prefab, and gives the instance's key. The cause says who spawns it: a player's number, or a key.
        /// </summary>
        public ulong Spawn(int prefabNumber, Pose pose, ulong cause) =>
            World.Spawn(Level.GetPrefab(prefabNumber), pose, cause);

        /// <summary>Removes the whole instance that a key belongs to, and tells whether there was anything.</summary>
        public bool Despawn(ulong key) => World.Despawn(key);

        /// <summary>The key of the part with an id in an instance.</summary>
        public ulong GetKey(ulong instance, ulong id) => Level.GetPrefabOf(instance).GetKey(instance, id);

        /// <summary>
        /// What happened in the last step, in the same order on every peer. It is good until the next call.
        /// </summary>
        public Span<TickEvent> GetEvents()
        {
            Span<Event> events = ReadEvents();
            Span<TickEvent> keyed = _keyedEvents.Resize(events.Length);
            for (int index = 0; index < events.Length; index++)
            {
                keyed[index] = new TickEvent(World, events[index]);
            }
            return keyed;
        }

        /// <summary>
        /// Adds an event of the game's own to the effects, with up to 64 bytes. It never reaches the world.
        /// </summary>
        public void Emit(uint eventType, BodyHandle body = default, ReadOnlySpan<byte> data = default) =>
            _tick.Emit(new GameEvent { EventType = eventType, Body = body }, data);

        /// <summary>
        /// Steps the world now, for code that must follow the step. Otherwise the runner does it afterwards.
        /// </summary>
        public void Step()
        {
            if (World.Tick != Number)
            {
                throw SteppedTwice();
            }
            World.Step();
            _memory?.Note(World, ReadEvents());
        }

        /// <summary>Simulates the tick that the native one now holds.</summary>
        internal void Run(IGame? game, World world, PartMemory? memory)
        {
            (_world, _memory) = (world, memory);
            try
            {
                game?.Simulate(this);
                if (world.Tick != Number + 1)
                {
                    Step();
                }
            }
            finally
            {
                _world = null;
            }
        }

        private static InvalidOperationException SteppedTwice() =>
            new InvalidOperationException("A tick steps its world once, and this one has been stepped already.");

        private Span<Event> ReadEvents() => _events.Fill(World, static (world, result) => world.GetEvents(result));
    }
}
