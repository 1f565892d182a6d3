// One line of conformance/vectors.txt, whose head gives the format.

#ifndef DETENT_TESTS_VECTOR_CASE_HPP
#define DETENT_TESTS_VECTOR_CASE_HPP

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include <detent/detent.hpp>

class VectorCase {
public:
    explicit VectorCase(std::vector<std::string> words) : words_(std::move(words)) {}

    [[nodiscard]] bool Is(std::string_view function) const { return words_[0] == function; }
    [[nodiscard]] bool Passed() const { return passed_; }

    /// Takes the next argument.
    template <typename T> T Read() {
        if constexpr (std::is_same_v<T, std::string>) {
            return words_.at(next_++).substr(1);
        } else if constexpr (std::is_integral_v<T>) {
            return static_cast<T>(ReadWord());
        } else if constexpr (std::is_same_v<T, float>) {
            return detent::detail::BitCast<float>(Read<std::uint32_t>());
        } else {
            std::array<std::uint64_t, sizeof(T) / sizeof(std::uint64_t)> words{};
            for (std::uint64_t& word : words) {
                word = ReadWord();
            }
            return detent::detail::BitCast<T>(words);
        }
    }

    /// Compares a call with the rest of the line.
    template <typename Call> void Expect(Call call) {
        const std::size_t start = next_;
        if (Compare(call)) {
            Require(next_ == words_.size());
        }
        next_ = start;
    }

    /// The same for a call that changes a value, which a refusal must leave alone.
    template <typename T, typename Call> void ExpectChange(const T& before, Call call) {
        const std::size_t start = next_;
        T subject = before;
        const bool succeeded = Compare([&] { return call(subject); });
        Require(subject == (succeeded ? Read<T>() : before));
        next_ = start;
    }

private:
    std::uint64_t ReadWord() { return std::stoull(words_.at(next_++), nullptr, 16); }
    void Require(bool condition) { passed_ = passed_ && condition; }

    /// Returns whether the call is meant to succeed.
    template <typename Call> bool Compare(Call call) {
        if (words_.at(next_++) == "=") {
            Require(Matches(call()));
            return true;
        }
        const auto status = static_cast<detent::Status>(ReadWord());
        if constexpr (std::is_base_of_v<detent::detail::Outcome, decltype(call())>) {
            Require(call().GetStatus() == status);
        } else {
#ifdef __cpp_exceptions
            try {
                static_cast<void>(call());
                Require(false);
            } catch (const detent::Exception& exception) {
                Require(exception.GetStatus() == status);
            }
#endif
        }
        return false;
    }

    template <typename T> bool Matches(const detent::Result<T>& result) { return result && Matches(*result); }
    template <typename T> bool Matches(const T& value) { return value == Read<T>(); }
    bool Matches(float value) { return Matches(detent::detail::BitCast<std::uint32_t>(value)); }
    bool Matches(double value) { return Matches(detent::detail::BitCast<std::uint64_t>(value)); }

    std::vector<std::string> words_;
    std::size_t next_ = 1;
    bool passed_ = true;
};

/// Makes the calls of a case, and returns whether its function is known.
bool RunCase(VectorCase& test);

#endif
