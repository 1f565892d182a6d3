// The story that every SDK plays: build a scene, step, save a checkpoint, add a body, restore, and step.
// Then each solver runs a playground of joints, a character, a car and a ragdoll.

using System;
using Detent;

using var world = new World(new Settings { Seed = 7 });
Body ground = AddGround(world);
Body topCrate = AddCrates(world);
AddWreckingBall(world, ground);
world.StepMany(30);

using Checkpoint checkpoint = world.CreateCheckpoint();
AddIntruder(world);
world.StepMany(30);
Console.WriteLine($"detour {world.Checksum:x16}");

world.RestoreCheckpoint(checkpoint);
topCrate.ApplyImpulse(world.RandomUnitVector() * 2000);
world.StepMany(120);
Console.WriteLine($"height {topCrate.Pose.Position.Y}");
Console.WriteLine($"checksum {world.Checksum:x16}");

PlayPlayground("tgs", SolverType.Tgs);
PlayPlayground("xpbd", SolverType.Xpbd);

// A plane, and a ramp of two triangles.
static Body AddGround(World world)
{
    Vec3[] vertices = { new(1, 0, -3), new(1, 0, 3), new(6, 1, 3), new(6, 1, -3) };
    Triangle[] triangles = { new(0, 1, 2), new(0, 2, 3) };
    using Shape plane = Shape.CreatePlane(Vec3.UnitY);
    using Shape ramp = Shape.CreateMesh(vertices, triangles);
    Body ground = world.CreateBody(new BodyDef { BodyType = BodyType.Static });
    ground.CreateCollider(plane);
    ground.CreateCollider(ramp);
    return ground;
}

// Stacks crates, each turned a little further, and returns the top one.
static Body AddCrates(World world)
{
    const int CrateCount = 5;
    using Shape box = Shape.CreateBox(new Vec3(Fix128.Half));
    Body crate = default;
    for (int level = 0; level < CrateCount; level++)
    {
        crate = world.CreateBody(new BodyDef
        {
            Position = Vec3.UnitY * (level + Fix128.Half),
            Rotation = Quat.FromAxisAngle(Vec3.UnitY, Fix128.FromRatio(level, 10)),
        });
        crate.CreateCollider(box, new ColliderDef { Friction = Fix128.FromRatio(2, 5) });
    }
    return crate;
}

// The ball starts level with its pivot, 4 m away.
static void AddWreckingBall(World world, Body ground)
{
    using Shape sphere = Shape.CreateSphere(Fix128.Parse("0.8"));
    Body ball = world.CreateBody(new BodyDef { Position = new Vec3(-5, 7, 0), Mass = 3000 });
    ball.CreateCollider(sphere);
    world.CreateJoint(new JointDef
    {
        BodyA = ground,
        BodyB = ball,
        AnchorA = new Vec3(-1, 7, 0),
        AnchorB = new Vec3(4, 0, 0),
    });
}

// An upright capsule that runs into the stack.
static void AddIntruder(World world)
{
    using Shape capsule = Shape.CreateCapsule(halfHeight: Fix128.Half, radius: Fix128.Half);
    Body intruder = world.CreateBody(new BodyDef
    {
        Position = new Vec3(0, 1, 3),
        Velocity = new Vec3(0, 0, -10),
        Locks = AxisLocks.Angular,
        UserData = 42,
    });
    intruder.CreateCollider(capsule);
}

static void PlayPlayground(string name, SolverType solver)
{
    using var world = new World(new Settings { Solver = solver });
    Body ground = AddGround(world);
    Joint door = AddDoor(world, ground);
    Joint lift = AddLift(world, ground);
    Body lamp = AddLamp(world, ground);
    Character walker = AddWalker(world);
    Vehicle car = AddCar(world);
    Ragdoll dancer = AddDancer(world);
    world.StepMany(59);
    lamp.ApplyImpulse(new Vec3(0, -100, 0));
    world.Step();

    Console.WriteLine($"solver {name}");
    foreach (Event happening in world.GetEvents())
    {
        if (happening.EventType == EventType.JointBreak)
        {
            Console.WriteLine($"broken {new Joint(world, happening.Joint).UserData}");
        }
    }
    Console.WriteLine($"door {door.State.Position}");
    Console.WriteLine($"lift {lift.State.Travel.X}");
    Console.WriteLine($"walker {walker.State.Position.X}");
    Console.WriteLine($"car {car.State.Speed}");
    Console.WriteLine($"dancer {dancer.GetPose(PoseSpace.Local)[(uint)HumanoidBone.Head].Rotation.Y}");
    Console.WriteLine($"checksum {world.Checksum:x16}");
}

