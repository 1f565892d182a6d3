// A ball on a joint swings into a stack of crates. An intruder runs in, and a rollback takes it out again.
// Then each solver runs a playground of joints, a character, a car and a ragdoll.
// Every SDK plays this story, and prints the same lines.

#include <cinttypes>
#include <cstdint>
#include <cstdio>

#include <detent/detent.hpp>

using namespace detent;

namespace {

constexpr int CrateCount = 5;
constexpr auto Head = static_cast<std::uint32_t>(HumanoidBone::Head);

/// A plane, and a ramp of two triangles.
Body AddGround(World& world) {
    BodyDef def;
    def.BodyType = BodyType::Static;
    const Body ground = world.CreateBody(def);
    ground.CreateCollider(Shape::CreatePlane(Vec3::UnitY()));
    ground.CreateCollider(Shape::CreateMesh({{1, 0, -3}, {1, 0, 3}, {6, 1, 3}, {6, 1, -3}}, {{0, 1, 2}, {0, 2, 3}}));
    return ground;
}

/// Stacks crates, each turned a little further, and returns the top one.
Body AddCrates(World& world) {
    const Shape cube = Shape::CreateBox(Vec3::Splat(0.5_fix));
    ColliderDef collider;
    collider.Friction = 0.4_fix;
    Body topCrate;
    for (int level = 0; level < CrateCount; ++level) {
        BodyDef def;
        def.Position = {0, level + 0.5_fix, 0};
        def.Rotation = Quat::FromAxisAngle(Vec3::UnitY(), Fix128::FromRatio(level, 10));
        topCrate = world.CreateBody(def);
        topCrate.CreateCollider(cube, collider);
    }
    return topCrate;
}

/// The ball starts level with its pivot, 4 m away.
void AddWreckingBall(World& world, Body ground) {
    BodyDef def;
    def.Position = {-5, 7, 0};
    def.Mass = 3000;
    const Body ball = world.CreateBody(def);
    ball.CreateCollider(Shape::CreateSphere(0.8_fix));

    JointDef joint;
    joint.BodyA = ground;
    joint.AnchorA = {-1, 7, 0};
    joint.BodyB = ball;
    joint.AnchorB = {4, 0, 0};
    world.CreateJoint(joint);
}

/// An upright capsule that runs into the stack.
void AddIntruder(World& world) {
    BodyDef def;
    def.Position = {0, 1, 3};
    def.Velocity = {0, 0, -10};
    def.Locks = AxisLocks::Angular;
    def.UserData = 42;
    world.CreateBody(def).CreateCollider(Shape::CreateCapsule(0.5_fix, 0.5_fix));
}

void Print(const char* name, const Fix128& value) { std::printf("%s %s\n", name, value.Format().c_str()); }

void PlayRollback() {
    Settings settings;
    settings.Seed = 7;
    World world(settings);
    const Body ground = AddGround(world);
    const Body topCrate = AddCrates(world);
    AddWreckingBall(world, ground);
    world.StepMany(30);

    const Checkpoint checkpoint = world.CreateCheckpoint();
    AddIntruder(world);
    world.StepMany(30);
    std::printf("detour %016" PRIx64 "\n", world.GetChecksum());

    world.RestoreCheckpoint(checkpoint);
    topCrate.ApplyImpulse(world.RandomUnitVector() * 2000);
    world.StepMany(120);
    Print("height", topCrate.GetPose().Position.Y);
    std::printf("checksum %016" PRIx64 "\n", world.GetChecksum());
}

Body AddBox(World& world, const Vec3& position, const Vec3& halfExtents, const Fix128& mass) {
    BodyDef def;
    def.Position = position;
    def.Mass = mass;
    const Body body = world.CreateBody(def);
    body.CreateCollider(Shape::CreateBox(halfExtents));
    return body;
}

/// A motor swings it open, as far as its limit of 1 radian.
Joint AddDoor(World& world, Body ground) {
    const Body door = AddBox(world, {0, 3, 10}, Vec3::Splat(0.5_fix), 10);
    JointDef def = world.GetJointDefAt(JointType::Hinge, ground, door, {-1, 3, 10}, Vec3::UnitY());
    def.Limits = JointLimits::Hard(0, 1);
    const Joint hinge = world.CreateJoint(def);
    hinge.SetMotor(Motor::FromVelocity(2, 200));
    return hinge;
}

/// It rises 2 m along the joint's x, which points up, and is free to turn a little about that.
Joint AddLift(World& world, Body ground) {
    const Body lift = AddBox(world, {5, 3, 10}, Vec3::Splat(0.5_fix), 10);
    JointDef def = world.GetJointDefAt(JointType::SixAxis, ground, lift, {5, 3, 10}, Vec3::UnitY());
    def.LinearX.Motor = Motor::FromPosition(2, Spring::FromFrequency(3, 1), 5000);
    def.AngularX = JointAxis::Limited(-0.5_fix, 0.5_fix);
    def.LinearY = def.LinearZ = def.AngularY = def.AngularZ = JointAxis::Locked();
    return world.CreateJoint(def);
}

/// Its joint bears its weight, but not a blow.
Body AddLamp(World& world, Body ground) {
    const Body lamp = AddBox(world, {10, 3, 10}, Vec3::Splat(0.5_fix), 10);
    JointDef def = world.GetJointDefAt(JointType::Fixed, ground, lamp, {10, 4, 10}, Vec3::UnitY());
    def.BreakForce = 1000;
    def.UserData = 9;
    world.CreateJoint(def);
    return lamp;
}

/// It walks up the ramp.
Character AddWalker(World& world) {
    const Character walker = world.CreateCharacter();
    CharacterInput input;
    input.Movement = Vec3::UnitX();
    walker.SetInput(input);
    return walker;
}

/// It pulls away in a curve.
Vehicle AddCar(World& world) {
    const Body chassis = AddBox(world, {-10, 1, 0}, {1, 0.5_fix, 2}, 1200);
    const Vehicle car = world.CreateCar(chassis, Vec3::UnitZ(), Vec3::UnitY());
    VehicleInput input;
    input.Throttle = 1;
    input.Steering = 0.5_fix;
    car.SetInput(input);
    return car;
}

Keyframe TurnedHead(const Fix128& time, const Fix128& angle) {
    Keyframe keyframe;
    keyframe.Bone = Head;
    keyframe.Time = time;
    keyframe.Rotation = Quat::FromAxisAngle(Vec3::UnitY(), angle);
    return keyframe;
}

/// A humanoid whose clip turns its head by half a radian in a second, and back.
Ragdoll AddDancer(World& world) {
    RagdollDef def;
    def.Position = {0, 0, -10};
    const Ragdoll dancer = world.CreateRagdoll(Skeleton::CreateHumanoid(1.75_fix, 70), def);
    ClipDef clip;
    clip.Duration = 2;
    clip.Looping = true;
    ClipLayer layer;
    layer.Clip = world.CreateClip({TurnedHead(0, 0), TurnedHead(1, 0.5_fix)}, clip);
    dancer.SetLayers({layer});
    dancer.SetBlend(1);
    return dancer;
}

void PlayPlayground(const char* name, SolverType solver) {
    Settings settings;
    settings.Solver = solver;
    World world(settings);
    const Body ground = AddGround(world);
    const Joint door = AddDoor(world, ground);
    const Joint lift = AddLift(world, ground);
    const Body lamp = AddLamp(world, ground);
    const Character walker = AddWalker(world);
    const Vehicle car = AddCar(world);
    const Ragdoll dancer = AddDancer(world);
    world.StepMany(59);
    lamp.ApplyImpulse({0, -100, 0});
    world.Step();

    std::printf("solver %s\n", name);
    for (const Event& event : world.GetEvents()) {
        if (event.EventType == EventType::JointBreak) {
            std::printf("broken %" PRIu64 "\n", Joint(world, event.Joint).GetUserData());
        }
    }
    Print("door", door.GetState().Position);
    Print("lift", lift.GetState().Travel.X);
    Print("walker", walker.GetState().Position.X);
    Print("car", car.GetState().Speed);
    Print("dancer", dancer.GetPose(PoseSpace::Local)[Head].Rotation.Y);
    std::printf("checksum %016" PRIx64 "\n", world.GetChecksum());
}

} // namespace

int main() {
    PlayRollback();
    PlayPlayground("tgs", SolverType::Tgs);
    PlayPlayground("xpbd", SolverType::Xpbd);
}
