#pragma once

#include <netlore/io/detail/text/text.hpp>
#include <netlore/support/detail/fail.hpp>

#include <cerrno>
#include <concepts>
#include <filesystem>
#include <fstream>
#include <string>
#include <system_error>
#include <utility>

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
    return lower_case(file.extension().string());
}

inline void check_names_file(const std::filesystem::path& path) {
    std::error_code unknown;
    if (is_directory(path, unknown) || !path.has_filename()) {
        throw write_error(path, "it is a folder, not a file");
    }
}

/// `save_file`, which first tells `on_draft` the name of the new file.
template <class Write, class OnDraft>
void save_by_draft(const std::filesystem::path& path, Write write, OnDraft on_draft) {
    namespace fs = std::filesystem;
    check_names_file(path);
    std::error_code failure;
    const fs::file_status old = fs::status(path, failure);
    const auto write_to = [&](const fs::path& name) {
        std::ofstream file(name, std::ios::binary);
        if (file) {
            // First, so that the draft of a private file is never open to others.
            if (fs::is_regular_file(old)) { fs::permissions(name, old.permissions(), failure); }
            write(file);
            file.close();
        }
        if (!file) { throw write_error(path, std::generic_category().message(errno)); }
    };
    if (fs::is_other(old)) {
        write_to(path);
        return;
    }
    const fs::path target = fs::exists(old) ? fs::canonical(path, failure) : path;
    // The time and an address on this thread's stack keep writers apart.
    const auto now = fs::file_time_type::clock::now().time_since_epoch().count();
    const fs::path draft = target.parent_path() / sentence(".netlore-", &failure, now, ".part");
    on_draft(draft);
    try {
        write_to(draft);
        fs::rename(draft, target, failure);
        if (failure) { throw write_error(path, failure.message()); }
    } catch (...) {
        fs::remove(draft, failure);
        throw;
    }
}

} // namespace detail

/// Calls `write(stream)` on a new file beside `path`, which then takes its place in one step. If
/// anything fails, `path` stays as it was. A link is followed, and a device or pipe written to.
template <std::invocable<std::ostream&> Write>
void save_file(const std::filesystem::path& path, Write write) {
    detail::save_by_draft(path, std::move(write), [](const std::filesystem::path& /*draft*/) {});
}

} // namespace netlore
