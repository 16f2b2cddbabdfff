#pragma once

// The one loop behind every kind of walk. The walks of a batch advance together, so that the
// processor waits for many vertices' arcs at once.

#include <netlore/embed/detail/corpus.hpp>
#include <netlore/embed/detail/step_table.hpp>
#include <netlore/embed/options.hpp>
#include <netlore/support/detail/checks.hpp>
#include <netlore/support/random.hpp>

#include <algorithm>
#include <array>
#include <memory>
#include <numeric>
#include <optional>
#include <vector>

namespace netlore::detail {

/// Where walks start, and the tables that their steps go round.
struct route {
    std::vector<vertex_id> starts; ///< each has a first step
    std::vector<std::shared_ptr<const step_table>> steps;
};

inline route route_over(step_table table) {
    auto shared = std::make_shared<const step_table>(std::move(table));
    return {shared->sources(), {shared}};
}

/// For a walk that does not look back.
struct no_bias {};

/// What a policy makes of a graph. A `Bias` gives the chance, at least its `least`, that the step
/// (previous, current, next) is accepted once it is drawn.
template <class Bias = no_bias> struct walk_plan {
    std::vector<route> routes;
    Bias bias = {};
    std::vector<std::uint32_t> types = {}; ///< of each vertex, if the policy knows them
};

template <class Bias> class walker {
public:
    /// `options` has the members of `walk_options`.
    template <class Options>
    walker(walk_plan<Bias> plan, const Options& options)
        : plan_(std::move(plan)), seed_(options.seed),
          rounds_(count_between(options.walks_per_vertex, "walks_per_vertex", 1, 1'000'000)),
          length_(count_between(options.walk_length, "walk_length", 2, max_sequence_length)),
          width_(std::clamp<std::size_t>(4 * batch_tokens / length_, 1, max_width)) {
        // Training suffers if neighbours, or the walks of one route, all come together.
        random_stream random(seed_, ~std::uint64_t{0});
        for (std::size_t number = 0; number < plan_.routes.size(); ++number) {
            auto& starts = plan_.routes[number].starts;
            random.shuffle_front(starts, starts.size());
            for (std::size_t first = 0; first < starts.size(); first += width_) {
                round_.push_back({number, first});
            }
        }
        random.shuffle_front(round_, round_.size());
    }

    [[nodiscard]] std::size_t batches() const { return rounds_ * round_.size(); }
    [[nodiscard]] std::size_t batch_room() const { return width_ * length_; }
    [[nodiscard]] const std::vector<std::uint32_t>& types() const { return plan_.types; }

    /// Writes the walks of a batch into `room`, and lists them in `walks`.
    void walk(std::size_t batch, vertex_id* room, std::vector<id_sequence>& walks) const {
        const auto [number, first] = round_[batch % round_.size()];
        const route& way = plan_.routes[number];
        random_stream random(seed_, batch);
        const std::size_t count = std::min(width_, way.starts.size() - first);
        walks.clear();
        for (std::size_t i = 0; i < count; ++i) {
            room[i * length_] = way.starts[first + i];
            walks.emplace_back(room + (i * length_), length_);
        }
        for (std::size_t at = 0, ended = 0; at + 1 < length_ && ended < count; ++at) {
            ended = advance(*way.steps[at % way.steps.size()], room, walks, at, random);
        }
    }

    /// It refers to this walker.
    [[nodiscard]] corpus as_corpus(std::size_t vertex_count) const {
        return {vertex_count, batches(), [this](std::size_t number, sequence_batch& batch) {
                    batch.room.resize(batch_room());
                    walk(number, batch.room.data(), batch.sequences);
                }};
    }

private:
    static constexpr std::size_t max_width = 32;
    static constexpr vertex_id ended_mark = no_vertex; ///< fills the room beyond a walk

    /// Takes each walk a step beyond place `at`, and returns how many have met a dead end by now.
    /// Those keep their places, so that no store's address has to wait for a load.
    std::size_t advance(const step_table& table, vertex_id* room, std::span<id_sequence> walks,
                        std::size_t at, random_stream& stream) const {
        const std::uint64_t* const offsets = table.arcs().offsets.data();
        const vertex_id* const targets = table.arcs().targets.data();
        const std::size_t length = length_;
        random_stream random = stream; // a copy stays in registers
        std::array<const vertex_id*, max_width> drawn;
        for (std::size_t i = 0; i < walks.size(); ++i) {
            const std::size_t v = index_of(room[(i * length) + at]);
            const std::size_t degree = id_at(v) == ended_mark ? 0 : offsets[v + 1] - offsets[v];
            drawn[i] = degree == 0 ? nullptr : targets + table.draw(random(), offsets[v], degree);
            prefetch(drawn[i]);
        }
        std::size_t ended = 0;
        for (std::size_t i = 0; i < walks.size(); ++i) {
            vertex_id* const here = room + (i * length) + at;
            const vertex_id* next = drawn[i];
            if constexpr (!std::same_as<Bias, no_bias>) {
                if (at > 0 && next != nullptr) {
                    next = accepted(table, {here[-1], *here}, next, random);
                }
            }
            if (next == nullptr) {
                here[1] = ended_mark;
                walks[i] = walks[i].first(std::min(walks[i].size(), at + 1));
                ++ended;
            } else {
                here[1] = *next;
                prefetch(offsets + index_of(here[1]));
            }
        }
        stream = random;
        return ended;
    }

    /// Draws again until the bias accepts. Once that has cost as much as weighing every arc would,
    /// it does so, which leaves the distribution as it is and finds dead ends.
    const vertex_id* accepted(const step_table& table, id_pair last, const vertex_id* next,
                              random_stream& random) const {
        const topology& arcs = table.arcs();
        const std::size_t first = arcs.first_arc(last.v);
        const std::size_t degree = arcs.degree(last.v);
        for (std::size_t tries = degree + 8; tries > 0; --tries) {
            const double luck = random.uniform();
            if (luck < plan_.bias.least || luck < plan_.bias(last.u, last.v, *next)) {
                return next;
            }
            next = &arcs.targets[table.draw(random(), first, degree)];
        }
        std::vector<double> sums = table.chances(last.v);
        double total = 0;
        for (std::size_t i = 0; i < degree; ++i) {
            sums[i] = total += sums[i] * plan_.bias(last.u, last.v, arcs.targets[first + i]);
        }
        if (total == 0) { return nullptr; }
        const auto place = std::ranges::lower_bound(sums, (1 - random.uniform()) * total);
        return &arcs.targets[first] + (place - sums.begin());
    }

    struct stretch {
        std::size_t route;
        std::size_t first_start;
    };

    walk_plan<Bias> plan_;
    std::uint64_t seed_;
    std::size_t rounds_;
    std::size_t length_;
    std::size_t width_;
    std::vector<stretch> round_; ///< the batches that start one walk at every start
};

} // namespace netlore::detail
