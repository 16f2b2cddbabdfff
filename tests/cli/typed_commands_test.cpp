#include "cli/program.hpp"

namespace {

/// Thirty films in three studios, each with two actors and a director of its own studio.
class film_files : public workbench {
public:
    film_files() {
        std::string cast = "movie,actor\n";
        std::string crew = "Movie\tdirector\n";
        nl::random_stream random(1);
        for (int film = 0; film < 30; ++film) {
            const auto person = [&](std::uint64_t among) {
                return "Person " + std::to_string(film % 3) + std::to_string(random.below(among)) +
                       '\n';
            };
            cast += "f" + std::to_string(film) + ',' + person(7);
            cast += "f" + std::to_string(film) + ',' + person(7);
            crew += "f" + std::to_string(film) + '\t' + person(4);
        }
        write("cast", cast);
        write("crew", crew);
    }
};

} // namespace

TEST_CASE_METHOD(film_files, "predict keeps to the relation that --between names", "[cli]") {
    const std::string index = GENERATE("auto", "rllp-io:dimensions=8", "rwr", "metapath-count");
    const auto rows =
        run("netlore predict cast crew --between Actor,director --top 3 --index " + index).rows();
    REQUIRE(rows.size() == 3);
    for (const table_row& row : rows) {
        CHECK(row.at("source").substr(0, 8) == row.at("target").substr(0, 8));
    }
}

TEST_CASE_METHOD(workbench, "a type that a fold loses does not stop the default", "[.reference]") {
    const std::string imdb = " '" + reference_file("data/imdb").string() + "'/movie_";
    write("award", "movie\taward\nAvatar (2009)\tGlobe\n");
    const auto rows = run("netlore predict award" + imdb + "actor.tsv" + imdb +
                          "director.tsv --between actor,director --for 'Tom Hanks'")
                          .rows();
    CHECK(rows.at(0).number("score") > 1e-3);
}

TEST_CASE_METHOD(film_files, "typed vertices go by their names", "[cli]") {
    const std::string command = "netlore predict cast crew --between actor,director --index rwr ";
    const auto best = run(command + "--for 'Person 01' --top 1").rows().at(0);
    CHECK(best.at("source") == "Person 01");
    write("asked", "actor,director\nPerson 01," + best.at("target") + '\n');
    CHECK_THAT(run(command + "--pairs asked").rows().at(0).number("score"),
               near(best.number("score"), 1e-6));
    CHECK_THAT(refusal(command + "--for f1"), says("no actor is named \"f1\""));
    CHECK_THAT(refusal(command + "--metapath actor,movie,actor"), says("--metapath applies"));
    CHECK_THAT(refusal("netlore predict cast crew --between actor,genre"), says("genre"));
    CHECK_THAT(refusal("netlore predict cast crew"), says("--between"));
    CHECK_THAT(refusal("netlore predict cast --index rllp"), says("--between"));
}

TEST_CASE_METHOD(film_files, "evaluate is leak-free unless told otherwise", "[cli]") {
    const std::string command =
        "netlore evaluate cast crew --between actor,director --index cn --test-share 0.2 ";
    CHECK(run(command).rows().at(0).number("auc") == 0.5);
    CHECK(run(command + "--protocol paper").rows().at(0).number("auc") > 0.7);
    CHECK(run(command + "--sampling degree-matched").rows().at(0).number("matched_auc") == 0.5);
    CHECK_THAT(refusal("netlore evaluate cast crew --between actor,movie --protocol leak-free"),
               says("--protocol does not apply"));
}

TEST_CASE_METHOD(film_files, "embed writes word2vec text", "[cli]") {
    const std::string command =
        "netlore embed cast crew --metapath actor,movie,actor --dimensions 4 --threads 1";
    const auto printed = run(command);
    CHECK_THAT(printed.out, says("\nactor:Person%2001 "));
    CHECK_THAT(printed.err, says("no walk visited"));
    CHECK(run(command + " --out v; cat v").out == printed.out);
    CHECK(run("netlore embed \"$pantry\" --dimensions 3 --q 2").out.find(" 3\n") < 5);
    CHECK_THAT(refusal(command + " --out cast"), says("it is the input"));
    CHECK_THAT(refusal(command + " --out none/v"), says("folder does not exist"));
    CHECK_THAT(refusal("netlore embed cast crew --metapath actor,director,actor"), says("movie"));
}
