#include "cli/program.hpp"

namespace {

class drawing_bench : public workbench {
public:
    drawing_bench() { write("g", "a b\na c\nb c\nb d\nc d\nd e\ne f\n"); }

    [[nodiscard]] static bool has(const std::string& program) {
        const bool found = std::system(("command -v " + program + " >/dev/null").c_str()) == 0;
        if (!found) { WARN("skipped: " + program + " is not installed"); }
        return found;
    }

    /// The file that a command writes, whose name it lacks at its end.
    [[nodiscard]] std::string made_by(const std::string& command,
                                      const std::string& file = "p.svg") const {
        const outcome result = run("netlore " + command + ' ' + file);
        CAPTURE(command, result.err);
        REQUIRE(result.status == 0);
        return read(file);
    }
};

auto shows(const std::string& text) { return says('>' + text + '<'); }

std::size_t times_in(const std::string& text, const std::string& word) {
    std::size_t count = 0;
    for (auto at = text.find(word); at != std::string::npos; at = text.find(word, at + 1)) {
        ++count;
    }
    return count;
}

} // namespace

TEST_CASE_METHOD(drawing_bench, "each command exports the network with its results", "[cli]") {
    CHECK_THAT(made_by("predict g --index cn --top 1 --export", "e.CSV"),
               says("a,b,false,NaN\n") && says("a,d,true,2\n"));
    CHECK_THAT(made_by("rank g --by degree --top 1 --export", "e.graphml"),
               says(R"("undirected")") && says(R"(f</data><data key="s0">1<)"));
    CHECK_THAT(made_by("rank g --directed --export", "e.graphml"), says(R"("directed")"));
    CHECK_THAT(made_by("spread g --beta 1 --export", "e.csv"),
               says("source_spread") && says("e,f,6,0,6,0"));
    CHECK_THAT(made_by("spread g --beta 0 --seeds a,f --export", "e.tsv"),
               says("e\tf\t0\t0\t2\t1\n"));
    CHECK(run("netlore profile e.tsv").out == run("netlore profile g").out);
    CHECK_THAT(made_by("seeds g --k 1 --method degree,betweenness --runs 9 --export", "e.csv"),
               says("source_seed_degree,source_gain_degree,source_seed_betweenness") &&
                   says("\nb,c,1,"));

    CHECK_THAT(run("export_scores g e; cat e").out, says("ncae") && says(">true<"));

    write("f", "=a b\nb c\n");
    CHECK_THAT(run("netlore rank f --export e.csv").err, says("starts with '"));
    CHECK_THAT(read("e.csv"), says("\n'=a,b,"));
}

TEST_CASE_METHOD(drawing_bench, "a file that cannot be made is refused before the work", "[cli]") {
    write("g.csv", "a,b\n");
    CHECK_THAT(refusal("netlore profile absent --plot p.pdf"), says(".svg or .png"));
    CHECK_THAT(refusal("netlore rank absent --export e.xlsx"), says(".graphml"));
    CHECK_THAT(refusal("netlore rank absent --export no/e.csv"), says("folder does not exist"));
    CHECK_THAT(refusal("netlore rank g.csv --export ./g.csv"), says("it is the input"));
    CHECK_THAT(refusal("netlore predict g --pairs g.csv --export g.csv"), says("it is the input"));
    CHECK_THAT(refusal("netlore seeds g --plot p.svg --plot-network ./p.svg"), says("two options"));
    CHECK_THAT(refusal("netlore seeds g --method rs,degree --plot-network p.svg"),
               says("one --method"));
    CHECK_THAT(refusal("netlore rank g --plot p.svg"), says("--judge"));
    CHECK_THAT(refusal("netlore rank g --judge --export e.csv"), says("excludes"));
    CHECK_THAT(refusal("netlore spread g --plot p.svg"), says("--seeds"));
    CHECK_THAT(refusal("netlore evaluate g --comparisons 9 --plot p.svg"), says("excludes"));
}

TEST_CASE_METHOD(drawing_bench, "a missing or failing program leaves the old picture", "[cli]") {
    // It finds programs in the scratch folder alone.
    const std::string confined =
        "netlore --version >/dev/null; chmod +x *; PATH=. '" NETLORE_PROGRAM_DIR "'/netlore ";
    write("p.svg", "old");
    CHECK_THAT(refusal(confined + "profile absent --plot p.svg"), says("install gnuplot-nox"));
    CHECK_THAT(refusal(confined + "predict absent --plot p.svg"), says("install graphviz"));
    write("gnuplot", "#!/bin/sh\necho half; echo 'no such terminal' >&2; exit 1\n");
    CHECK_THAT(refusal(confined + "profile g --plot p.svg"),
               says("gnuplot could not draw the picture: no such terminal"));
    CHECK(read("p.svg") == "old");
}

