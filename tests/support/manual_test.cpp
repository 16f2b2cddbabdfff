#include "helpers/source_tree.hpp"

#include <cctype>

namespace {

std::string without_spaces(std::string text) {
    std::erase_if(text, [](unsigned char c) { return std::isspace(c) != 0; });
    return text;
}

/// Calls `visit(text)` for each text between `open` and `close`.
void for_each_between(const std::string& text, const std::string& open, const std::string& close,
                      const std::function<void(const std::string&)>& visit) {
    for (std::size_t at = text.find(open); at != std::string::npos; at = text.find(open, at)) {
        at += open.size();
        visit(text.substr(at, text.find(close, at) - at));
    }
}

std::vector<fs::path> manual_pages() {
    std::vector<fs::path> pages;
    for (const fs::path& folder : {source_folder(), source_folder() / "docs"}) {
        for (const auto& entry : fs::directory_iterator(folder)) {
            if (entry.path().extension() == ".md") { pages.push_back(entry.path()); }
        }
    }
    return pages;
}

} // namespace

TEST_CASE("every sample of C++ in the manual is from an example that is compiled", "[support]") {
    std::string examples;
    for (const auto& entry : fs::directory_iterator(source_folder() / "examples")) {
        if (entry.path().extension() == ".cpp") { examples += without_spaces(text_in(entry)); }
    }
    for (const fs::path& page : manual_pages()) {
        for_each_between(text_in(page), "```cpp\n", "```", [&](const std::string& sample) {
            CAPTURE(page, sample);
            CHECK(examples.contains(without_spaces(sample)));
        });
    }
}

TEST_CASE("every link of the manual leads to a file", "[support]") {
    for (const fs::path& page : manual_pages()) {
        for_each_between(text_in(page), "](", ")", [&](const std::string& link) {
            CAPTURE(page, link);
            // One with a space is a lambda's parameters.
            CHECK((link.starts_with("http") || link.contains(' ') ||
                   fs::exists(page.parent_path() / link.substr(0, link.find('#')))));
        });
    }
}
