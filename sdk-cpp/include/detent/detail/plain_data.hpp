// The game's own structs as bytes, for game data and inputs.

#ifndef DETENT_DETAIL_PLAIN_DATA_HPP
#define DETENT_DETAIL_PLAIN_DATA_HPP

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string>
#include <type_traits>

#include "detent.h"
#include "detent/detail/calls.hpp"

namespace detent::detail {

#if defined(__GNUC__) && !defined(__clang__) && __GNUC__ < 11
template <typename T> inline constexpr bool HoldsOnlyValues = true; // These have no means to tell.
#else
template <typename T> constexpr bool MakeFromBytes() {
    [[maybe_unused]] const T value = __builtin_bit_cast(T, std::array<unsigned char, sizeof(T)>{});
    return true;
}

/// Whether a type is free of pointers, references and unions, of which no constant can be made from bytes.
template <typename T, typename = std::true_type> inline constexpr bool HoldsOnlyValues = false;
template <typename T> inline constexpr bool HoldsOnlyValues<T, std::bool_constant<MakeFromBytes<T>()>> = true;
#endif

template <typename T> constexpr void RequirePlainData() noexcept {
    static_assert(std::has_unique_object_representations_v<T> && HoldsOnlyValues<T>,
                  "Detent checksums these bytes, so the struct must hold no padding, float, pointer, reference, union, "
                  "bit-field or Body (use a BodyHandle), and its constructors must be constexpr");
}

template <typename T> Span<const std::uint8_t> BytesOf(const T& value) noexcept {
    RequirePlainData<T>();
    return {reinterpret_cast<const std::uint8_t*>(&value), sizeof(T)};
}

/// Reads a struct through `function(arguments..., bytes, capacity, &count)`. No bytes read as zeros.
template <typename T, typename Function, typename... Arguments>
Result<T> ReadStruct(const char* name, Function function, Arguments... arguments) {
    RequirePlainData<T>();
    T value;
    // Not `T{}`, in which a Quat is the identity, and which other languages would not agree with.
    std::memset(static_cast<void*>(&value), 0, sizeof(T));
    std::size_t count = 0;
    const DetentStatus status = function(arguments..., reinterpret_cast<std::uint8_t*>(&value), sizeof(T), &count);
    if (status != DETENT_STATUS_OK && status != DETENT_STATUS_BUFFER_TOO_SMALL) {
        return Check(status).GetError();
    }
    if (count != 0 && count != sizeof(T)) {
        return Error{Status::InvalidValue, name + (": holds " + std::to_string(count)) + " bytes, but the struct has " +
                                               std::to_string(sizeof(T))};
    }
    return value;
}

} // namespace detent::detail

#endif
