#include "helpers/graphs.hpp"

#include <netlore/embed.hpp>
#include <netlore/io/detail/text/escaped_label.hpp>

#include <sstream>

namespace {

nl::embedding<std::string> vectors_in(const std::string& text) {
    std::istringstream input(text);
    return nl::read_word2vec(input, "in.vec");
}

} // namespace

TEST_CASE("vectors and labels survive the word2vec format", "[embed]") {
    const std::vector<std::string> labels = {"Tom Hanks",      "Tom%20Hanks", "100%",
                                             "tab\tand\nline", "Zoë 😀",      "Zo\xEB",
                                             "\xED\xA0\x80",   "%%41%",       " alone"};
    const auto vectors =
        nl::embed(network_of(edges_in(path(8)), 9), nl::uniform_walk{}, {.dimensions = 5});
    std::ostringstream text;
    nl::write_word2vec(text, vectors, labels);
    CHECK(text.str().starts_with("9 5\nTom%20Hanks "));
    for (const char* const word : {"\nTom%2520Hanks ", "\n100% ", "\nZoë%20😀 ", "\nZo%EB ",
                                   "\n%ED%A0%80 ", "\n%20alone 0 0 0 0 0\n"}) {
        CHECK_THAT(text.str(), says(word));
    }
    CHECK(std::ranges::count(text.str(), ' ') == 1 + (9 * 5));

    const auto again = vectors_in(text.str());
    CHECK(std::ranges::equal(again.vertices(), labels));
    CHECK(again.matrix() == vectors.matrix());
    CHECK(again.trained("100%"));
    CHECK_FALSE(again.trained(" alone"));
}

TEST_CASE("any bytes survive as a label", "[embed]") {
    const std::string alphabet = "%20A5 \n\xC3\xA9\xF0\x80";
    nl::random_stream random(1);
    for (int round = 0; round < 5000; ++round) {
        std::string label(1 + random.below(7), ' ');
        std::ranges::generate(label, [&] { return random.pick(alphabet); });
        REQUIRE(nl::detail::unescaped_label(nl::detail::escaped_label(label)) == label);
    }
}

TEST_CASE("word2vec files are read as other programs save them", "[embed]") {
    const auto vectors = vectors_in("\xEF\xBB\xBF"
                                    "2 2\r\n</s> 1.0 -2e-1 \r\n\r\n#b\t3  4");
    CHECK(vectors["</s>"] == Eigen::RowVector2f(1, -0.2F));
    CHECK(vectors["#b"] == Eigen::RowVector2f(3, 4));
    CHECK(vectors_in("0 3\n").size() == 0);
}

TEST_CASE("a broken word2vec file or label is refused with its cause", "[embed]") {
    CHECK_THROWS_WITH(vectors_in(""), says("in.vec: is empty"));
    CHECK_THROWS_WITH(vectors_in("a 1 2\n"), says("in.vec:1: a word2vec file starts with"));
    CHECK_THROWS_WITH(vectors_in("999999999 9999\n"),
                      says("promises 999999999 vectors, but there are 0"));
    CHECK_THROWS_WITH(vectors_in("1 2\na 1\n"), says("in.vec:2: the line has 1 numbers"));
    CHECK_THROWS_WITH(vectors_in("2 1\na 1\na 2\n"), says("in.vec:3: \"a\" has a vector already"));
    CHECK_THROWS_WITH(vectors_in("1 1\na \x01\x80?\n"), says("not its binary"));
    CHECK_THROWS_WITH(vectors_in("1 1\na 1e99\n"), says("not a finite number"));

    const auto vectors = nl::embed(path(2), nl::uniform_walk{});
    std::ostringstream text;
    CHECK_THROWS_WITH(nl::write_word2vec(text, vectors, std::vector{"a", "a"}),
                      says("two vertices are labelled"));
    CHECK_THROWS_WITH(nl::write_word2vec(text, vectors, std::vector{"a", ""}),
                      says("vertex 1 has an empty label"));
    CHECK(text.str().empty());
}
