#pragma once

#include <netlore/support/run_options.hpp>

#include <cstdint>
#include <string>

namespace netlore {

enum class header_row : std::uint8_t { detect, present, absent };

struct read_options {
    bool weighted = false; ///< read the weight column
    bool timed = false;    ///< read the time column
    char delimiter = 0;    ///< 0 detects it; ' ' is any run of spaces and tabs
    header_row header = header_row::detect;
    std::string columns = {}; ///< what the columns hold, in order, such as "-,source,target,time"
    int threads = 0;
    progress_callback on_progress = {};
    std::stop_token stop = {};
};

} // namespace netlore
