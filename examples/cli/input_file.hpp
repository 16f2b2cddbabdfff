#pragma once

#include <istream>
#include <memory>
#include <string>

namespace cli {

/// A file, or standard input for `-`, unpacked if it is gzip, and converted if it is UTF-16.
/// Opening and reading it throw `read_error`, or `cancelled` on Ctrl-C.
struct input_file {
    explicit input_file(const std::string& path);

    std::string name;
    std::unique_ptr<std::istream> stream;
};

} // namespace cli
