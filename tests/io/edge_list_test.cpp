#include "helpers/reference.hpp"

#include <netlore/io.hpp>

#include <set>
#include <sstream>

namespace {

nl::labelled_network<> read_text(const std::string& text, const nl::read_options& options = {}) {
    std::istringstream input(text);
    return nl::read_edge_list(input, "in.txt", options);
}

/// The edges by label, in sorted order, as "a|b" or "a|b=weight".
std::string edges_read(const std::string& text, const nl::read_options& options = {}) {
    const auto file = read_text(text, options);
    std::set<std::string> names;
    for (const auto& [u, v] : edges_in(file.graph)) {
        std::ostringstream name;
        name << std::min(file.labels[u], file.labels[v]) << '|'
             << std::max(file.labels[u], file.labels[v]);
        if (options.weighted) { name << '=' << edge(u, v, file.graph).first.weight; }
        names.insert(name.str());
    }
    std::string all;
    for (const auto& name : names) { all += (all.empty() ? "" : " ") + name; }
    return all;
}

std::string chain_of_names(int rows) {
    std::string text;
    for (int i = 0; i < rows; ++i) {
        text += "p" + std::to_string(i) + ",p" + std::to_string(i + 1) + "\n";
    }
    return text;
}

} // namespace

TEST_CASE("the ways to save one edge list all read the same", "[io]") {
    const std::string text =
        GENERATE(as<std::string>{}, "a b\nb c\n", "a\tb\nb\tc", "a,b\r\nb,c\r\n", "a;b\rb;c\r",
                 "a|b\nb|c\n", "  a   b \n\n \nb\tc\n",
                 "\xEF\xBB\xBF"
                 "a , b\n,\nb , c,\n",
                 "# note\n% note\na b # note\nb c\n", "\"a\",\"b\"\n\"b\",\"c\"\n",
                 "SOURCE,Target\na,b\nb,c\n", "from to\na b\nb c\n", "node1 node2\na b\nb c\n",
                 "u v\na b\nb c\n", "Id,Target,Type,Source\n1,b,Undirected,a\n2,c,Undirected,b\n",
                 "My network\n\nsource,target\na,b\nb,c\n",
                 "My network;\nSaved on, Monday\nsource;target\na;b\nb;c\n",
                 "My network\nsource target\na b\nb c\n", "who,whom,score\na,b,1\nb,c,2\n",
                 "source,target\na,b\nsource,target\nb,c\n", "a b 0.5\nb c\n", "a b\nb c 2 1999\n",
                 "a b {}\nb c {'weight': 2}\n", "a b {'w': 1, 'c': 2}\nb c {'w': 2, 'c': 1}\n",
                 "a b 1,5\nb c 2\n", "Title,Friends\nDate,2024-01-01\n\nsource,target\na,b\nb,c\n",
                 ",who,whom\n0,a,b\n1,b,c\n", "\"from\" \"to\"\n\"1\" a b\n\"2\" b c\n",
                 "All my good friends\nnode1 node2\na b\nb c\n", ",source,target\n0,a,b\n1,b,c\n");
    CAPTURE(text);
    CHECK(edges_read(text) == "a|b b|c");
}

TEST_CASE("numbered vertices under any heading read the same", "[io]") {
    const std::string text =
        GENERATE(as<std::string>{}, "1 2\n2 3\n", "1, 2\n2, 3\n", "person friend\n1 2\n2 3\n",
                 "Roads of the north\nleft right\n1 2\n2 3\n", "1 2 0,5\n2 3 1,5\n",
                 "1\t\t2\n2\t3\n", "1 2\t7\n2 3\t7\n", "\"1\" \"2\"\n2 3");
    CAPTURE(text);
    CHECK(edges_read(text) == "1|2 2|3");
}

