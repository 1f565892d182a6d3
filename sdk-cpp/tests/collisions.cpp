// Shapes, contacts, fields, queries and effects, against known answers.

#include <array>
#include <cmath>
#include <cstdint>
#include <optional>
#include <vector>

#include <detent/detent.hpp>

#include "expect.hpp"

using namespace detent;

namespace {

bool Near(const Fix128& actual, double expected, double tolerance = 0.01) {
    return std::abs(actual.ToDouble() - expected) <= tolerance;
}

bool HitsAt(const std::optional<Hit>& hit, double distance) { return hit && Near(hit->Distance, distance); }

Ray Down(int x, int z = 0) { return {{x, 10, z}, {0, -1, 0}}; }

World WorldWithGravity(int gravity) {
    Settings settings;
    settings.Gravity = {0, -gravity, 0};
    return World(settings);
}

Body AddBody(World& world, BodyType type, int height) {
    BodyDef def;
    def.BodyType = type;
    def.Position.Y = height;
    def.Mass = 2;
    return world.CreateBody(def);
}

Collider AddSphere(Body body) {
    ColliderDef def;
    def.Layers = 2;
    def.Material = 3;
    return body.CreateCollider(Shape::CreateSphere(0.5_fix), def);
}

/// A ball of 2 kg and radius 0.5, whose centre is 2 m above a floor.
struct Scene {
    detent::World World = WorldWithGravity(10);
    Body Ground = AddBody(World, BodyType::Static, 0);
    Body Ball = AddBody(World, BodyType::Dynamic, 2);
    Collider Floor = Ground.CreateCollider(Shape::CreatePlane(Vec3::UnitY()));
    Collider Sphere = AddSphere(Ball);
};

std::vector<Event> EventsOf(World& world, int ticks) {
    std::vector<Event> events;
    for (int tick = 0; tick < ticks; ++tick) {
        world.Step();
        const std::vector<Event> latest = world.GetEvents();
        events.insert(events.end(), latest.begin(), latest.end());
    }
    return events;
}

void ShapesAreBuiltFromArrays() {
    const std::vector<Vec3> corners{{0, 0, 0}, {0, 0, 3}, {2, 0, 0}, {0, 4, 0}, {0, 4, 0}};
    const Shape hull = Shape::CreateHull(corners);
    EXPECT(Near(hull.GetVolume(), 4) && hull.GetFaceSizes() == std::vector<std::uint32_t>{3, 3, 3, 3});

    World world;
    const Shape mesh = Shape::CreateMeshWithMaterials({corners.data(), 3}, {Triangle{0, 1, 2}}, {7});
    const Collider collider = AddBody(world, BodyType::Static, 0).CreateCollider(mesh.CreateScaled({-5, 1, 1}));
    EXPECT(world.CastRay(Down(-4, 1)).value_or(Hit{}).Material == 7);

    collider.SetShape(Shape::CreateHeightFieldWithCells(3, 2, {1, 1, 1, 1, 1, 1}, 2, 2, {1, 0}, {}));
    EXPECT(collider.CopyShape().GetHoles() == std::vector<std::uint8_t>{1, 0});
    EXPECT(!world.CastRay(Down(-1)) && HitsAt(world.CastRay(Down(1)), 9));
}

void ABallPassesATriggerLandsAndSleeps() {
    Scene scene;
    ColliderDef gate;
    gate.Position.Y = 1.25_fix;
    gate.Sensor = true;
    const Collider trigger = scene.Ground.CreateCollider(Shape::CreateSphere(0.1_fix), gate);
    const std::vector<Event> events = EventsOf(scene.World, 120);
    EXPECT(events.size() == 4 && Collider(scene.World, events[0].ColliderA) == trigger);
    EXPECT(events[0].EventType == EventType::TriggerEnter && events[1].EventType == EventType::TriggerExit);
    EXPECT(events[2].EventType == EventType::ContactBegin && Near(events[2].ClosingSpeed, std::sqrt(30), 0.3));
    EXPECT(events[3].EventType == EventType::Sleep && scene.Ball.IsSleeping());
    EXPECT(Collider(scene.World, scene.Ball.GetContacts().at(0).ColliderB) == scene.Floor);
    EXPECT(Near(scene.Ball.GetContactForce().Y, 20, 0.2) && Near(scene.Sphere.ReadContactSensor().Force.Y, 20, 0.2));
    scene.Ball.Wake();
    EXPECT(EventsOf(scene.World, 1).at(0).EventType == EventType::Wake);
}

void AMaskOrAnIgnoredPairEndsAContact() {
    Scene masked;
    Scene ignored;
    masked.World.StepMany(45);
    ignored.World.StepMany(45);
    ColliderDef def;
    def.Mask = 1;
    masked.Floor.SetDef(def);
    ignored.Ball.SetIgnoring(ignored.Ground, true);
    EXPECT(ignored.Ground.IsIgnoring(ignored.Ball));
    EXPECT(EventsOf(masked.World, 1).at(0).EventType == EventType::ContactEnd);
    EXPECT(EventsOf(ignored.World, 1).at(0).EventType == EventType::ContactEnd);
}

void ASplitStepShowsAMaterialAndDropsAContact() {
    Scene scene;
    Material ice;
    ice.FrictionCombine = CombineRule::Min;
    ice.Friction = 0.125_fix;
    ice.StaticFriction = 0.25_fix;
    scene.World.SetMaterial(3, ice);
    EXPECT(scene.World.GetMaterial(3).StaticFriction == 0.25_fix);
    scene.World.StepMany(45);
    EXPECT(scene.World.BeginStep().Phase == StepPhase::Contacts);
    std::vector<StepContact> contacts = scene.World.GetStepContacts();
    EXPECT(contacts.size() == 1 && Near(contacts[0].Friction, 0.125));
    contacts[0].Enabled = false;
    scene.World.SetStepContacts(contacts);
    scene.World.Step();
    EXPECT(Near(scene.Ball.GetVelocity().Y, -10.0 / 60));
}

void AFieldActsOnItsBodiesAlone() {
    World world = WorldWithGravity(0);
    const Body lifted = AddBody(world, BodyType::Dynamic, 0);
    const Body other = AddBody(world, BodyType::Dynamic, 0);
    FieldDef def;
    def.Vector = {0, 3, 0};
    EXPECT(world.CreateFieldForBodies({lifted}, def).GetBodies() == std::vector<Body>{lifted});
    world.StepMany(60);
    EXPECT(Near(lifted.GetVelocity().Y, 3) && other.GetVelocity() == Vec3::Zero());
}

void QueriesFindTheBallAndTheFloor() {
    const Scene scene;
    const World& world = scene.World;
    const Ray tooShort = Ray::Between({0, 10, 0}, {0, 3, 0});
    QueryFilter lowestLayer;
    lowestLayer.Mask = 1;
    EXPECT(HitsAt(world.CastRay(Down(0)), 7.5) && !world.CastRay(tooShort));
    EXPECT(HitsAt(world.CastRay(Down(0), lowestLayer), 10));
    EXPECT(Refused(world.TryCastRay(Ray()), Status::InvalidValue, "direction"));
    std::array<Hit, 2> hits;
    EXPECT(world.CastRays({tooShort, Down(0)}, hits) == 2 && !hits[0].IsHit && Body(world, hits[1].Body) == scene.Ball);

    const Shape probe = Shape::CreateSphere(1);
    const Pose low(Vec3(0, 0.75_fix, 0));
    EXPECT(HitsAt(world.CastShape(probe, Quat::Identity(), Down(0)), 6.5));
    const std::vector<Overlap> others = world.OverlapShape(probe, low, {}, {scene.Ball});
    EXPECT(world.OverlapShape(probe, low).size() == 2);
    EXPECT(others.size() == 1 && Body(world, others[0].Body) == scene.Ground);
    EXPECT(HitsAt(world.GetClosestPoint({0, 5, 0}, 3), 2.5));
    EXPECT(Near(scene.Sphere.GetClosestPoints(scene.Floor).Distance, 1.5));

    // Its rows look 30 degrees down, and level.
    Lidar lidar;
    lidar.Rows = 2;
    lidar.MinElevation = -Fix128::Pi() / 6;
    const std::vector<Hit> scan = scene.Ball.ScanLidar(lidar);
    EXPECT(scan.size() == 2 && Near(scan[0].Distance, 4) && !scan[1].IsHit);
}

void AnEffectIsPredictedAndThenConfirmed() {
    Scene scene;
    Session session(scene.World, {0});
    session.SetEffectEventTypes({});
    GameEvent shout;
    shout.EventType = 7;
    shout.Body = scene.Ball;
    Tick tick;
    std::vector<Effect> effects;
    for (int frame = 0; frame < 60; ++frame) {
        session.Update(1.0 / 60);
        while (session.NextTick(scene.World, tick)) {
            if (tick.GetNumber() == 5) {
                tick.Emit(shout, {4, 2});
            }
            scene.World.Step();
        }
        const std::vector<Effect> latest = session.GetEffects();
        effects.insert(effects.end(), latest.begin(), latest.end());
    }
    EXPECT(effects.size() == 2 && effects[0].Status == EffectStatus::Predicted);
    const Effect& effect = effects[1];
    EXPECT(effect.Status == EffectStatus::Confirmed && effect.Id == 1 && effect.Tick == 5);
    EXPECT(effect.GameEventType == 7 && effect.BodyA == shout.Body);
    EXPECT(effect.DataSize == 2 && effect.Data[0] == 4 && effect.Data[1] == 2);
}

} // namespace

int main() {
    ShapesAreBuiltFromArrays();
    ABallPassesATriggerLandsAndSleeps();
    AMaskOrAnIgnoredPairEndsAContact();
    ASplitStepShowsAMaterialAndDropsAContact();
    AFieldActsOnItsBodiesAlone();
    QueriesFindTheBallAndTheFloor();
    AnEffectIsPredictedAndThenConfirmed();
}
