#pragma once

#include <netlore/support/error.hpp>

#include <filesystem>
#include <string_view>

namespace netlore {

/// A file that cannot be written. The message is `file: cannot be written: cause`.
class write_error : public error {
public:
    write_error(const std::filesystem::path& file, std::string_view cause)
        : error(file.string().append(": cannot be written: ").append(cause)) {}
};

} // namespace netlore
