#include "cli/program.hpp"

TEST_CASE_METHOD(workbench, "predict answers each question in the file's labels", "[cli]") {
    write("g", "ada bo\nbo cy\nbo di\ncy di\ndi ed\n");
    write("p", "ed,ada\ncy,ada\n");
    CHECK(run("netlore predict g --index RA --top 1").out ==
          "source\ttarget\tscore\nada\tcy\t0.3333333333333333\n");
    CHECK(run("netlore predict - --index common-neighbours --for ed --why --format csv <g").out ==
          "source,target,score,common_neighbours\ned,bo,1,di\ned,cy,1,di\n");
    CHECK(run("netlore predict g --index cn --per-vertex 1").rows().size() == 5);
    CHECK(run("netlore predict g --index pa --pairs p --format table").out ==
          "source  target  score\ned      ada         1\ncy      ada         2\n");
    CHECK(
        run("netlore predict g --index cn --top 1 --why --format json").out ==
        "[\n  "
        "{\"source\":\"ada\",\"target\":\"cy\",\"score\":1.0,\"common_neighbours\":[\"bo\"]}\n]\n");
    CHECK(run("netlore predict g --index cn --top 0").out == "source\ttarget\tscore\n");
    CHECK(run("netlore predict g --index cn --top 99").rows().size() == 4);

    write("w", "a b 2\nb c 3\n");
    CHECK(run("netlore predict w --index cn --weighted").rows().at(0).number("score") == 5);
}

TEST_CASE_METHOD(workbench, "indices take parameters, and the default says what it chose",
                 "[cli]") {
    write("g", "a b\nb c\nc d\n");
    CHECK(run("netlore predict g --index lp:order=4,epsilon=0.5 --top 1")
              .rows()
              .at(0)
              .number("score") == 1.75);
    CHECK_THAT(refusal("netlore predict g --index Katz:beta=0.7"), says("1/λ = 0.618"));
    CHECK_THAT(refusal("netlore predict g --index srw:steps=2.5"), says("whole number"));
    CHECK_THAT(refusal("netlore predict g --index katz:beta=0.1x"), says("not give a number"));
    CHECK(run("netlore predict g --index ' Local_Path : epsilon=+.5'").out ==
          run("netlore predict g --index lp:epsilon=0.5").out);
    const auto chosen = run("netlore predict g");
    CHECK_THAT(chosen.rows().at(0).number("score"), near(0.5));
    CHECK_THAT(chosen.err, says("chose l3, since the graph is bipartite"));
    CHECK_THAT(run("netlore evaluate \"$pantry\"").err, says("auto chose"));
}

TEST_CASE_METHOD(workbench, "profile prints the statistics or the degrees", "[cli]") {
    write("g", "a b\nb c\nc a\nc d\nd c\nd d\n");
    const auto facts = run("netlore profile g");
    CHECK_THAT(facts.out,
               says("statistic\tvalue\nvertices\t4\nedges\t4\nloops\t1\nduplicates\t1\n") &&
                   says("transitivity\t0.6\n"));
    CHECK_THAT(facts.err, says("recommends katz"));
    CHECK_THAT(run("netlore profile g --sources 2").out, says("distances_sampled\t1"));
    CHECK(run("netlore profile g --degrees").out ==
          "degree\tvertices\trich_club\n1\t1\t1\n2\t2\t0\n3\t1\t0\n");
}

TEST_CASE_METHOD(workbench, "the program for Li & Xu's paper prints its tables", "[.reference]") {
    write("usair.edges", (std::ostringstream()
                          << std::ifstream(reference_file("data/networks/usair.edges")).rdbuf())
                             .str());
    CHECK_THAT(refusal("li_xu_2017"), says("usage"));
    const auto tables = run("li_xu_2017 . 10");
    CHECK_THAT(tables.out,
               says("332       2126     12.807      0.625") && says("ra       ra    0.97"));
}

