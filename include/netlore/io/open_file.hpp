#pragma once

#include <netlore/support/detail/kernel.hpp>
#include <netlore/support/error.hpp>

#include <filesystem>
#include <fstream>

namespace netlore {

/// Opens a file for the readers, or throws a `read_error` that says why it cannot.
NETLORE_KERNEL std::ifstream open_file(const std::filesystem::path& path);

} // namespace netlore

#ifndef NETLORE_COMPILED
#include <netlore/io/detail/open_file.ipp>
#endif