TEST_CASE("labels are bytes, passed through unchanged", "[io]") {
    CHECK(edges_read("C# F#\n") == "C#|F#");
    CHECK(edges_read("New York\tSão Paulo\n") == "New York|São Paulo");
    CHECK(edges_read("\"Du Bois, W.\",\"say \"\"hi\"\"\"\n") == "Du Bois, W.|say \"hi\"");
    CHECK(edges_read("Doe, J;Roe, R\nRoe, R;a\\b\n") == "Doe, J|Roe, R Roe, R|a\\b");
    CHECK(edges_read("7 007\n7 7.0\n") == "007|7 7|7.0");
    CHECK(edges_read("# tags\n#cpp,#rust\nada,#cpp\n") == "#cpp|#rust #cpp|ada");
    CHECK(edges_read("(0,0) (0,1)\n") == "(0,0)|(0,1)");
    CHECK(edges_read("a b\nb c\nDistrict 9 12\n") == "9|District a|b b|c");
    CHECK(edges_read("u v\nv w\n") == "u|v v|w");
    CHECK(edges_read("node1 node2\nnode3 node4\n") == "node1|node2 node3|node4");
}

TEST_CASE("numbers come first, in order, and a sparse id allocates nothing", "[io]") {
    const auto file = read_text("1 4000000000\nx 999999999\n1 x\n");
    CHECK(file.graph.vertex_count() == 4);
    CHECK(file.labels[1] == "999999999");
    CHECK(file.labels.vertex("4000000000") == 2);
    CHECK_THROWS_AS(file.labels.vertex("0"), nl::unknown_vertex);
    CHECK(read_text("1 4000000000").graph.edge_count() == 1);
}

TEST_CASE("loops and repeats are counted, and direction is kept on request", "[io]") {
    const std::string text = "a b\nb a\na a\na b\n";
    CHECK(read_text(text).graph.dropped().loops == 1);
    CHECK(read_text(text).graph.dropped().duplicates == 2);
    std::istringstream input(text);
    CHECK(edges_in(nl::read_edge_list<boost::directed_tag>(input, "in").graph) ==
          pair_list{{0, 1}, {1, 0}});
    CHECK(read_text("").graph.vertex_count() == 0);
    CHECK(read_text("# nothing\nsource,target\n").graph.vertex_count() == 0);
}

TEST_CASE("weights are read on request", "[io]") {
    const std::string text =
        GENERATE(as<std::string>{}, "a b 1\nb a 0.5\nb c 2e0\n", "a;b;1,5\nb;c;2\n",
                 "a\tb\t1,5\nb\tc\t2,000\n", "weight,target,source\n1.5,a,b\n+2,b,c\n",
                 "a b 1.5 1999\nb c 2 2000\n");
    CAPTURE(text);
    CHECK(edges_read(text, {.weighted = true}) == "a|b=1.5 b|c=2");
}

TEST_CASE("times are numbers or ISO dates", "[io]") {
    const std::string text =
        GENERATE(as<std::string>{}, "a b 86400", "a b 5 86400", "a,b,1970-01-02",
                 "a,b,1970/01/02 00:00", "a,b,1970-01-02T01:30:00.000+01:30",
                 "date;from;to\n1970-01-02T00:00:00Z;a;b", "a,b,1970-01-01 23:59:60");
    CAPTURE(text);
    CHECK(read_text(text, {.timed = true}).history.at(0).time == 86400);
}

