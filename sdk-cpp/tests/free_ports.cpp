// Prints the first of four UDP ports in a row that no program uses on loopback, for `ci/test-arena`.

#include <cstdio>
#include <random>
#include <string>

#include <detent.h>

namespace {

bool IsFree(int port) {
    DetentUdpTransport transport{};
    return detent_udp_transport_create(("127.0.0.1:" + std::to_string(port)).c_str(), &transport) == DETENT_STATUS_OK &&
           detent_udp_transport_destroy(transport) == DETENT_STATUS_OK;
}

} // namespace

int main() {
    std::random_device random;
    // No system hands these out by itself, so one stays free while its peer is away.
    std::uniform_int_distribution<int> ports(10'000, 32'000);
    for (int attempt = 0; attempt < 100; ++attempt) {
        if (const int port = ports(random); IsFree(port) && IsFree(port + 1) && IsFree(port + 2) && IsFree(port + 3)) {
            std::printf("%d\n", port);
            return 0;
        }
    }
    static_cast<void>(std::fprintf(stderr, "found no free ports: %s\n", detent_last_error_message()));
    return 1;
}
