// The C++ API's own behaviour: conversions, errors, lifetimes and lists.

// Macros that Unreal and Windows define, and that the headers must live with.
#define check(condition) static_assert(false)
#define verify(condition) static_assert(false)
#define PI static_assert(false)
#define GetMessage static_assert(false)
#define GetObject static_assert(false)
#include <detent/detent.hpp>

#include <array>
#include <cstdint>
#include <memory>
#include <sstream>
#include <string>
#include <thread>
#include <type_traits>
#include <unordered_set>
#include <utility>
#include <vector>

#include "expect.hpp"

using namespace detent;

namespace {

Body AddBody(World& world, int height) {
    BodyDef def;
    def.Position.Y = height;
    def.UserData = static_cast<std::uint64_t>(height);
    return world.CreateBody(def);
}

// No float becomes a Fix128, or the reverse, unless the program says so.
static_assert(std::is_convertible_v<int, Fix128> && std::is_convertible_v<std::int64_t, Fix128>);
static_assert(!std::is_constructible_v<Fix128, float> && !std::is_constructible_v<Fix128, double>);
static_assert(!std::is_constructible_v<Fix128, std::uint64_t> && !std::is_constructible_v<Fix128, bool>);
static_assert(!std::is_constructible_v<double, Fix128> && !std::is_constructible_v<Vec3, double, int, int>);
static_assert(!std::is_invocable_v<std::multiplies<>, Fix128, double>);
static_assert(!std::is_invocable_v<decltype(&Fix128::FromInt), double>);
static_assert(!std::is_invocable_v<decltype(&Fix128::FromRatio), float, int>);

static_assert(Fix128::Half() * 6 - 1 == 2 && Fix128(-1).Hi == -1 && (-Fix128::Half()).Lo == std::uint64_t{1} << 63U);
static_assert(2 * Vec3::Cross(Vec3::UnitX(), Vec3::UnitY()) == Vec3(0, 0, 2));
static_assert(Quat(0, 0, 1, 0) * Vec3(1, 2, 3) == Vec3(-1, -2, 3) && Pose().Rotation == Quat(0, 0, 0, 1));
static_assert(!std::is_copy_constructible_v<World> && std::is_nothrow_move_constructible_v<World>);

void NumbersComeFromLiteralsAndGoToText() {
    EXPECT(0.1_fix == Fix128::FromRatio(1, 10) && 0.1_fix != Fix128::FromDouble(0.1) && 1'000.5e1_fix == 10005);
    Fix128 value = 3;
    EXPECT((((value += 2) *= 3) /= 2) == 7.5_fix);
    std::ostringstream text;
    text << Vec3(value, -0.25_fix, 0) << Quat();
    EXPECT(text.str() == "(7.5, -0.25, 0)(0, 0, 0, 1)");
    EXPECT(Fix128::Half().FormatDecimals(64).size() == 66);
    EXPECT(Refused(Fix128::TryParse(std::string("1\0002", 3)), Status::InvalidValue, "text: must not hold a NUL"));
    EXPECT(Fix128::TryParse("one").ValueOr(-1) == -1);
    EXPECT(std::unordered_set<Fix128>{1, 0.5_fix, Fix128::Half()}.size() == 2);
}

void DefinitionsStartWithTheDefaultsAndComeBack() {
    EXPECT(Settings().TickRate == 60 && Settings().Gravity.Y == -9.81_fix && ColliderDef().Density == 1000);
    BodyDef def;
    EXPECT(def.Gyroscopic && !def.Mass && def.GravityScale == 1);
    def.Mass = 5;
    def.Gyroscopic = false;
    def.Locks = AxisLocks::LinearX | AxisLocks::Angular;
    World world;
    const Body body = world.CreateBody(def);
    EXPECT(body.GetDef() == def && body.GetDef() != BodyDef() && body.GetMassProperties().Mass == 5);
    EXPECT(Any(def.Locks & AxisLocks::AngularY) && (def.Locks & ~AxisLocks::Angular) == AxisLocks::LinearX);
    body.ApplyImpulse({0, 10, 0});
    EXPECT(body.GetVelocity() == Vec3(0, 2, 0));
}

void ErrorsNameTheirCause() {
    World world;
    BodyDef def;
    def.BodyType = BodyType{99};
    EXPECT(Refused(world.TryCreateBody(def), Status::InvalidValue, "99") && world.GetBodyCount() == 0);
    EXPECT(Refused(Shape::TryCreateSphere(-1), Status::InvalidValue, "radius"));
    EXPECT(Refused(Fix128::TryAdd(Fix128::MaxValue(), 1), Status::Overflow, "detent_fix128_add"));
    EXPECT(world.TryStep().GetStatus() == Status::Ok && static_cast<bool>(TryCheckAbi()));
    EXPECT(Library::GetAbiVersion() == Library::AbiVersion && Library::GetLimits().MaxSize == 10000);
    EXPECT(!Describe(Warnings::Speed).empty() && Refused(TryDescribe(~Warnings{}), Status::InvalidValue, "bit"));
#ifdef __cpp_exceptions
    std::string message;
    try {
        Body().Remove();
    } catch (const std::exception& exception) {
        message = exception.what();
    }
    EXPECT(message.find("detent_body_remove: the world handle is stale") == 0);
#endif
}

void WrappersOutliveTheirWorld() {
    Body body;
    Collider collider;
    {
        World world;
        body = world.CreateBody();
        collider = body.CreateCollider(Shape::CreateSphere(1));
        const World moved = std::move(world);
        EXPECT(body.IsValid() && collider.GetBody() == body && Body(moved, body.GetHandle()) == body);
    }
    const World next;
    EXPECT(!body.IsValid() && !collider.IsValid() && !Joint().IsValid());
    EXPECT(Refused(body.TryApplyImpulse({1, 0, 0}), Status::StaleHandle, "world"));
}

void ObjectsAreFreedOnce() {
    World world;
    const Body first = world.CreateBody();
    world = World();
    const Body second = world.CreateBody();
    EXPECT(!first.IsValid() && second.IsValid());

    World adopted(world.Release());
    EXPECT(!world.IsValid() && second.IsValid());
    adopted.Destroy();
    adopted.Destroy();
    EXPECT(!second.IsValid() && Refused(adopted.TryStep(), Status::StaleHandle, "world"));
}

void AnotherThreadMayDestroyAWorldInUse() {
    for (int round = 0; round < 20; ++round) {
        auto world = std::make_unique<World>();
        const Body body = world->CreateBody();
        std::thread destroyer([owned = std::move(world)]() mutable { owned.reset(); });
        Result<void> outcome;
        while (outcome) {
            outcome = body.TryApplyForce({});
            std::this_thread::yield();
        }
        destroyer.join();
        EXPECT(outcome.GetStatus() == Status::StaleHandle);
    }
}

void BulkCallsTakeAnyArray() {
    World world;
    const std::vector<Body> bodies = {AddBody(world, 1), AddBody(world, 2), AddBody(world, 3)};
    EXPECT(world.GetBodies() == bodies && std::unordered_set<Body>(bodies.begin(), bodies.end()).size() == 3);
    EXPECT(world.GetBodyUserData({bodies[2], bodies[0]}) == std::vector<std::uint64_t>{3, 1});

    std::vector<BodyHandle> handles(10);
    EXPECT(world.GetBodies(handles) == 3 && handles == std::vector<BodyHandle>(bodies.begin(), bodies.end()));
    std::array<BodyState, 4> states;
    EXPECT(world.GetBodyStates(handles, states) == 3 && states[2].Position.Y == 3);
    states[1].Velocity.X = 9;
    world.SetBodyStates(bodies, {states.data(), 3});
    EXPECT(bodies[1].GetVelocity().X == 9);

    std::vector<Pose> poses;
    world.GetBodyPoses(handles, poses);
    const Pose* const memory = poses.data();
    world.GetBodyPoses(Span<BodyHandle>(&handles[1], 2), poses);
    EXPECT(poses.size() == 2 && poses.data() == memory && poses[0] == Pose({0, 2, 0}));
}

void BulkCallsRefuseWhatDoesNotFit() {
    World world;
    World other;
    const Body body = world.CreateBody();
    const Body stranger = other.CreateBody();
    std::vector<Pose> poses(1, Pose({7, 7, 7}));
    poses.reserve(8);
    EXPECT(Refused(world.TryGetBodyPoses({body, stranger}, poses), Status::InvalidValue, "bodies[1]: belongs to"));
    EXPECT(Refused(world.TryGetBodyPoses({body, Body()}, poses), Status::StaleHandle, "bodies[1]"));
    EXPECT(poses == std::vector<Pose>{Pose({7, 7, 7})});
    EXPECT(Refused(world.TryGetBodyPoses({body, body}, {poses.data(), 1}), Status::BufferTooSmall, "room for 2"));
    EXPECT(Refused(world.TryGetBodies(Span<BodyHandle>()), Status::BufferTooSmall, "room for 1"));
    EXPECT(world.GetBodyPoses(std::vector<Body>()).empty() && world.GetJoints().empty());
}

void SnapshotsCarryMeshesAndAttachments() {
    const std::vector<Vec3> vertices = {{0, 0, 0}, {0, 0, 1}, {1, 0, 0}};
    const Shape mesh = Shape::CreateMesh(vertices, {{0, 1, 2}});
    BodyDef def;
    def.BodyType = BodyType::Static;
    World world;
    world.CreateBody(def).CreateCollider(mesh);
    Attachments attachments;
    attachments.Set("größe", {0, 5});
    const std::vector<std::uint8_t> snapshot = world.SaveSnapshotWithAttachments(attachments);

    World copy;
    copy.LoadSnapshot(snapshot);
    const Shape loaded = copy.GetColliders().at(0).CopyShape();
    EXPECT(copy.GetChecksum() == world.GetChecksum() && loaded.GetType() == ShapeType::Mesh);
    EXPECT(loaded.GetVertices() == vertices && loaded.GetMeshHash() == mesh.GetMeshHash());
    EXPECT(Snapshot::HasSignature(snapshot));
    EXPECT(Snapshot::GetAttachment(snapshot, "größe") == std::vector<std::uint8_t>{0, 5});
    EXPECT(Refused(Snapshot::TryGetAttachment(snapshot, "score"), Status::NotFound, "score"));
}

} // namespace

int main() {
    NumbersComeFromLiteralsAndGoToText();
    DefinitionsStartWithTheDefaultsAndComeBack();
    ErrorsNameTheirCause();
    WrappersOutliveTheirWorld();
    ObjectsAreFreedOnce();
    AnotherThreadMayDestroyAWorldInUse();
    BulkCallsTakeAnyArray();
    BulkCallsRefuseWhatDoesNotFit();
    SnapshotsCarryMeshesAndAttachments();
}
