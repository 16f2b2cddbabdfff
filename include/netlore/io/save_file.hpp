#pragma once

#include <netlore/support/error.hpp>

#include <cerrno>
#include <concepts>
#include <filesystem>
#include <fstream>
#include <random>
#include <string>
#include <system_error>

namespace netlore {

/// A file that cannot be written. The message is `file: cannot be written: cause`.
class write_error : public error {
public:
    write_error(const std::filesystem::path& file, std::string_view cause)
        : error(detail::sentence(file.string(), ": cannot be written: ", cause)) {}
};

namespace detail {

/// Such as ".csv", in lower case.
inline std::string ending_of(const std::filesystem::path& file) {
    std::string ending = file.extension().string();
    for (char& c : ending) {
        if (c >= 'A' && c <= 'Z') { c = static_cast<char>(c - 'A' + 'a'); }
    }
    return ending;
}

inline void check_names_file(const std::filesystem::path& path) {
    std::error_code unknown;
    if (is_directory(path, unknown) || !path.has_filename()) {
        throw write_error(path, "it is a folder, not a file");
    }
}

} // namespace detail

/// Calls `write(stream)` on a new file beside `path`, which then takes its place in one step. If
/// anything fails, `path` stays as it was. A link is followed, and a device or pipe written to.
template <std::invocable<std::ostream&> Write>
void save_file(const std::filesystem::path& path, Write write) {
    namespace fs = std::filesystem;
    const auto write_to = [&](const fs::path& name) {
        std::ofstream file(name, std::ios::binary);
        if (file) {
            write(file);
            file.close();
        }
        if (!file) { throw write_error(path, std::generic_category().message(errno)); }
    };
    std::error_code failure;
    const fs::file_status old = fs::status(path, failure);
    detail::check_names_file(path);
    if (fs::is_other(old)) {
        write_to(path);
        return;
    }
    const fs::path target = fs::exists(old) ? fs::canonical(path, failure) : path;
    const fs::path draft =
        target.parent_path() / detail::sentence(".netlore-", std::random_device{}(), ".part");
    try {
        write_to(draft);
        if (fs::exists(old)) { fs::permissions(draft, old.permissions(), failure); }
        fs::rename(draft, target, failure);
        if (failure) { throw write_error(path, failure.message()); }
    } catch (...) {
        fs::remove(draft, failure);
        throw;
    }
}

} // namespace netlore
