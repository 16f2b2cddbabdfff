#pragma once

#include "helpers/reference.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>

struct outcome {
    int status = 0;
    std::string out;
    std::string err;

    [[nodiscard]] std::vector<table_row> rows() const { return read_tsv(std::istringstream(out)); }
};

/// A scratch folder to run the built programs in.
class workbench {
public:
    workbench() { create_directories(folder_); }
    workbench(const workbench&) = delete;
    workbench& operator=(const workbench&) = delete;
    ~workbench() {
        std::error_code ignored;
        remove_all(folder_, ignored);
    }

    [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }

    void write(const std::string& name, const std::string& text) const {
        std::ofstream(folder_ / name) << text;
    }

    /// `command` starts with a program's name. $pantry is the demo network.
    [[nodiscard]] outcome run(const std::string& command) const {
        const std::string line = "cd '" + folder_.string() +
                                 "'; pantry='" NETLORE_SOURCE_DIR
                                 "/examples/data/pantry.csv'; ('" NETLORE_PROGRAM_DIR "'/" +
                                 command + ") >out 2>err";
        const int status = std::system(line.c_str());
        return {.status = WEXITSTATUS(status), .out = read("out"), .err = read("err")};
    }

    /// The message of a command that must fail with one line and no results.
    [[nodiscard]] std::string refusal(const std::string& command) const {
        const outcome result = run(command);
        CAPTURE(command, result.err);
        CHECK(result.status == 1);
        CHECK(result.out.empty());
        CHECK(std::ranges::count(result.err, '\n') == 1);
        return result.err;
    }

    [[nodiscard]] std::string read(const std::string& name) const {
        std::ostringstream text;
        text << std::ifstream(folder_ / name).rdbuf();
        return text.str();
    }

private:
    std::filesystem::path folder_ =
        std::filesystem::temp_directory_path() / ("netlore-test-" + std::to_string(getpid()));
};
