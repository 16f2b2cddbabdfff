#pragma once

#include <netlore/io/detail/text/text.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <filesystem>
#include <functional>
#include <ostream>
#include <string>

namespace netlore::detail {

/// A file's extension in lower case, such as ".csv".
NETLORE_KERNEL std::string ending_of(const std::filesystem::path& file);

/// Throws `write_error` if `path` is a folder.
NETLORE_KERNEL void check_names_file(const std::filesystem::path& path);

/// Replaces `path` atomically: writes a temporary file, the draft, and renames it. `on_draft` is
/// given the draft's name first, so that a program can remove it if it is killed.
NETLORE_KERNEL void
save_by_draft(const std::filesystem::path& path, std::move_only_function<void(std::ostream&)> write,
              std::move_only_function<void(const std::filesystem::path&)> on_draft = {});

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/io/detail/output_file.ipp>
#endif
