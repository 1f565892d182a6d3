// Debug drawing, against known answers.

#include <array>
#include <cmath>
#include <cstddef>
#include <vector>

#include <detent/detent.hpp>

#include "expect.hpp"

using namespace detent;

namespace {

void ABallsLinesLieOnIt() {
    const std::vector<DebugLine> lines = Shape::CreateSphere(2).GetDebugLines();
    EXPECT(lines.size() == 72);
    for (const DebugLine& line : lines) {
        EXPECT(std::abs(std::hypot(line.EndX, line.EndY, line.EndZ) - 2) < 1e-9 && line.Layer == DebugLayers::Shapes);
    }
}

void ARestingBoxShowsItsCornersAndItsWeight() {
    World world{Settings()};
    BodyDef def;
    def.Position.Y = 1;
    def.Mass = 2;
    Body box = world.CreateBody(def);
    box.CreateCollider(Shape::CreateBox({1, 1, 1}));
    def = BodyDef();
    def.BodyType = BodyType::Static;
    world.CreateBody(def).CreateCollider(Shape::CreatePlane({0, 1, 0}));
    world.StepMany(20);

    DebugDrawSettings settings;
    settings.Layers = DebugLayers::Contacts | DebugLayers::ContactForces;
    settings.ForceScale = 1;
    std::array<DebugLine, 8> lines{};
    const std::size_t count = world.GetDebugLines(settings, lines);
    // The normal, and then the arrow's shaft and its four barbs.
    EXPECT(count == 6 && lines[1].Layer == DebugLayers::ContactForces && lines[1].Body == box);
    EXPECT(std::abs(lines[1].EndY - lines[1].StartY - (2 * 9.81)) < 0.05);
    EXPECT(world.GetDebugPoints(settings).size() == 4);

    settings.Bounds = Bounds{{0, -1, 0}, {2, 1, 2}};
    EXPECT(world.GetDebugPoints(settings).size() == 1);
    settings.MarkerSize = 0;
    EXPECT(Refused(world.TryGetDebugLines(settings), Status::InvalidValue, "marker_size"));
}

} // namespace

int main() {
    ABallsLinesLieOnIt();
    ARestingBoxShowsItsCornersAndItsWeight();
}
