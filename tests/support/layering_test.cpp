#include "helpers/source_tree.hpp"

#include <algorithm>
#include <map>
#include <ranges>
#include <string>
#include <vector>

namespace {

struct header {
    std::string name; ///< as it is included, after netlore/
    std::string text;

    [[nodiscard]] std::string folder() const { return name.substr(0, name.find_first_of("/.")); }
    [[nodiscard]] bool is_umbrella() const { return !name.contains('/'); }
    [[nodiscard]] bool is_private() const {
        return name.contains("/detail/") || name.starts_with("linalg/");
    }
    [[nodiscard]] bool includes(const std::string& other) const {
        return text.contains("#include <netlore/" + other + '>');
    }
    [[nodiscard]] std::vector<header> included() const {
        constexpr std::string_view prefix = "#include <netlore/";
        std::vector<header> found;
        std::istringstream lines(text);
        for (std::string line; std::getline(lines, line);) {
            if (line.starts_with(prefix)) {
                found.push_back({line.substr(prefix.size(), line.find('>') - prefix.size()), {}});
            }
        }
        return found;
    }
};

header header_named(const std::string& name) {
    return {name, text_in(source_folder() / "include/netlore" / name)};
}

std::vector<header> all_headers() {
    const fs::path library = source_folder() / "include/netlore";
    std::vector<header> headers;
    for (const auto& entry : fs::recursive_directory_iterator(library)) {
        if (entry.is_regular_file()) {
            headers.push_back(header_named(entry.path().lexically_relative(library)));
        }
    }
    REQUIRE(headers.size() > 200);
    return headers;
}

} // namespace

TEST_CASE("a folder includes only from itself and from lower rows", "[support]") {
    const std::map<std::string, int> row = {
        {"support", 0}, {"numeric", 1},   {"graph", 2},      {"linalg", 3}, {"structure", 4},
        {"io", 4},      {"generate", 4},  {"centrality", 5}, {"spread", 5}, {"embed", 5},
        {"link", 6},    {"influence", 6}, {"hetero", 7},     {"netlore", 8}};
    for (const header& user : all_headers()) {
        CAPTURE(user.name);
        CHECK_FALSE(user.text.contains("#include \""));
        for (const header& used : user.included()) {
            CAPTURE(used.name);
            CHECK(
                (used.folder() == user.folder() || row.at(used.folder()) < row.at(user.folder())));
        }
    }
}

TEST_CASE("each folder's header includes its public headers, and netlore.hpp all folders",
          "[support]") {
    for (const header& each : all_headers()) {
        if (each.is_private() || each.name == "netlore.hpp") { continue; }
        CAPTURE(each.name);
        CHECK(header_named(each.is_umbrella() ? "netlore.hpp" : each.folder() + ".hpp")
                  .includes(each.name));
    }
}

TEST_CASE("a header is either public or private", "[support]") {
    for (const header& each : all_headers()) {
        // A kernel file defines what a public header declares.
        if (each.name.ends_with(".ipp")) { continue; }
        CAPTURE(each.name);
        if (each.is_private()) {
            CHECK_FALSE(each.text.contains("namespace netlore {"));
        } else {
            CHECK_FALSE(each.text.contains("namespace detail {"));
            CHECK_FALSE(each.text.contains("namespace netlore::detail {"));
        }
    }
}

TEST_CASE("no header leads back to itself, but through its own kernel file", "[support]") {
    std::map<std::string, std::vector<std::string>> pending;
    for (const header& user : all_headers()) {
        auto& needs = pending[user.name];
        for (const header& used : user.included()) {
            if (!user.name.ends_with(".ipp") || !header_named(used.name).includes(user.name)) {
                needs.push_back(used.name);
            }
        }
    }
    // What is left once every header without pending includes has gone is in or above a cycle.
    const auto is_ready = [&](const auto& entry) {
        return std::ranges::none_of(entry.second,
                                    [&](const auto& name) { return pending.contains(name); });
    };
    while (std::erase_if(pending, is_ready) > 0) {}
    for (const auto& name : pending | std::views::keys) { UNSCOPED_INFO(name); }
    CHECK(pending.empty());
}

TEST_CASE("one header includes each kernel file, unless that is compiled apart", "[support]") {
    const std::vector<header> headers = all_headers();
    for (const header& kernel : headers) {
        if (!kernel.name.ends_with(".ipp")) { continue; }
        CAPTURE(kernel.name);
        CHECK(kernel.is_private());
        const auto users =
            headers | std::views::filter([&](const header& h) { return h.includes(kernel.name); }) |
            std::ranges::to<std::vector>();
        REQUIRE(users.size() == 1);
        CHECK(users[0].text.ends_with("#ifndef NETLORE_COMPILED\n#include <netlore/" + kernel.name +
                                      ">\n#endif\n"));
    }
}
