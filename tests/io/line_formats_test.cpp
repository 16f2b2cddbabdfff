#include "io/read_as_text.hpp"

TEST_CASE("SNAP, KONECT and Gephi declare their direction", "[io]") {
    const nl::read_options cautious{.arcs = nl::arc_rule::if_directed};
    CHECK(outline("1 2\n") == "1>2");
    CHECK(outline("1 2\n", cautious) == "1-2");
    CHECK(outline("# Directed graph (each pair once): x.txt\n1\t2\n", cautious) == "1>2");
    CHECK(outline("# Undirected graph: x.txt\n1\t2\n") == "1-2");
    CHECK(outline("# Directed by Ada\n1\t2\n", cautious) == "1-2");
    CHECK(outline("% asym unweighted\n1 2\n", cautious) == "1>2");
    CHECK(outline("% sym unweighted\n1 2\n") == "1-2");
    CHECK(outline("% sym unweighted\n1 2\n", {.arcs = nl::arc_rule::all}) == "1>2");
    CHECK(outline("Source,Target,Type\n1,2,Undirected\n2,3,directed\n3,4,Mutual\n") ==
          "1-2 2>3 3-4");
    CHECK(outline("Weight;TYPE;Target;Source\n1,5;Directed;b;a\n2;Undirected;c;b\n",
                  {.weighted = true}) == "a>b=1.5 b-c=2");
    CHECK(network_in("source,target,type\na,b,friend\n").declared == nl::edge_direction::unstated);
    CHECK(network_in("source,target,type\n1,2,Directed\n2,3\n").declared ==
          nl::edge_direction::directed);
}

TEST_CASE("KONECT's sizes count if the rows bear them out, and its sides are apart", "[io]") {
    CHECK(outline("% sym unweighted\n% 1 3 3\n1 3\n") == "1-3 2");
    CHECK(outline("% sym unweighted\n% 70 30 30\n1 3\n") == "1-3");
    CHECK(outline("% sym unweighted\n% 1 3 3\n0 3\n") == "0-3");
    CHECK(outline("% bip unweighted\n1 1\n5 1\n") == "left:1-right:1 left:5-right:1");
    const std::string sized = "% bip positive\n% 1 2 3\n1 3 4 99\n";
    CHECK(outline(sized, {.weighted = true}) == "left:1-right:3=4 left:2 right:1 right:2");
    const auto file = network_in(sized, {.timed = true});
    CHECK(file.first_side == 2);
    CHECK(file.labels[file.history.at(0).target] == "right:3");
}

TEST_CASE("the ways to write an adjacency list read the same", "[io]") {
    const std::string text =
        GENERATE(as<std::string>{}, "1 2 3\n2\n4\n", "#tool\n# GMT\n#\n1 2 3 # note\n4 # note\n",
                 "1:2,3\r4:\r", "1: [2, 3]\n4: []\n", "1\t2 3\n4\n", "1;2;3\n4;;\n",
                 "node neighbours\n1 2 3\n4\n", "My list\n\nwho,whom\n1,2,3\n4\n",
                 "\"1\",\"2\",\"3\"\n\"4\"\n");
    CAPTURE(text);
    CHECK(outline(text, {}, "in.ADJLIST.gz") == "1>2 1>3 4");
}

TEST_CASE("an adjacency list may hold names", "[io]") {
    const nl::read_options lists{.format = nl::file_format::adjacency_list};
    CHECK(outline("a b c\nd\n", lists) == "a>b a>c d");
    CHECK(outline("a: b c\nd:\n", lists) == "a>b a>c d");
    CHECK(outline("a\tb c\nb\tc\n", lists) == "a>b a>c b>c");
    CHECK(outline("a,x b\nb c\n", lists) == "a,x>b b>c");
    CHECK(outline("a b 7\n7\n", lists) == "a>7 a>b");
    CHECK(outline("x:a x:b\n", lists) == "x:a>x:b");
    CHECK(outline("New York: Oslo, São Paulo\nRome:\n", lists) ==
          "New York>Oslo New York>São Paulo Rome");
    CHECK(outline("Node,Neighbors\nNew York,Oslo,\"A, \"\"B\"\"\"\n", lists) ==
          "New York>A, \"B\" New York>Oslo");
    CHECK(outline("New York,Oslo\nSão Paulo\nLa Paz\n", lists) == "La Paz New York>Oslo São Paulo");
    CHECK_THROWS_WITH(network_in("1 2:5\n", lists), says("in:1: a colon"));
    CHECK_THROWS_WITH(network_in("a 1\nb {}\n", lists), says("in:2: this is NetworkX's multiline"));
    CHECK_THROWS_WITH(network_in("a b\n", {.weighted = true}, "in.adj"), says("has no weights"));
}

