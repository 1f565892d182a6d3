// What bodies, colliders and the other parts of a world share.

#ifndef DETENT_DETAIL_BOUND_HPP
#define DETENT_DETAIL_BOUND_HPP

#include <tuple>

#include "detent.h"

namespace detent::detail {

/// A handle with its world. It owns nothing, so it can be copied freely, and is merely stale once the world is gone.
template <typename Handle> class Bound {
public:
    using HandleType = Handle;

    /// Names nothing.
    constexpr Bound() noexcept = default;
    /// Binds a handle to a world that is known by its handle in the C API.
    constexpr Bound(DetentWorld world, Handle handle) noexcept : world_(world), handle_(handle) {}

    /// The handle alone, which is the same on every peer.
    [[nodiscard]] constexpr Handle GetHandle() const noexcept { return handle_; }
    /// The handle alone, for a field or an array.
    constexpr operator Handle() const noexcept { return handle_; }
    /// The world's handle, for the C API.
    [[nodiscard]] constexpr DetentWorld GetNativeWorld() const noexcept { return world_; }

    friend constexpr bool operator==(const Bound& left, const Bound& right) noexcept {
        return left.Key() == right.Key();
    }
    friend constexpr bool operator!=(const Bound& left, const Bound& right) noexcept {
        return left.Key() != right.Key();
    }
    /// Within one world, the order is the same on every peer.
    friend constexpr bool operator<(const Bound& left, const Bound& right) noexcept { return left.Key() < right.Key(); }

private:
    [[nodiscard]] constexpr auto Key() const noexcept { return std::make_tuple(world_.bits, handle_.Bits); }

    // The world's handle differs between peers. With a float beside it, every compiler refuses it as game data.
    union {
        DetentWorld world_{};
        double notPlainData_;
    };
    Handle handle_{};
};

} // namespace detent::detail

#endif
