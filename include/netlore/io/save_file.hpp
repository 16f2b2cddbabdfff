#pragma once

#include <netlore/io/detail/output_file.hpp>
#include <netlore/io/write_error.hpp>

#include <concepts>
#include <filesystem>
#include <ostream>
#include <utility>

namespace netlore {

/// Calls `write(stream)` on a new file beside `path`, which then takes its place in one step. If
/// anything fails, `path` stays as it was. A link is followed, and a device or pipe written to.
template <std::invocable<std::ostream&> Write>
void save_file(const std::filesystem::path& path, Write write) {
    detail::save_by_draft(path, std::move(write));
}

} // namespace netlore
