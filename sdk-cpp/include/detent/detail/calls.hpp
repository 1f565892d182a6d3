// What the generated members need to call the C ABI.

#ifndef DETENT_DETAIL_CALLS_HPP
#define DETENT_DETAIL_CALLS_HPP

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "detent.h"
#include "detent/arguments.hpp"
#include "detent/result.hpp"

namespace detent::detail {

/// The value of another type that has the same bytes.
template <typename To, typename From> To BitCast(const From& from) noexcept {
    static_assert(sizeof(To) == sizeof(From) && std::is_trivially_copyable_v<To> && std::is_trivially_copyable_v<From>);
    To to;
    std::memcpy(static_cast<void*>(&to), &from, sizeof(To));
    return to;
}

/// A pointer for the library. No C++ code reads through it, so the rule against aliasing holds.
template <typename Native, typename T> auto As(T* pointer) noexcept {
    static_assert(sizeof(Native) == sizeof(T));
    return reinterpret_cast<std::conditional_t<std::is_const_v<T>, const Native, Native>*>(pointer);
}

template <typename T> std::optional<T> Optional(DetentBool isSet, const T& value) {
    return isSet != 0 ? std::optional<T>(value) : std::nullopt;
}

/// The outcome of the call that this thread has just made.
inline Result<void> Check(DetentStatus status) {
    if (status == DETENT_STATUS_OK) {
        return {};
    }
    return Error{static_cast<Status>(status), detent_last_error_message()};
}

inline Result<void> CheckUnlessStale(DetentStatus status) {
    return Check(status == DETENT_STATUS_STALE_HANDLE ? DETENT_STATUS_OK : status);
}

inline Result<void> CheckText(const char* name, std::string_view text) {
    if (text.find('\0') == std::string_view::npos) {
        return {};
    }
    return Error{Status::InvalidValue, std::string(name) + ": must not hold a NUL"};
}

/// A handle from another world would name some other object in this one.
template <typename Object> Result<void> CheckWorld(const char* name, const Object& object, DetentWorld world) {
    if (object.GetNativeWorld().bits == world.bits || object.GetHandle().Bits == 0) {
        return {};
    }
    return Error{Status::InvalidValue, std::string(name) + ": belongs to another world"};
}

/// The handles of many objects. If they must be copied, `storage` holds them.
template <typename Object, typename Handle>
Result<Span<const Handle>> Gather(const char* name, Many<Object> many, DetentWorld world,
                                  std::vector<Handle>& storage) {
    storage.reserve(many.Objects.size());
    for (const Object& object : many.Objects) {
        if (!CheckWorld(name, object, world)) {
            return CheckWorld((name + ('[' + std::to_string(storage.size())) + ']').c_str(), object, world).GetError();
        }
        storage.push_back(object.GetHandle());
    }
    return storage.empty() ? many.Handles : Span<const Handle>(storage);
}

/// A definition does not have the layout of C's, so an array of them is copied.
template <typename Definition> auto EachToNative(Span<const Definition> definitions) {
    std::vector<decltype(definitions.data()->ToNative())> natives;
    natives.reserve(definitions.size());
    for (const Definition& definition : definitions) {
        natives.push_back(definition.ToNative());
    }
    return natives;
}

template <typename Object, typename Handle>
std::vector<Object> BindAll(DetentWorld world, const std::vector<Handle>& handles) {
    std::vector<Object> objects;
    objects.reserve(handles.size());
    for (const Handle handle : handles) {
        objects.emplace_back(world, handle);
    }
    return objects;
}

/// Fills a buffer through `call(elements, capacity, &count)`, and gives the count.
template <typename T, typename Call> Result<std::size_t> Fill(Buffer<T> buffer, Call call) {
    std::size_t count = 0;
    const auto attempt = [&](Span<T> elements) {
        // To the library, a null pointer asks for the count alone, and is never too short.
        T nowhere{};
        return call(elements.data() != nullptr ? elements.data() : &nowhere, elements.size(), &count);
    };
    DetentStatus status = DETENT_STATUS_BUFFER_TOO_SMALL;
    if (std::vector<T>* const vector = buffer.Resizable) {
        const std::size_t oldSize = vector->size();
        for (count = vector->capacity(); status == DETENT_STATUS_BUFFER_TOO_SMALL;) {
            vector->resize(count);
            status = attempt(*vector);
        }
        vector->resize(status == DETENT_STATUS_OK ? count : oldSize);
    } else {
        status = attempt(buffer.Fixed);
    }
    return status == DETENT_STATUS_OK ? Result<std::size_t>(count) : Check(status).GetError();
}

/// Reads text through `call(characters, capacity, &count)`.
template <typename Call> Result<std::string> ReadText(Call call) {
    constexpr std::size_t UsualLength = 96;
    std::vector<char> characters(UsualLength);
    const Result<std::size_t> count = Fill<char>(characters, call);
    return count ? Result<std::string>(std::string(characters.data(), *count - 1)) : count.GetError();
}

} // namespace detent::detail

namespace detent {

/// Compares the library's ABI version with that of these headers. Making a definition or an object does it too.
inline Result<void> TryCheckAbi() {
    std::uint32_t version = 0;
    if (detent_get_abi_version(&version) == DETENT_STATUS_OK && version == DETENT_ABI_VERSION) {
        return {};
    }
    return Error{Status::Unsupported, "the Detent library has ABI version " + std::to_string(version) +
                                          ", but this program was compiled for " + std::to_string(DETENT_ABI_VERSION)};
}

} // namespace detent

#endif
