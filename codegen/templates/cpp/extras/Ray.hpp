    /// A ray that is still to be set.
    constexpr Ray() noexcept = default;
    /// Without a distance, it has no end.
    Ray(const Vec3& origin, const Vec3& direction, Fix128 maxDistance = Fix128::MaxValue()) noexcept
        : Origin(origin), Direction(direction), MaxDistance(maxDistance) {}