TEST_CASE("a date may be short, and its time may have a fraction and an offset", "[io]") {
    const auto time_of = [](const std::string& date) {
        return read_text("a,b," + date, {.timed = true}).history.at(0).time;
    };
    CHECK(time_of("2024-02-29") == 1'709'164'800);
    CHECK(time_of("1969/12/31") == -86400);
    CHECK(time_of("1970-1-1T1") == 3600);
    CHECK(time_of("1970-01-01 0130") == 5400);
    CHECK(time_of("1970-01-01T00:00:15.25Z") == 15.25);
    CHECK(time_of("1970-01-01T00:00-0130") == 5400);
    CHECK(time_of("1970-01-01T00:00+1") == -3600);
    for (const std::string date :
         {"2024-13-01", "2024-04-31", "2024-01", "24-1-31", "2024-01-31Z", "2024-01-31T",
          "2024-01-31T24:00", "2024-01-31T10:60", "2024-01-31T10:30:61", "2024-01-31T10:30+25:00",
          "2024-01-31T10:30Z+01"}) {
        CAPTURE(date);
        CHECK_THROWS_WITH(time_of(date), says("nor a date"));
    }
}

TEST_CASE("options settle what a file leaves open", "[io]") {
    const std::string unsure = "wer,wen\n" + chain_of_names(30);
    CHECK_THROWS_WITH(read_text(unsure), says("in.txt:1: ") && says("header or an edge"));
    CHECK(read_text(unsure, {.header = nl::header_row::present}).graph.edge_count() == 30);
    CHECK(read_text(unsure, {.header = nl::header_row::absent}).graph.edge_count() == 31);
    CHECK(edges_read("a:b c\n", {.delimiter = ':'}) == "a|b c");
    CHECK(edges_read("9 x a b\n", {.weighted = true, .columns = "weight,-,source,target"}) ==
          "a|b=9");
    CHECK_THROWS_WITH(read_text("a b", {.columns = "source,colour"}),
                      says("\"colour\" is unknown"));
}

TEST_CASE("a declared header is one row, whatever it holds", "[io]") {
    const nl::read_options declared{.header = nl::header_row::present};
    CHECK(edges_read("who,whom,note\na,b,x\nb,c,\n", declared) == "a|b b|c");
    CHECK(edges_read("who,whom\na,b\nb,c,2024-01-01\n", declared) == "a|b b|c");
    CHECK(edges_read("0,1\n10,11\n", declared) == "10|11");
}

TEST_CASE("above names, two signs make a header", "[io]") {
    const std::string header = GENERATE("Person 1,Person 2", "Gene_A,Gene_B", "user1_id,user2_id",
                                        "movie,actor", "EMPLOYEE,MANAGER", "followerId,followeeId",
                                        "Parent,Child,Type", "My staff\nEmployee,Reports");
    CAPTURE(header);
    CHECK(edges_read(header + "\nAda,Bo\nBo,Cy\n") == "Ada|Bo Bo|Cy");
}

TEST_CASE("above names, one sign of a header is a doubt", "[io]") {
    const std::string rows = "\nAda,Bo\nBo,Cy\n";
    const std::string header =
        GENERATE("Parent,Child", "Employee,Reports", "Users,Friends", "Full Name,Knows", "wer,wen",
                 "A,B", "X1,X2", "0,1", "Wer,Wen,Type");
    CAPTURE(header);
    CHECK_THROWS_WITH(read_text(header + rows), says(":1: ") && says("header option"));
    CHECK(edges_read(header + rows, {.header = nl::header_row::present}) == "Ada|Bo Bo|Cy");
}

TEST_CASE("a first row that is like the others is an edge", "[io]") {
    const std::string text = GENERATE(
        as<std::string>{}, "alice,bob\nbob,carol\n", "alice,bob\ncarol,dave\ndave,erin\n",
        "a,b\nc,d\nd,e\n", "New York,Los Angeles\nBoston,Denver\nDenver,Austin\n",
        "USA,Canada\nFrance,Spain\nSpain,Italy\n", "Team A,Team B\nTeam C,Team D\n",
        "user1,user2\nuser3,user4\n", "a1,a2\nb1,b2\n", "parent,child\nchild,toy\n",
        "Kansas City,Omaha\nReno,Boston\n", "EGFR,KRAS\nTP53,MDM2\nMDM2,CDK4\n",
        "Ada,Bo,friend\nCy,Di,enemy\n", "Ada,Bo,NA\nCy,Di,2\n", "q7,q9\n" + chain_of_names(30));
    CAPTURE(text);
    CHECK(std::cmp_equal(read_text(text).graph.edge_count(), std::ranges::count(text, '\n')));
}

TEST_CASE("a field in quotes may hold line ends", "[io]") {
    const std::string text =
        "source,target,\"a\nnote\"\r\na,b,\"x,y\r\n\r\n# \"\"z\"\"\"\r\nb,c,5\"\r\n";
    CHECK(edges_read(text) == "a|b b|c");
    CHECK_THROWS_WITH(read_text(text + "d\n"), says(":7: the target is missing"));
    CHECK(edges_read("\"a\nb\";c\n") == "a\nb|c");
    CHECK(edges_read("a,b\n# b,\"\nb,c\"\n") == "a|b b|c\"");
    CHECK_THROWS_WITH(read_text("a,b\nb,\"c\nc,\"d\"\n"), says(":2: a quote is not closed"));

    // Across the ends of blocks, and of the threads' shares.
    std::string note;
    for (int i = 0; i < 2500; ++i) { note += "x,y\n"; }
    std::string rows = "source,target,note\n";
    for (int i = 0; i < 1000; ++i) { rows += "hub," + std::to_string(i) + ",\"" + note + "\"\n"; }
    const auto file = read_text(rows, {.threads = 2});
    CHECK(file.graph.vertex_count() == 1001);
    CHECK(file.graph.dropped().duplicates == 0);
}

TEST_CASE("what could be read in two ways is refused", "[io]") {
    std::string numbers;
    for (int i = 0; i < 30; ++i) { numbers += std::to_string(i) + " 1977\n"; }
    CHECK_THROWS_WITH(read_text("Karate 1977\n" + numbers), says("header or an edge"));
    CHECK_THROWS_WITH(
        read_text("wer,wen\na,bo\nbo,cy\ncy,di\ndi,ed\ned,fay\nfay,gil\ngil,hal\nhal,io\nio,a\n"),
        says("header or an edge"));
    CHECK_THROWS_WITH(read_text("parent,child\nada,bo\nparent,child\nbo,cy\n"),
                      says("header or an edge"));
    CHECK_THROWS_WITH(read_text("Person,Friend\n"), says("header or an edge"));
    CHECK_THROWS_WITH(read_text("id,who,whom\n1,a,b\n2,b,c\n"),
                      says(":1: the first column could number"));
    CHECK_THROWS_WITH(read_text("from,to,created,rating\na,b,7,2\n", {.weighted = true}),
                      says("which column holds the weight"));
    CHECK_THROWS_WITH(read_text("a b 5\n", {.timed = true, .columns = "source,target,-"}),
                      says("must name the time"));
    CHECK_THROWS_WITH(read_text("New York Boston\nBoston Denver\n"),
                      says(":1: \"Boston\" follows the two labels"));
    CHECK_THROWS_WITH(read_text("source,target\n#a,x\ny,x\n"), says(":2: this could be a comment"));
    CHECK_THROWS_WITH(read_text("% bip unweighted\n1 1\n"), says("two sides"));
    CHECK_THROWS_WITH(read_text("*Vertices 2\n"), says("only edge lists"));
}

TEST_CASE("a bad line is named with its file and cause", "[io]") {
    CHECK_THROWS_WITH(read_text("# c\r\n1 2\r\n\r\n3\r\n"),
                      "in.txt:4: the target is missing from column 2");
    CHECK_THROWS_WITH(read_text("a,b\n,c\n"), says(":2: the source is missing"));
    CHECK_THROWS_WITH(read_text("a,b\nb,c\n\"c,d\n"), says(":3: a quote is not closed"));
    CHECK_THROWS_WITH(read_text("a,b\nDoe, J,b\n"), says(":2: the line has 3 fields"));
    CHECK_THROWS_WITH(read_text(std::string("\xFF\xFE"
                                            "a\0 \0b\0",
                                            8)),
                      says("UTF-8"));
    CHECK_THROWS_WITH(read_text("a b\n" + std::string(9 << 20, 'x')),
                      says(":2: the line is longer"));
    CHECK_THROWS_WITH(read_text("a b 1\nb c\n", {.weighted = true}),
                      says(":2: the weight is missing"));
    CHECK_THROWS_WITH(read_text("a,b,1\nb,c,nan\n", {.weighted = true}),
                      says("\"nan\" is not a finite"));
    CHECK_THROWS_WITH(read_text("a b -1\n", {.weighted = true}), says("negative"));
    CHECK_THROWS_WITH(read_text("a b 1,250\n", {.weighted = true, .delimiter = ' '}),
                      says("thousands"));
    CHECK_THROWS_WITH(read_text("a,b,01/02/2024\n", {.timed = true}), says("nor a date"));
    CHECK_THROWS_WITH(read_text("a,b,2023-02-29\n", {.timed = true}), says("nor a date"));
    CHECK_THROWS_WITH(nl::read_edge_list("no/such/file"), says("no/such/file: cannot be opened"));
    CHECK_THROWS_WITH(nl::read_edge_list("."), says("folder"));
}

TEST_CASE("a file of several blocks reads whole, and counts its lines", "[io]") {
    const auto net = nl::barabasi_albert(150'000, 5);
    std::string text;
    for (const auto& [u, v] : edges_in(net)) {
        text += std::to_string(u) + ' ' + std::to_string(v) + "\r\n";
    }
    REQUIRE(text.size() > 8 * nl::max_line_bytes);
    CHECK((edges_in(read_text(text, {.threads = 2}).graph) == edges_in(net)));
    CHECK_THROWS_WITH(read_text(text + "oops"),
                      says(":" + std::to_string(net.edge_count() + 1) + ":"));
    CHECK(read_text(chain_of_names(50'000), {.threads = 2}).labels.vertex("p43210") == 43'210);
}

TEST_CASE("pair files are read in the network's labels", "[io]") {
    auto file = read_text("a b\nb c\n");
    const auto pairs = [&](const std::string& text) {
        std::istringstream input(text);
        return nl::read_pairs(input, "pairs", file.labels);
    };
    const auto test_pairs = [&](const std::string& text) {
        std::istringstream input(text);
        return nl::read_test_pairs(input, "pairs", file);
    };
    CHECK(pairs("c,a\na,b\nc,a\n") == pair_list{{2, 0}, {0, 1}, {2, 0}});
    CHECK_THROWS_WITH(pairs("a b\n\nb z\n"), "pairs:3: no vertex is labelled \"z\"");
    CHECK_THROWS_WITH(pairs("a a\n"), says("with itself"));
    CHECK_THROWS_WITH(test_pairs("a new 1\na c 2\n"), says("pairs:2: the mark must be 1 or 0"));
    CHECK_THROWS_WITH(test_pairs("b a 0\n"), says("marked 0"));
    CHECK_THROWS_WITH(test_pairs("a c 1\nc a 0\n"), says("pairs:2: the pair is marked both"));
    CHECK_THROWS_WITH(test_pairs("a c\n"), says("the mark is missing"));
    CHECK(file.labels.size() == 3);

    const auto given = test_pairs("u v label\na b 1\nc 7 0\n");
    CHECK(given.links == pair_list{{0, 1}});
    CHECK(given.non_links == pair_list{{2, 3}});
    CHECK(file.labels.vertex("7") == 3);
    CHECK(degree(3, file.graph) == 0);
}

TEST_CASE("published edge lists have their published sizes", "[.reference]") {
    int files = 0;
    for (const auto& row :
         read_tsv(std::ifstream(reference_file("data/as-published/expected.tsv")))) {
        if (!std::set<std::string>{"snap", "konect", "csv"}.contains(row.at("format"))) {
            continue;
        }
        CAPTURE(row.at("file"));
        const auto file = nl::read_edge_list(reference_file("data/as-published/" + row.at("file")));
        CHECK(file.graph.vertex_count() == row.whole("vertices"));
        CHECK(file.graph.edge_count() == row.whole("edges_simple_undirected"));
        CHECK(static_cast<double>(file.graph.dropped().loops) == row.number("self_loops_listed"));
        ++files;
    }
    CHECK(files == 7);
}