TEST_CASE("other tables never pass for edge lists", "[io]") {
    CHECK(outline("1 2 3 4 5\n2 3\n") == "1>2 1>3 1>4 1>5 2>3");
    CHECK(outline("1 2 3 4 5\n2 3\n", {.format = nl::file_format::edge_list}) == "1>2 2>3");
    CHECK(outline("1 2 3 4 5\n2 3\n", {.columns = "source,target"}) == "1>2 2>3");
    CHECK_THROWS_WITH(network_in("1 2 3\n2 1\n3 1\n"), says("input format option"));
    CHECK_THROWS_WITH(network_in("1 2 3 4 5\n2 1 3 4 5\n3 1 2 4 5\n"), says("input format option"));
    CHECK_THROWS_WITH(network_in("a,b,c\nc,d\n"), says("input format option"));
    CHECK_THROWS_WITH(network_in("a b c\nc d\n"), says("input format option"));
    CHECK_THROWS_WITH(network_in("1 2 3\n2 3\n3\n"), says("input format option"));
    CHECK_THROWS_WITH(network_in(";a;b;c\na;0;1;0\nb;1;0;1\nc;0;1;0\n"), says("adjacency matrix"));
    CHECK_THROWS_WITH(network_in("0 1 0 0 0\n1 0 0 0 0\n" + repeated("0 0 0 0 0\n", 3)),
                      says("adjacency matrix"));
    CHECK(outline("graph theory\n<a> <b>\n") == "<a>><b> graph>theory");
}

TEST_CASE("Matrix Market declares its vertices, direction and sides", "[io]") {
    const std::string banner = "%%MatrixMarket matrix coordinate ";
    CHECK(outline(banner + "pattern symmetric\n% note\n\n3 3 1\n2 1\n") == "1-2 3");
    CHECK(outline("%matrixmarket MATRIX Coordinate Pattern Symmetric \r3 3 1\r2 1") == "1-2 3");
    CHECK(outline(banner + "pattern symmetric\n%3 3 1\n2 1\n") == "1-2 3");
    CHECK(outline("3 3 1\n2 1\n", {}, "in.mtx") == "2>1 3");
    CHECK(outline(banner + "real general\n 2  2  1\n 2  1  2.5E+00\n", {.weighted = true}) ==
          "2>1=2.5");
    CHECK(outline(banner + "integer skew-symmetric\n2 2 1\n2 1 -4\n") == "1-2");
    const std::string wide = banner + "integer general\n1 2 1\n1 1 7\n";
    CHECK(outline(wide, {.weighted = true}) == "column:1-row:1=7 column:2");
    CHECK(network_in(wide).first_side == 1);

    const auto refused = [&](const std::string& text, const std::string& cause,
                             bool weighted = false) {
        CHECK_THROWS_WITH(network_in(banner + text, {.weighted = weighted}), says(cause));
    };
    refused("pattern general\n3 3 2\n2 1\n", "in:3: the file ends after 1 of the 2 entries");
    refused("pattern general\n3 3 1\n2 1\n2 3\n", "in:4: the file has more than the 1 entries");
    refused("pattern general\n3 3 1\n0 1\n", "in:3: the row \"0\" is not among");
    refused("pattern general\n3 2 1\n1 3\n", "in:3: the column \"3\" is not among");
    refused("pattern symmetric\n3 2 0\n", "must be square");
    refused("pattern general\n1 2\n", "in:2: this line must give");
    refused("pattern general\n", "size is missing");
    refused("pattern general\n2 2 1\n1 2\n", "has no weights", true);
    refused("real general\n2 2 1\n1 2 -1\n", "in:3: the weight -1 is negative", true);
    refused("real general\n2 2 1\n1 2\n", "in:3: the weight is missing", true);
    refused("complex general\n2 2 1\n1 2 1 1\n", "are no weights", true);
    CHECK_THROWS_WITH(network_in("%%MatrixMarket vector array real\n"), says("the banner must"));
}

TEST_CASE("a Matrix Market array lists its columns, and 0 is no edge", "[io]") {
    const std::string banner = "%%MatrixMarket matrix array real ";
    CHECK(outline(banner + "general\n2 2\n0\n1.5\n0.0e0\n0\n", {.weighted = true}) == "2>1=1.5");
    CHECK(outline(banner + "general\n1 2\n0\n1\n") == "column:1 column:2-row:1");
    CHECK(outline(banner + "symmetric\n3 3\n0\n0\n1\n0\n1\n0\n") == "1-3 2-3");
    CHECK(outline(banner + "skew-symmetric\n3 3\n0\n0\n-1\n") == "1 2-3");
    CHECK_THROWS_WITH(network_in(banner + "general\n2 2\n0\n"), says("after 1 of the 4 entries"));
    CHECK_THROWS_WITH(network_in(banner + "general\n1 1\n0\n1\n"), says("in:4: the file has more"));
}