TEST_CASE_METHOD(workbench, "labels stay text in every format", "[cli]") {
    write("g", "=1+1;hub\nhub;\"a,\"\"b\"\"\x1b\"\n");
    const std::string command = "netlore predict g --index cn --format ";
    CHECK_THAT(run(command + "csv").out, says("'=1+1,\"a,\"\"b\"\"\x1b\",1"));
    CHECK_THAT(run(command + "json").out, says(R"("a,\"b\"\u001b")"));
    CHECK_THAT(run(command + "table").out, says("a,\"b\"?"));
    write("g", "\xE9 hub\nhub b\n");
    CHECK_THAT(refusal(command + "json"), says("UTF-8"));
}

TEST_CASE_METHOD(workbench, "only very small and very large numbers have an exponent", "[cli]") {
    write("g", "a b 1e16\nc d 100000\ne f 0.0001\ng h 0.00001\n");
    CHECK_THAT(run("netlore rank g --by degree --weighted").out,
               says("a\t1e+16\n") && says("c\t100000\n") && says("e\t0.0001\n") &&
                   says("g\t1e-05\n"));
}

TEST_CASE_METHOD(workbench, "a table is aligned by the width of its labels on screen", "[cli]") {
    write("g", "source,target\né,東京都心\n東京都心,\xE9t\n");
    CHECK_THAT(run("netlore rank g --by degree --format table").out,
               says("vertex    degree\n") && says("東京都心       2\n") &&
                   says("\né              1\n") && says("\n\xE9t             1\n"));
}

TEST_CASE_METHOD(workbench, "evaluate runs each kind of split", "[cli]") {
    const std::string command = "netlore evaluate \"$pantry\" --index cn,aa ";
    const auto report = run(command + "--split connected --repeats 5 --threads 1");
    CHECK(report.rows().at(1).at("index") == "aa");
    CHECK(report.rows().at(1).number("auc") > 0.8);
    CHECK(report.out == run(command + "--split connected --repeats 5 --threads 2").out);
    CHECK(report.out != run(command + "--split connected --repeats 5 --random-seed 2").out);
    CHECK_THAT(run(command + "--folds 4 --sampling degree-matched").err, says("splits: 4"));
    CHECK(run(command + "--comparisons 500").rows().at(0).number("auc_error") > 0);

    write("t", "0 1 1\n1 2 2\n2 3 3\n0 2 4\n");
    CHECK(run("netlore evaluate t --index cn --split temporal --test-share 0.25")
              .rows()
              .at(0)
              .number("auc") == 0.75);
    write("p", "0 2 1\n0 new 0\n1 3 0\n");
    CHECK(run("netlore evaluate t --index cn --test-pairs p").rows().at(0).number("auc") == 0.75);
}

TEST_CASE_METHOD(workbench, "bad input exits 1 with one line that names the cause", "[cli]") {
    write("g", "a b 1\nb c 1\n");
    write("bad", "a b\nc\n");
    write("empty", "# nothing\n");
    CHECK_THAT(refusal("netlore predict bad"), says("bad:2: the target is missing"));
    CHECK_THAT(refusal("netlore predict empty"), says("empty: has no edges"));
    CHECK_THAT(refusal("netlore predict absent"), says("absent: cannot be opened"));
    CHECK_THAT(refusal("netlore predict g --for z"), says("\"z\""));
    CHECK_THAT(refusal("netlore predict g --top -1"), says("at least 0"));
    CHECK_THAT(refusal("netlore predict g --index nope"), says("jaccard"));
    CHECK_THAT(refusal("netlore predict g --index ra:beta=1"), says("no parameter \"beta\""));
    CHECK_THAT(refusal("netlore predict g --index jaccard --weighted"), says("no weighted form"));
    CHECK_THAT(refusal("netlore predict g --weighted"), says("bipartite"));
    CHECK_THAT(refusal("netlore predict - --pairs - <g"), says("only one file"));
    CHECK_THAT(refusal("netlore predict g --directed"), says("--directed"));
    CHECK_THAT(refusal("netlore predict g --top 1 --per-vertex 1"), says("excludes"));
    CHECK_THAT(refusal("netlore predict g >/dev/full"), says("cannot write"));
    CHECK_THAT(refusal("netlore evaluate g"), says("none to test on"));
    CHECK_THAT(refusal("netlore evaluate g --split temporal --repeats 2"),
               says("one temporal split"));
    CHECK_THAT(refusal("netlore"), says("--help"));
}

TEST_CASE_METHOD(workbench, "the examples print what the docs say", "[cli]") {
    CHECK(run("quick_start").out == "0 - 3  0.666667\n3 - 5  0.5\n1 - 4  0.333333\n");
    CHECK(run("own_index").out == "Ada - Cy  2\nAda - Di  1\n");
    CHECK_THAT(run("own_features").out, says("year 0."));
    CHECK_THAT(run("own_predictor").out, says("AUC 0.7"));
    CHECK_THAT(run("compare_indices \"$pantry\"").out, says("wins with AUC"));
}

TEST_CASE_METHOD(workbench, "the program reads the fixed test sets and the timed messages",
                 "[.reference]") {
    const std::string data = "'" + reference_file("data").string() + "'";
    const auto given =
        run("netlore evaluate " + data + "/networks/ns.edges --index ra --test-pairs " + data +
            "/splits/ns-1.pairs");
    CHECK_THAT(given.err, says("274 links"));
    CHECK(given.rows().at(0).number("auc") > 0.9);
    CHECK(run("netlore evaluate " + data +
              "/networks/collegemsg.temporal --index pa --split temporal")
              .rows()
              .at(0)
              .number("auc") > 0.7);
}

TEST_CASE_METHOD(workbench, "predict forecasts from a file's times", "[cli]") {
    nl::random_stream random(1);
    std::string contacts = "source,target,time\n";
    for (std::uint64_t time = 0; time < 1000; ++time) {
        contacts += nl::detail::sentence((time / 25) + random.below(10), ',', random.below(100),
                                         ',', time, '\n');
    }
    write("contacts", contacts);
    CHECK_THAT(run("netlore predict contacts --forecast").err, says("recent links"));
    CHECK_THAT(refusal("netlore predict contacts --forecast --index ra"), says("excludes"));
    CHECK_THAT(refusal("netlore predict $pantry --forecast"), says("time"));
}

#ifndef __SANITIZE_ADDRESS__ // which cannot start under a limit
TEST_CASE_METHOD(workbench, "a job that runs out of memory says so", "[cli]") {
    std::string chain;
    for (int v = 1; v < 12'000; ++v) { chain += nl::detail::sentence(v - 1, ' ', v, '\n'); }
    write("chain", chain);
    CHECK_THAT(refusal("netlore --version >/dev/null; ulimit -v 1000000; '" NETLORE_PROGRAM_DIR
                       "'/netlore predict chain --index simrank --threads 2"),
               says("out of memory"));
}
#endif
