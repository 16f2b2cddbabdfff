#include "harness.hpp"

#include <fstream>
#include <iostream>

int main(int argc, char** argv) try {
    const std::vector<std::string> words(argv + 1, argv + argc);
    if (words.size() != 5) {
        std::cerr << "usage: netlore-bench JOB FILE METHOD ANSWER_FILE network|boost|'plain C++'\n";
        return 1;
    }
    const std::string job = words[4] == "plain C++" ? "plain " + words[0] : words[0];
    const auto [seconds, values] = bench::all_jobs().at(job)(
        {.file = words[1], .method = words[2], .through_boost = words[4] == "boost"});
    std::ofstream answer(words[3]);
    answer.precision(17);
    for (const double value : values) { answer << value << '\n'; }
    std::cout << seconds << '\n';
    return 0;
} catch (const std::exception& failure) {
    std::cerr << failure.what() << '\n';
    return 1;
}
