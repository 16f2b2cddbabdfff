#include "progress_bar.hpp"

#include "../text/format.hpp"

#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <iostream>
#include <string>
#include <utility>

namespace cli::progress_bar {
namespace {

using namespace std::chrono_literals;

auto next_drawing = std::chrono::steady_clock::now() + 500ms;
bool is_drawn = false;

void draw_bar(const netlore::progress& now) {
    constexpr std::int64_t width = 30;
    if (std::chrono::steady_clock::now() < next_drawing) { return; }
    next_drawing = std::chrono::steady_clock::now() + 100ms;
    std::string line(now.task);
    if (now.total > 0) {
        const double share =
            std::min(1.0, static_cast<double>(now.done) / static_cast<double>(now.total));
        line = text::format("[{:{}}] {:3.0f}% {}",
                            std::string(static_cast<std::size_t>(share * width), '#'), width,
                            100 * share, now.task);
    }
    text::print(std::cerr, "\r{}\x1b[K", line);
    is_drawn = true;
}

} // namespace

netlore::progress_callback callback() { return isatty(STDERR_FILENO) != 0 ? draw_bar : nullptr; }

void clear() {
    if (std::exchange(is_drawn, false)) { text::print(std::cerr, "\r\x1b[K"); }
}

} // namespace cli::progress_bar
