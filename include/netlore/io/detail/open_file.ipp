#include <netlore/io/open_file.hpp>

#include <cerrno>
#include <system_error>

namespace netlore {

NETLORE_KERNEL std::ifstream open_file(const std::filesystem::path& path) {
    std::error_code ignored;
    if (std::filesystem::is_directory(path, ignored)) {
        throw read_error(path.string(), "is a folder, not a file");
    }
    std::ifstream file(path, std::ios::binary);
    if (!file) {
        throw read_error(path.string(),
                         "cannot be opened: " + std::generic_category().message(errno));
    }
    return file;
}

} // namespace netlore
