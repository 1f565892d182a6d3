// Checks the test vectors in the file that the argument names. With WITHOUT_LIBRARY it checks only what the headers
// work out for themselves, and links without Detent, which proves that those make no call to it.

#include <cstdint>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <iterator>
#include <set>
#include <sstream>
#include <string>
#include <vector>

#include "vector_case.hpp"

namespace {

bool MustBeKnown([[maybe_unused]] const std::string& function) {
#ifdef WITHOUT_LIBRARY
    const std::set<std::string> operators = {"add", "sub", "neg", "mul", "mul_scalar", "mul_vec3", "compare"};
    return operators.count(function.substr(function.find('_') + 1)) != 0;
#else
    return true;
#endif
}

/// `Compare` stands behind the operators, so its cases check them too.
bool OrdersAgree(VectorCase test) {
    if (!test.Is("fix128_compare")) {
        return true;
    }
    const auto left = test.Read<detent::Fix128>();
    const auto right = test.Read<detent::Fix128>();
    const int order = detent::Fix128::Compare(left, right);
    return (left < right) == (order < 0) && (left <= right) == (order <= 0) && (left > right) == (order > 0) &&
           (left >= right) == (order >= 0) && (left == right) == (order == 0) && (left != right) == (order != 0);
}

} // namespace

int main(int argumentCount, char** arguments) {
    std::ifstream file(argumentCount == 2 ? arguments[1] : "");
    int checked = 0;
    int failed = 0;
    for (std::string line; std::getline(file, line);) {
        std::istringstream stream(line);
        const std::vector<std::string> words(std::istream_iterator<std::string>{stream}, {});
        if (words.at(0) == "#") {
            continue;
        }
        VectorCase test(words);
        const bool known = RunCase(test);
        checked += known ? 1 : 0;
        if (known ? !test.Passed() || !OrdersAgree(VectorCase(words)) : MustBeKnown(words[0])) {
            std::cerr << "wrong: " << line << '\n';
            ++failed;
        }
    }
    std::cout << checked << " vectors checked, " << failed << " wrong\n";
    return checked > 0 && failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