TEST_CASE_METHOD(drawing_bench, "gnuplot draws each command's chart", "[cli]") {
    if (!has("gnuplot")) { return; }
    CHECK(made_by("profile g --plot", "p.png").starts_with("\x89PNG"));
    CHECK_THAT(made_by("evaluate \"$pantry\" --index cn,ra --repeats 2 --plot"),
               shows("false positive rate") && shows("precision") && shows("ra"));
    CHECK_THAT(made_by("spread g --seeds a --plot"), shows("recovered"));
    CHECK(run("netlore rank \"$pantry\" --judge --by ncae --runs 20 --plot p.svg").rows().size() ==
          5);
    CHECK_THAT(read("p.svg"), shows("β") && shows("ncae"));
    CHECK_THAT(made_by("seeds g --k 2 --runs 50 --method degree --plot"),
               shows("k") && !shows("iteration"));
    CHECK_THAT(made_by("seeds g --k 2 --runs 50 --method "
                       "im-ssa-reverse:iterations=3:rounds=1:samples=99 --plot"),
               shows("k") && shows("iteration"));
}

TEST_CASE_METHOD(drawing_bench, "Graphviz draws a small network, or a large one's marked part",
                 "[cli]") {
    if (!has("neato")) { return; }
    const std::string links = made_by("predict g --index cn --per-vertex 1 --plot");
    CHECK(times_in(links, R"(class="node")") == 6);
    CHECK(times_in(links, "stroke-dasharray") == 4);

    std::string ring;
    for (int v = 0; v < 200; ++v) {
        ring += std::to_string(v) + ' ' + std::to_string((v + 1) % 200) + '\n';
    }
    write("ring", ring);
    CHECK_THAT(made_by("predict ring --index cn --for 7 --top 1 --plot"),
               shows("5") && shows("8") && !shows("9") && says("5 of 200 vertices"));
    CHECK_THAT(made_by("seeds ring --k 50 --method degree --runs 1 --directed --plot-network"),
               says("the first 40 of 50") && says("0&#45;&gt;1"));
}

TEST_CASE_METHOD(drawing_bench, "labels stay text in a picture", "[cli]") {
    if (!has("gnuplot") || !has("neato")) { return; }
    const auto [label, shown] = GENERATE(table<std::string, std::string>({
        {"`echo a` @b", "`echo a` @b"},
        {"'a_b^c{d}\"\\N\\", "'a_b^c{d}\"\\N\\"},
        {"<b &lt;\x1b\xE9", "&lt;b &amp;lt;%1B%E9"},
    }));
    write("pair", "source\ttarget\n" + label + "\tz\n");
    CHECK_THAT(made_by("embed pair --dimensions 2 --walks 1 --threads 1 --plot"), shows(shown));
    std::string drawn = made_by("predict pair --index cn --plot");
    for (const auto& [entity, mark] : {std::pair("&#39;", "'"), {"&quot;", "\""}}) {
        if (const auto at = drawn.find(entity); at != std::string::npos) {
            drawn.replace(at, std::string_view(entity).size(), mark);
        }
    }
    CHECK_THAT(drawn, shows(shown));
}

TEST_CASE_METHOD(drawing_bench, "every --help has an example", "[cli]") {
    const std::string program =
        GENERATE("netlore", "netlore profile", "netlore predict", "netlore evaluate",
                 "netlore rank", "netlore spread", "netlore seeds", "netlore embed", "li_xu_2017",
                 "hu_wang_2025", "jiang_guan", "zhang_wang_wang");
    CHECK_THAT(run(program + " --help").out, says("Example: " + program + ' '));
}

TEST_CASE_METHOD(drawing_bench, "a paper's program draws its figures into a new folder", "[cli]") {
    if (!has("gnuplot") || !has("neato")) { return; }
    write("dolphins.edges", read("g"));
    CHECK(run("hu_wang_2025 . --figures new").status == 0);
    CHECK_THAT(read("new/hu_wang_tau_dolphins.svg"), shows("ncae"));
    CHECK_THAT(read("new/hu_wang_example.svg"), shows("26"));
    CHECK_THAT(refusal("li_xu_2017 . ten"), says("whole number"));
}
