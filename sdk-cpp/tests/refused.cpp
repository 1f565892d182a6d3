// With REFUSED defined, each line under it must fail to compile, and no other. `ci/test-cpp` counts them.

#include <array>
#include <cstdint>

#include <detent/detent.hpp>

using namespace detent;

template <typename First, typename Second = std::uint64_t> struct Pair {
    First Left;
    Second Right;
};

void UseStructs(World& world, Body body, Session& session, const Tick& tick) {
    world.WriteGameData(Pair<Pair<Fix128, Vec3>, Pair<Quat, Pose>>{});
    body.WriteGameData(Pair<Pair<BodyHandle, ColliderHandle>, Pair<JointHandle, Rng>>{});
    body.WriteGameData(std::array<std::uint32_t, 1U << 14U>{});
    session.WriteInput(0, tick.ReadInput<Pair<bool, std::uint8_t>>(0));
#ifdef REFUSED
    world.WriteGameData(Pair<std::uint8_t>{});
    world.WriteGameData(Pair<double>{});
    body.WriteGameData(&body);
    body.WriteGameData(std::array<Body, 2>{});
    session.WriteInput(0, Pair<const Tick&>{tick, 0});
    static_cast<void>(world.ReadGameData<Pair<std::uint16_t>>());
    static_cast<void>(body.ReadGameData<Pair<Pair<const char*>>>());
    static_cast<void>(tick.ReadInput<Pair<std::uint32_t>>(0));
#endif
}
