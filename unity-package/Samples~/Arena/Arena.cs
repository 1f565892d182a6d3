using Detent.Running;
using Detent.Unity;

namespace Detent.Samples
{
    /// <summary>The rules: fighters run, jump and throw balls, and a ball that hits another fighter scores.</summary>
    public sealed class Arena : DetentRunner
    {
        public const int JumpButton = 0;
        public const int ThrowButton = 1;

        /// <summary>
        /// The type of the game event for a fighter who is hit. Its first byte is their player's number.
        /// </summary>
        public const uint HitEvent = 1;

        private const int TicksBetweenThrows = 60;

        // In m/s.
        private const int ThrowSpeed = 20;

        public DetentPrefab fighterPrefab;
        public DetentPrefab ballPrefab;

        private readonly ArenaControls _controls = new ArenaControls();

        /// <summary>The state as it is drawn, guesses included.</summary>
        public ArenaState State => World.Simulation.ReadGameData<ArenaState>();

        protected override void ReadInput(LocalInput input) => _controls.Read(this, input);

        protected override void Simulate(GameTick tick)
        {
            ArenaState state = tick.World.ReadGameData<ArenaState>();
            for (int player = 0; player < tick.PlayerCount; player++)
            {
                state[player] = tick.IsPresent(player) ? Play(tick, player, state[player]) : Leave(tick, state[player]);
            }
            foreach (TickEvent happened in tick.GetEvents())
            {
                if (happened.Type == EventType.ContactBegin)
                {
                    ScoreIfHit(tick, happened, ref state);
                }
            }
            tick.World.WriteGameData(state);
        }

        // A flash is shown as soon as it is predicted. One for a hit that is then cancelled does no harm.
        protected override void OnEffect(in Effect effect)
        {
            if (effect.EventType == Detent.EventType.Game && effect.GameEventType == HitEvent
                && effect.Status == EffectStatus.Predicted)
            {
                DetentView victim = World.FindView(State[effect.Data[0]].Fighter);
                if (victim != null)
                {
                    victim.GetComponent<ArenaFighter>().Flash();
                }
            }
        }

        private static ArenaSeat Leave(GameTick tick, ArenaSeat seat)
        {
            tick.Despawn(seat.Fighter);
            tick.Despawn(seat.Ball);
            return default;
        }

        private static void ScoreIfHit(GameTick tick, in TickEvent contact, ref ArenaState state)
        {
            for (int thrower = 0; thrower < tick.PlayerCount; thrower++)
            {
                ArenaSeat seat = state[thrower];
                int victim = contact.Involves(seat.Ball, out PartKeys other) ? state.FindFighter(other.Instance) : -1;
                if (victim >= 0 && victim != thrower)
                {
                    tick.Emit(HitEvent, tick.World.FindBody(other.Body), stackalloc[] { (byte)victim });
                    tick.Despawn(seat.Ball);
                    (seat.Ball, seat.Score) = (0, seat.Score + 1);
                    state[thrower] = seat;
                }
            }
        }

        private ArenaSeat Play(GameTick tick, int player, ArenaSeat seat)
        {
            if (seat.Fighter == 0)
            {
                var corner = new Vec3(player % 2 == 0 ? -6 : 6, 1, player < 2 ? -6 : 6);
                seat.Fighter = tick.Spawn(fighterPrefab, new Pose(corner), cause: (ulong)player);
            }
            // The prefab's own component says which part of the instance is meant. Its view may not exist yet.
            Character fighter = tick.World.FindCharacter(
                tick.GetKey(seat.Fighter, fighterPrefab.GetComponent<DetentCharacterController>()));
            StandardInput input = tick.GetInput(player);
            var movement = new Vec3(input.MoveX, 0, input.MoveY);
            fighter.SetInput(new CharacterInput { Movement = movement, Jump = tick.GetButton(player, JumpButton) });
            if (tick.GetButton(player, ThrowButton) && tick.Number >= seat.NextThrowTick)
            {
                tick.Despawn(seat.Ball);
                seat.Ball = Throw(tick, fighter, input.Aim());
                seat.NextThrowTick = tick.Number + TicksBetweenThrows;
            }
            return seat;
        }

        private ulong Throw(GameTick tick, Character fighter, Vec3 aim)
        {
            Vec3 hand = fighter.Pose.Position + (Vec3.UnitY * Fix128.FromRatio(3, 2)) + aim;
            ulong instance = tick.Spawn(ballPrefab, new Pose(hand), cause: fighter.UserData);
            Body ball = tick.FindBody(instance, ballPrefab.GetComponent<DetentRigidbody>());
            ball.Velocity = (aim * ThrowSpeed) + (Vec3.UnitY * 2);
            return instance;
        }
    }
}
