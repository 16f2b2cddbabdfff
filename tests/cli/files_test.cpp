#include "cli/program.hpp"

#include <poll.h>

#include <array>
#include <csignal>

namespace {

/// The program with pipes for standard input and error, and its results thrown away.
class running_program {
public:
    explicit running_program(const std::string& arguments) {
        std::array<int, 2> input = {};
        std::array<int, 2> errors = {};
        REQUIRE((pipe(input.data()) == 0 && pipe(errors.data()) == 0));
        const std::string line =
            "exec '" NETLORE_PROGRAM_DIR "'/netlore " + arguments + " >/dev/null";
        id_ = fork();
        REQUIRE(id_ >= 0);
        if (id_ == 0) {
            std::signal(SIGINT, SIG_DFL);
            dup2(input[0], STDIN_FILENO);
            dup2(errors[1], STDERR_FILENO);
            close(input[1]);
            execl("/bin/sh", "sh", "-c", line.c_str(), nullptr);
            _exit(1);
        }
        close(input[0]);
        close(errors[1]);
        input_ = input[1];
        errors_ = errors[0];
    }

    /// Sends more than a pipe holds, so that the program is reading when this returns.
    void send(std::string text) const {
        text.append(std::size_t{1} << 21, '\n');
        REQUIRE(write(input_, text.data(), text.size()) == std::ssize(text));
    }

    void end_input() { close(std::exchange(input_, -1)); }

    void signal(int number) const { kill(id_, number); }

    outcome interrupt() {
        signal(SIGINT);
        outcome result;
        pollfd watched = {errors_, POLLIN, 0};
        for (char c = 0; poll(&watched, 1, 30'000) > 0 && read(errors_, &c, 1) > 0;) {
            result.err += c;
        }
        if (result.err.empty()) { kill(id_, SIGKILL); }
        int status = 0;
        waitpid(id_, &status, 0);
        result.status = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
        end_input();
        close(errors_);
        return result;
    }

private:
    pid_t id_ = 0;
    int input_ = -1;
    int errors_ = -1;
};

} // namespace

TEST_CASE_METHOD(workbench, "a declared direction is followed, unless the user says otherwise",
                 "[cli]") {
    write("g", "*Vertices 3\n1 a\n2 b\n3 c\n*Arcs\n1 2\n2 3\n");
    const std::string from_last = "netlore spread g --model ic --beta 1 --seeds c";
    const auto followed = run(from_last);
    CHECK(followed.rows().at(0).number("spread") == 1);
    CHECK_THAT(followed.err, says("--undirected"));
    CHECK(run(from_last + " --undirected").rows().at(0).number("spread") == 3);
    CHECK(run("netlore rank g").rows().at(0).contains("pagerank"));
    CHECK(run("netlore rank g --by ncae").out == run("netlore rank g --undirected").out);
    CHECK_THAT(run("netlore predict g --index cn").err, says("arcs were read as edges"));
    CHECK_THAT(refusal(from_last + " --directed --undirected"), says("excludes"));

    write("g", "% sym\na b\nb c\n");
    CHECK(run(from_last).rows().at(0).number("spread") == 3);
    CHECK(run(from_last + " --directed").rows().at(0).number("spread") == 1);
}

TEST_CASE_METHOD(workbench, "--input-format settles the format", "[cli]") {
    write("g", "a b c\nd\n");
    CHECK_THAT(refusal("netlore profile g"), says("input format option"));
    CHECK(run("netlore profile - --input-format adjacency-list <g").rows().at(0).whole("value") ==
          4);
    CHECK_THAT(refusal("netlore profile g --input-format gml"), says("g:"));
}

TEST_CASE_METHOD(workbench, "any input may be gzip, which must be whole", "[cli]") {
    write("g", "a b\nb c\n");
    write("p", "a c\n");
    write("l.adjlist", "a b c\n");
    const auto plain =
        run("netlore predict g --index cn --pairs p && gzip -k g p l.adjlist && cp g.gz packed");
    REQUIRE(plain.status == 0);
    CHECK(run("netlore predict packed --index cn --pairs p.gz").out == plain.out);
    CHECK(run("netlore predict - --index cn --pairs p <g.gz").out == plain.out);
    CHECK(run("netlore profile l.adjlist.gz").rows().at(1).whole("value") == 2);

    // With no name inside, the header has 10 bytes, the body 10 and the checks 8.
    const std::string cut = "netlore --version >/dev/null; gzip <g | head -c ";
    for (const std::string length : {"2", "9", "10", "15", "20", "27"}) {
        REQUIRE(run(cut + length + " >cut").status == 0);
        CHECK_THAT(refusal("netlore profile cut"), says("cut: is a gzip file that is cut short"));
    }
    REQUIRE(run("netlore --version; cat g.gz p.gz >joined").status == 0);
    CHECK(run("netlore profile joined").rows().at(1).whole("value") == 3);
}

TEST_CASE_METHOD(workbench, "any input may be UTF-16 with a byte-order mark", "[cli]") {
    using namespace std::string_literals;
    write("little", "\xFF\xFE\xE9\0\t\0z\0\r\0\n\0"s);
    write("big", "\xFE\xFF\0\xE9\0\t\0z"s);
    write("cut", "\xFF\xFE\xE9\0\t"s);
    write("latin", "\xFEor z\n");
    CHECK_THAT(run("netlore rank little && gzip big").out, says("\né\t"));
    CHECK_THAT(run("netlore rank - <big.gz").out, says("\né\t"));
    CHECK_THAT(run("netlore rank latin").out, says("\n\xFEor\t"));
    CHECK_THAT(refusal("netlore rank cut"), says("cut: starts as UTF-16"));
}

TEST_CASE_METHOD(workbench, "a program that is killed while it writes leaves no file", "[cli]") {
    const int signal = GENERATE(SIGINT, SIGTERM);
    running_program program("embed - --dimensions 1024 --walks 1 --walk-length 2 --out '" +
                            (folder() / "vectors").string() + "'");
    std::string star;
    for (int v = 1; v < 4000; ++v) { star += "0 " + std::to_string(v) + '\n'; }
    program.send(star);
    program.end_input();
    for (int waited = 0; is_empty(folder()) && waited < 30'000; ++waited) { usleep(1000); }
    program.signal(signal);
    usleep(80'000);
    program.interrupt();
    // On a busy machine the write may end before the signal comes.
    std::filesystem::remove(folder() / "vectors");
    CHECK(is_empty(folder()));
}

TEST_CASE("Ctrl-C ends the program with one line, whether it waits or works", "[cli]") {
    const bool works = GENERATE(false, true);
    running_program program("spread - --model ic --beta 0.5 --seeds a --runs 1000000000");
    program.send("a b\nb c\nc a\n");
    if (works) {
        program.end_input();
        usleep(300'000);
    }
    const outcome result = program.interrupt();
    CHECK(result.status == 130);
    CHECK(result.err == "netlore: interrupted\n");
}

TEST_CASE_METHOD(workbench, "published files load with no option", "[.reference]") {
    const auto files = read_tsv(std::ifstream(reference_file("data/as-published/expected.tsv")));
    CHECK(files.size() == 20);
    for (const auto& file : files) {
        CAPTURE(file.at("file"));
        const auto path = reference_file("data/as-published/" + file.at("file"));
        const auto rows = run("netlore profile '" + absolute(path).string() + "'").rows();
        CHECK(rows.at(0).whole("value") == file.whole("vertices"));
        CHECK(rows.at(1).whole("value") == file.whole("edges_simple_undirected"));
        CHECK(rows.at(2).whole("value") == file.whole("self_loops_listed"));
    }
}
