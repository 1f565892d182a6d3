using System;
using Detent;

/// <summary>
/// The rules of the arena: four players walk, jump, fire at crates and take turns in a car. All of the game's state is
/// in the world, so a rollback or a late join misses nothing. It makes the same calls in the same order as src/lib.rs.
/// </summary>
internal static unsafe class Arena
{
    public const int Players = 4;

    /// <summary>Changes with the rules, so that peers with other rules are refused.</summary>
    public const ulong GameHash = 2;

    /// <summary>A player gets into the car by holding this near it, and gets out by letting go.</summary>
    public const ulong DriveButton = 4;

    private const ulong FireButton = 1;
    private const ulong JumpButton = 2;
    private const ulong Nobody = ulong.MaxValue;
    private const uint ReloadTime = 30; // ticks
    private const ulong ShotLife = 75; // ticks
    private const int Reach = 5; // m, from the car's centre
    private const int ShotSpeed = 12; // m/s

    private static readonly Shape s_shotShape = Shape.CreateSphere(Fix128.FromRatio(1, 4));

    /// <summary>A floor, four walls, nine crates and a car.</summary>
    public static World BuildWorld()
    {
        var world = new World();
        using Shape floor = Shape.CreatePlane(Vec3.UnitY);
        Body level = world.CreateBody(new BodyDef { BodyType = BodyType.Static });
        level.CreateCollider(floor);
        foreach (Vec3 normal in new[] { Vec3.UnitX, -Vec3.UnitX, Vec3.UnitZ, -Vec3.UnitZ })
        {
            using Shape wall = Shape.CreatePlane(normal);
            level.CreateCollider(wall, new ColliderDef { Position = normal * -10 });
        }
        using Shape box = Shape.CreateBox(new Vec3(Fix128.Half));
        for (int index = 0; index < 9; index++)
        {
            var position = new Vec3(index % 3 * 2 - 2, 1, index / 3 * 2 - 2);
            world.CreateBody(new BodyDef { Position = position, Mass = 20 }).CreateCollider(box);
        }
        using Shape bodywork = Shape.CreateBox(new Vec3(1, Fix128.Half, 2));
        Body chassis = world.CreateBody(new BodyDef { Position = new Vec3(5, 1, 0), Mass = 1200 });
        chassis.CreateCollider(bodywork);
        var game = new Game { Car = world.CreateCar(chassis, -Vec3.UnitZ, Vec3.UnitY), Chassis = chassis };
        Park(world, ref game);
        world.WriteGameData(game);
        return world;
    }

    /// <summary>One tick, for a session and for a replay alike.</summary>
    public static void Simulate(World world, Tick tick)
    {
        Game game = world.ReadGameData<Game>();
        RemoveSpentShots(world);
        for (uint player = 0; player < Players; player++)
        {
            if (tick.IsPresent(player) && game.Driver == player)
            {
                Drive(world, ref game, player, tick.GetStandardInput(player));
            }
            else if (tick.IsPresent(player))
            {
                Walk(world, ref game, player, tick.GetStandardInput(player));
            }
            else if (game.Driver == player)
            {
                Park(world, ref game);
            }
            else if (game.Avatars[player] != 0)
            {
                RemoveAvatar(world, ref game, player);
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

    private static void Walk(World world, ref Game game, uint player, StandardInput input)
    {
        if (game.Avatars[player] == 0)
        {
            game.Avatars[player] = Spawn(world, new Vec3(player % 2 == 0 ? -5 : 5, 0, player < 2 ? -5 : 5));
        }
        var avatar = new Character(world, new CharacterHandle(game.Avatars[player]));
        Vec3 feet = avatar.Pose.Position;
        bool isNearCar = Vec3.Distance(feet, new Body(world, game.Chassis).Pose.Position) < Reach;
        if ((input.Buttons & DriveButton) != 0 && game.Driver == Nobody && isNearCar)
        {
            game.Driver = player;
            RemoveAvatar(world, ref game, player);
            return;
        }
        var movement = new Vec3(input.MoveX, 0, -input.MoveY);
        avatar.SetInput(new CharacterInput { Movement = movement, Jump = (input.Buttons & JumpButton) != 0 });
        if (game.Reloads[player] > 0)
        {
            game.Reloads[player]--;
        }
        if ((input.Buttons & FireButton) != 0 && game.Reloads[player] == 0)
        {
            Fire(world, feet + Vec3.UnitY, input.Aim());
            game.Reloads[player] = ReloadTime;
            game.Shots[player]++;
        }
    }

    private static ulong Spawn(World world, Vec3 feet) =>
        world.CreateCharacter(new CharacterDef { Position = feet }).Handle.Bits;

    private static void RemoveAvatar(World world, ref Game game, uint player)
    {
        new Character(world, new CharacterHandle(game.Avatars[player])).Remove();
        game.Avatars[player] = 0;
    }

    private static void Drive(World world, ref Game game, uint player, StandardInput input)
    {
        if ((input.Buttons & DriveButton) == 0)
        {
            // There is room on the roof even when the car is against a wall.
            game.Avatars[player] = Spawn(world, new Body(world, game.Chassis).Pose.Position + Vec3.UnitY);
            Park(world, ref game);
            return;
        }
        new Vehicle(world, game.Car).SetInput(new VehicleInput { Throttle = input.MoveY, Steering = input.MoveX });
    }

    /// <summary>A vehicle holds its last input, so an empty one would drive on.</summary>
    private static void Park(World world, ref Game game)
    {
        game.Driver = Nobody;
        new Vehicle(world, game.Car).SetInput(new VehicleInput { Brake = 1 });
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
        public VehicleHandle Car;
        public BodyHandle Chassis;

        /// <summary>The player in the car, or <see cref="Nobody"/>.</summary>
        public ulong Driver;

        /// <summary>The handle of each player's character, or 0 while they drive or are away.</summary>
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
