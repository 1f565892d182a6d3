using System;
using Detent;

/// <summary>
/// The rules of the arena: four players push crates about and fire at them. All of the game's state is in the world,
/// so a rollback or a late join misses nothing. It makes the same calls in the same order as src/lib.rs.
/// </summary>
internal static unsafe class Arena
{
    public const int Players = 4;

    /// <summary>Changes with the rules, so that peers with other rules are refused.</summary>
    public const ulong GameHash = 1;

    private const ulong FireButton = 1;
    private const uint ReloadTime = 30; // ticks
    private const ulong ShotLife = 75; // ticks
    private const int Push = 1500; // N
    private const int ShotSpeed = 12; // m/s

    private static readonly Shape s_avatarShape = Shape.CreateCapsule(Fix128.FromRatio(1, 4), radius: Fix128.Half);
    private static readonly Shape s_shotShape = Shape.CreateSphere(Fix128.FromRatio(1, 4));

    /// <summary>A floor, four walls and nine crates.</summary>
    public static World BuildWorld()
    {
        var world = new World();
        using Shape floor = Shape.CreatePlane(Vec3.UnitY);
        Body level = world.CreateBody(new BodyDef { BodyType = BodyType.Static });
        level.CreateCollider(floor);
        foreach (Vec3 normal in new[] { Vec3.UnitX, -Vec3.UnitX, Vec3.UnitZ, -Vec3.UnitZ })
        {
            using Shape wall = Shape.CreatePlane(normal);
            level.CreateCollider(wall, new ColliderDef { Position = normal * -6 });
        }
        using Shape box = Shape.CreateBox(new Vec3(Fix128.Half));
        for (int index = 0; index < 9; index++)
        {
            var position = new Vec3(index % 3 * 2 - 2, 1, index / 3 * 2 - 2);
            world.CreateBody(new BodyDef { Position = position, Mass = 20 }).CreateCollider(box);
        }
        return world;
    }

    /// <summary>One tick, for a session and for a replay alike.</summary>
    public static void Simulate(World world, Tick tick)
    {
        Game game = world.ReadGameData<Game>();
        RemoveSpentShots(world);
        for (uint player = 0; player < Players; player++)
        {
            if (tick.IsPresent(player))
            {
                Play(world, ref game, player, tick.GetStandardInput(player));
            }
            else if (game.Avatars[player] != 0)
            {
                new Body(world, new BodyHandle(game.Avatars[player])).Remove();
                game.Avatars[player] = 0;
            }
        }
        world.WriteGameData(game);
        world.Step();
    }

    private static void RemoveSpentShots(World world)
    {
        // The arena has few bodies, so their handles fit the stack, and a tick makes no garbage.
        Span<BodyHandle> handles = stackalloc BodyHandle[(int)world.BodyCount];
        foreach (BodyHandle handle in handles[..world.GetMovingBodies(handles)])
        {
            var body = new Body(world, handle);
            ulong lastTick = body.ReadGameData<Shot>().LastTick;
            if (lastTick != 0 && lastTick <= world.Tick)
            {
                body.Remove();
            }
        }
    }

    private static void Play(World world, ref Game game, uint player, StandardInput input)
    {
        if (game.Avatars[player] == 0)
        {
            game.Avatars[player] = Spawn(world, player).Handle.Bits;
        }
        var avatar = new Body(world, new BodyHandle(game.Avatars[player]));
        avatar.ApplyForce(new Vec3(input.MoveX, 0, -input.MoveY) * Push);
        if (game.Reloads[player] > 0)
        {
            game.Reloads[player]--;
        }
        if ((input.Buttons & FireButton) != 0 && game.Reloads[player] == 0)
        {
            Fire(world, avatar.Pose.Position, input.Aim());
            game.Reloads[player] = ReloadTime;
            game.Shots[player]++;
        }
    }

    private static Body Spawn(World world, long player)
    {
        Body avatar = world.CreateBody(new BodyDef
        {
            Position = new Vec3(player % 2 * 10 - 5, 1, player / 2 * 10 - 5),
            Locks = AxisLocks.Angular,
            LinearDamping = 2,
            Mass = 80,
        });
        avatar.CreateCollider(s_avatarShape);
        return avatar;
    }

    private static void Fire(World world, Vec3 from, Vec3 aim)
    {
        Vec3 velocity = aim * ShotSpeed + world.RandomUnitVector();
        Body shot = world.CreateBody(new BodyDef { Position = from + aim, Velocity = velocity, Mass = 5 });
        shot.CreateCollider(s_shotShape);
        shot.WriteGameData(new Shot { LastTick = world.Tick + ShotLife });
    }

    /// <summary>The world's own bytes.</summary>
    private struct Game
    {
        /// <summary>The handle of each player's body, or 0 while they are away.</summary>
        public fixed ulong Avatars[Players];

        /// <summary>The ticks until each can fire again.</summary>
        public fixed uint Reloads[Players];

        /// <summary>How often each has fired.</summary>
        public fixed uint Shots[Players];
    }

    /// <summary>A projectile's own bytes. Any other body has none, and reads as zeros.</summary>
    private struct Shot
    {
        public ulong LastTick;
    }
}
