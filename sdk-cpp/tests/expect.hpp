// The assertions of the tests.

#ifndef DETENT_TESTS_EXPECT_HPP
#define DETENT_TESTS_EXPECT_HPP

#include <cstdio>
#include <cstdlib>
#include <string>

#include <detent/detent.hpp>

#define EXPECT(...) Expect((__VA_ARGS__), #__VA_ARGS__, __FILE__, __LINE__)

inline void Expect(bool condition, const char* text, const char* file, int line) {
    if (!condition) {
        static_cast<void>(std::fprintf(stderr, "%s:%d: %s\n", file, line, text));
        std::exit(EXIT_FAILURE);
    }
}

template <typename T> bool Refused(const detent::Result<T>& result, detent::Status status, const char* cause) {
    return !result && result.GetStatus() == status && result.GetError().Message.find(cause) != std::string::npos;
}

#endif