static Body AddBox(World world, Vec3 position, Vec3 halfExtents, Fix128 mass)
{
    using Shape box = Shape.CreateBox(halfExtents);
    Body body = world.CreateBody(new BodyDef { Position = position, Mass = mass });
    body.CreateCollider(box);
    return body;
}

// A motor swings it open, as far as its limit of 1 radian.
static Joint AddDoor(World world, Body ground)
{
    Body door = AddBox(world, new Vec3(0, 3, 10), new Vec3(Fix128.Half), mass: 10);
    JointDef def = world.GetJointDefAt(JointType.Hinge, ground, door, new Vec3(-1, 3, 10), Vec3.UnitY);
    def.Limits = JointLimits.Hard(0, 1);
    Joint hinge = world.CreateJoint(def);
    hinge.Motor = Motor.FromVelocity(2, maxForce: 200);
    return hinge;
}

// It rises 2 m along the joint's x, which points up, and is free to turn a little about that.
static Joint AddLift(World world, Body ground)
{
    var position = new Vec3(5, 3, 10);
    Body lift = AddBox(world, position, new Vec3(Fix128.Half), mass: 10);
    JointDef def = world.GetJointDefAt(JointType.SixAxis, ground, lift, position, Vec3.UnitY);
    def.LinearX = JointAxis.Driven(Motor.FromPosition(2, Spring.FromFrequency(3, dampingRatio: 1), maxForce: 5000));
    def.AngularX = JointAxis.Limited(-Fix128.Half, Fix128.Half);
    def.LinearY = def.LinearZ = def.AngularY = def.AngularZ = JointAxis.Locked;
    return world.CreateJoint(def);
}

// Its joint bears its weight, but not a blow.
static Body AddLamp(World world, Body ground)
{
    Body lamp = AddBox(world, new Vec3(10, 3, 10), new Vec3(Fix128.Half), mass: 10);
    JointDef def = world.GetJointDefAt(JointType.Fixed, ground, lamp, new Vec3(10, 4, 10), Vec3.UnitY);
    def.BreakForce = 1000;
    def.UserData = 9;
    world.CreateJoint(def);
    return lamp;
}

// It walks up the ramp.
static Character AddWalker(World world)
{
    Character walker = world.CreateCharacter();
    walker.SetInput(new CharacterInput { Movement = Vec3.UnitX });
    return walker;
}

// It pulls away in a curve.
static Vehicle AddCar(World world)
{
    Body chassis = AddBox(world, new Vec3(-10, 1, 0), new Vec3(1, Fix128.Half, 2), mass: 1200);
    Vehicle car = world.CreateCar(chassis, forward: Vec3.UnitZ, up: Vec3.UnitY);
    car.SetInput(new VehicleInput { Throttle = 1, Steering = Fix128.Half });
    return car;
}

// A humanoid whose clip turns its head by half a radian in a second, and back.
static Ragdoll AddDancer(World world)
{
    using Skeleton skeleton = Skeleton.CreateHumanoid(height: Fix128.Parse("1.75"), mass: 70);
    Ragdoll dancer = world.CreateRagdoll(skeleton, new RagdollDef { Position = new Vec3(0, 0, -10) });
    Keyframe[] keyframes =
    {
        new() { Bone = (uint)HumanoidBone.Head, Time = 0, Rotation = Quat.Identity },
        new() { Bone = (uint)HumanoidBone.Head, Time = 1, Rotation = Quat.FromAxisAngle(Vec3.UnitY, Fix128.Half) },
    };
    Clip clip = world.CreateClip(keyframes, new ClipDef { Duration = 2, Looping = true });
    dancer.SetLayers(new[] { new ClipLayer { Clip = clip } });
    dancer.Blend = 1;
    return dancer;
}
