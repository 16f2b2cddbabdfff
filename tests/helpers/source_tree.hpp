#pragma once

#include "helpers/catch.hpp"

#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>

namespace fs = std::filesystem;

inline fs::path source_folder() { return NETLORE_SOURCE_DIR; }

inline std::string text_in(const fs::path& file) {
    std::ostringstream text;
    text << std::ifstream(file).rdbuf();
    return text.str();
}
