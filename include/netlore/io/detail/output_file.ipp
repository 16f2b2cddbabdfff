#include <netlore/io/detail/output_file.hpp>
#include <netlore/io/write_error.hpp>
#include <netlore/support/detail/fail.hpp>

#include <cerrno>
#include <fstream>
#include <system_error>

namespace netlore::detail {

NETLORE_KERNEL std::string ending_of(const std::filesystem::path& file) {
    return lower_case(file.extension().string());
}

NETLORE_KERNEL void check_names_file(const std::filesystem::path& path) {
    std::error_code unknown;
    if (is_directory(path, unknown) || !path.has_filename()) {
        throw write_error(path, "it is a folder, not a file");
    }
}

NETLORE_KERNEL void
save_by_draft(const std::filesystem::path& path, std::move_only_function<void(std::ostream&)> write,
              std::move_only_function<void(const std::filesystem::path&)> on_draft) {
    namespace fs = std::filesystem;
    check_names_file(path);
    std::error_code failure;
    const fs::file_status old = fs::status(path, failure);
    const auto write_to = [&](const fs::path& name) {
        std::ofstream file(name, std::ios::binary);
        if (file) {
            // Set before writing, so that a private file's draft is never readable by others.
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
    // The time and an address on this thread's stack give concurrent writers distinct names.
    const auto now = fs::file_time_type::clock::now().time_since_epoch().count();
    const fs::path draft = target.parent_path() / sentence(".netlore-", &failure, now, ".part");
    if (on_draft) { on_draft(draft); }
    try {
        write_to(draft);
        fs::rename(draft, target, failure);
        if (failure) { throw write_error(path, failure.message()); }
    } catch (...) {
        fs::remove(draft, failure);
        throw;
    }
}

} // namespace netlore::detail
