#include "helpers/source_tree.hpp"

#include <map>
#include <string>

namespace {

fs::path library_folder() { return source_folder() / "include/netlore"; }

} // namespace

TEST_CASE("a folder includes only from itself and from lower rows", "[support]") {
    const std::map<std::string, int> row = {{"support", 0},   {"numeric", 1},    {"graph", 2},
                                            {"structure", 3}, {"io", 3},         {"generate", 3},
                                            {"link", 4},      {"centrality", 4}, {"spread", 4},
                                            {"embed", 4},     {"hetero", 5},     {"influence", 5}};
    int includes = 0;
    for (const auto& entry : fs::recursive_directory_iterator(library_folder())) {
        if (entry.path().parent_path() == library_folder()) { continue; }
        const std::string folder = entry.path().parent_path().filename().string();
        std::ifstream header(entry.path());
        for (std::string line; std::getline(header, line);) {
            CAPTURE(entry.path(), line);
            REQUIRE_FALSE(line.starts_with("#include \""));
            const std::string prefix = "#include <netlore/";
            if (!line.starts_with(prefix)) { continue; }
            const std::string used =
                line.substr(prefix.size(), line.find_first_of("/.", prefix.size()) - prefix.size());
            CHECK((used == folder || row.at(used) < row.at(folder)));
            ++includes;
        }
    }
    CHECK(includes > 50);
}

TEST_CASE("each folder's header includes its public headers, and netlore.hpp all folders",
          "[support]") {
    for (const auto& entry : fs::recursive_directory_iterator(library_folder())) {
        const std::string name = entry.path().lexically_relative(library_folder()).generic_string();
        if (entry.is_directory()) {
            CHECK_THAT(text_in(library_folder() / "netlore.hpp"),
                       says("<netlore/" + name + ".hpp>"));
        } else if (text_in(entry.path()).find("namespace netlore {") != std::string::npos) {
            CHECK_THAT(text_in(entry.path().parent_path().string() + ".hpp"),
                       says("<netlore/" + name + ">"));
        }
    }
}