TEST_CASE("Pajek's sections say the direction of their edges", "[io]") {
    const std::string head =
        "% note\n*Network x\n*vertices 4\n 1 \"a\" 0.1 0.2 box\n2 b\n3 \"c\"\n";
    CHECK(outline(head + "*Arcs\n*Edges\n1 2\n") == "4 a-b c");
    CHECK(network_in(head + "*Arcs\n*Edges\n1 2\n").declared == nl::edge_direction::undirected);
    CHECK(outline(head + "*Arcs :1 \"likes\"\n1 2 0.5 c Red\n2: 3 4 c Red\n*EDGES\n2 3 2\n",
                  {.weighted = true}) == "a>b=0.5 b-c=2 c>4=1");
    CHECK(outline(head + "*Arcslist\n1 2 3\n2\n*Edgeslist\n4 1 2\n") == "4-a 4-b a>b a>c");
    CHECK(outline(head + "*Edges\n1 2\n*Partition p\n*Vertices 4\n1\n1\n2\n2\n") == "4 a-b c");
    CHECK(outline("*Vertices 2\n*Matrix\n0 3\n0 0\n", {.weighted = true}) == "1>2=3");
    CHECK(outline("*Vertices 3 1\n*Matrix\n0 1\n") == "1-3 2");
    CHECK(network_in("*Vertices 3 1\n").first_side == 1);
    CHECK(outline("*Vertices 2\n0 a\n1 b\n*Edges\n0 1\n") == "a-b");
    CHECK(outline("*Vertices\n*Edges\n5 9\n") == "5-9");
    CHECK(outline("*Vertices 3\n1 \"5\"10 x\"\n2 \"&#353; &amp;\"\n3 \"open\n") ==
          "5\"10 x open š &amp;");

    CHECK_THROWS_WITH(network_in(head + "*Arcs\n1 5\n"),
                      says("in:8: the target \"5\" is not among"));
    CHECK_THROWS_WITH(network_in(head + "*Arcs\n1\n"), says("in:8: the target is missing"));
    CHECK_THROWS_WITH(network_in(head + "1 z\n"), says("in:7: the id \"1\" is that of line 4"));
    CHECK_THROWS_WITH(network_in(head + head), says("in:9: a second network"));
    CHECK_THROWS_WITH(network_in(head + "*Events\n"), says("\"*Events\" is unknown"));
    CHECK_THROWS_WITH(network_in("*Vertices 2\n*Matrix\n0 1\n"), says("after 2 of its 4"));
    CHECK_THROWS_WITH(network_in("*Vertices 0\n*Matrix\n0\n"), says("too many entries"));
}

TEST_CASE("vertices that share a label stay apart", "[io]") {
    const std::string text = "*Vertices 5\n1 a\n2 a\n3 \"a (1)\"\n4 5\n*Edges\n1 2\n";
    CHECK(outline(text) == "5 (4) 5 (5) a (1) a (1) (1)-a (2)");
    CHECK(network_in(text).shared_labels == 4);
}

TEST_CASE("a declared size is refused before it is allocated", "[io]") {
    const std::string matrix = "%%MatrixMarket matrix coordinate pattern general\n";
    CHECK_THROWS_WITH(network_in("*Vertices 900000000\n"), says("in:1: ") && says("memory limit"));
    CHECK_THROWS_WITH(network_in("*Vertices 99999999999\n"), says("the limit is"));
    CHECK_THROWS_WITH(network_in(matrix + "1 900000000 0\n"),
                      says("in:2: ") && says("memory limit"));
    CHECK_THROWS_WITH(network_in(matrix + "2 2 99999999999999\n"), says("ends after 0"));
    CHECK_THROWS_WITH(network_in("% sym\n% 1 900000000 900000000\n1 2\n"), says("memory limit"));
    CHECK_THROWS_WITH(network_in("*Vertices 100\n", {.memory_limit = 1000}), says("memory limit"));
    CHECK(outline("*Vertices 2\n*Edges\n1 2\n", {.memory_limit = 0}) == "1-2");
    CHECK_THROWS_WITH(network_in("*Vertices 1\n1 " + std::string(nl::max_line_bytes, 'x')),
                      says("in:2: the line is longer"));
}

TEST_CASE("an option that a format cannot honour is refused", "[io]") {
    CHECK_THROWS_WITH(network_in("*Vertices 1\n", {.delimiter = ','}), says("do not apply"));
    CHECK_THROWS_WITH(network_in("*Vertices 1\n", {.timed = true}), says("has no times"));
    CHECK_THROWS_WITH(network_in("a b\n", {.format = nl::file_format::pajek}),
                      says("no *Vertices"));
    std::stop_source stopper;
    stopper.request_stop();
    CHECK_THROWS_AS(network_in("graph [ ]", {.stop = stopper.get_token()}), nl::cancelled);
}
