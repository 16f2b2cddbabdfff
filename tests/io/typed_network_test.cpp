#include "helpers/graphs.hpp"

#include <netlore/io.hpp>

#include <sstream>

namespace {

nl::typed_network<> read_typed(const std::vector<std::string>& texts,
                               const nl::read_options& options = {}) {
    nl::typed_reader reader(options);
    char name = 'a';
    for (const std::string& text : texts) {
        std::istringstream input(text);
        reader.read(input, std::string("data/") + name++ + ".csv");
    }
    return std::move(reader).finish();
}

} // namespace

TEST_CASE("a vertex of a typed network is a type and a name", "[io]") {
    const auto file = read_typed(
        {"movie\tactor\nRocky\tSly Stallone\n#Horror\tTaryn\n# a remark\n300\t300\nUp\tTaryn\n",
         "\xEF\xBB\xBF\"director\",movie\r\nSly Stallone,Rocky\r\n"});
    CHECK(file.graph.vertex_count() == 8);
    CHECK(file.graph.edge_count() == 5);
    const std::size_t director = file.vertex("director", "Sly Stallone");
    CHECK(director == file.vertex("DIRECTOR", "Sly Stallone"));
    CHECK(director != file.vertex("actor", "Sly Stallone"));
    CHECK(file.labels[director] == "director:Sly Stallone");
    CHECK(file.name(director) == "Sly Stallone");
    CHECK(file.type_of[director] == "director");
    CHECK(linked(file.graph, file.vertex("movie", "300"), file.vertex("actor", "300")));
    CHECK(edges_in(file.edges_of_type("b")) ==
          pair_list{{file.vertex("movie", "Rocky"), director}});
    CHECK_THROWS_WITH(file.edges_of_type("c"), says("the edge types are a, b"));
    CHECK_THROWS_WITH(file.vertex("actor", "Rocky"), says("no actor is named \"Rocky\""));

    const auto pairs_in = [&](const std::string& text) {
        std::istringstream input(text);
        return nl::read_pairs(input, "pairs", file, "actor", "director");
    };
    CHECK(pairs_in("actor,director\nSly Stallone,Sly Stallone\n") == pair_list{{1, director}});
    CHECK_THROWS_WITH(pairs_in("Taryn,Sly Stallone\nTaryn,Taryn\n"),
                      says("pairs:2: no director is named"));
}

TEST_CASE("typed files may have row numbers, weights, and one type twice", "[io]") {
    for (const std::string header : {",user,item\n", "user,item\n"}) {
        CHECK(read_typed({header + "1,ann,pen\n2,bob,pen\n"}).labels[1] == "item:pen");
    }
    CHECK(read_typed({"movie,year\nUp,2009\n"}).labels[1] == "year:2009");
    const auto file = read_typed({"paper paper weight\n1 2 0.5\n2 1 2\n"}, {.weighted = true});
    CHECK(file.graph.vertex_count() == 2);
    CHECK(edge(0, 1, file.graph).first.weight == 2.5);
}

TEST_CASE("a type is the same in any letter case", "[io]") {
    const auto file = read_typed({"a,b\nx,y\n", "A,c\nx,z\n"});
    CHECK(file.graph.vertex_count() == 3);
    CHECK(file.spellings("A") == "a");
}

TEST_CASE("a typed file without a header of types is refused", "[io]") {
    CHECK_THROWS_WITH(read_typed({"1 2\n3 4\n"}), says("data/a.csv:1: \"1\" cannot be a type"));
    CHECK_THROWS_WITH(read_typed({"Rocky,Sly\nRocky,Talia\n"}), says("\"Rocky\" comes again"));
    CHECK_THROWS_WITH(read_typed({"a:b,c\nx,y\n"}), says("cannot be a type"));

    CHECK_THROWS_WITH(read_typed({"movie,actor\n"}), says("holds no edge"));
    CHECK_THROWS_WITH(read_typed({""}), says("holds no edge"));
    CHECK_THROWS_WITH(read_typed({}, {.header = nl::header_row::absent}), says("need a header"));
}
