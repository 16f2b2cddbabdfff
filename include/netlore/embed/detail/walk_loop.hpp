#pragma once

// The loop behind every kind of walk, and the only code that is compiled for a user's policy. The
// walks of a batch advance together, so that the processor waits for many vertices' arcs at once.

#include <netlore/embed/detail/corpus.hpp>
#include <netlore/embed/detail/step_table.hpp>
#include <netlore/support/random.hpp>

#include <algorithm>
#include <array>
#include <concepts>
#include <span>
#include <vector>

namespace netlore::detail {

inline constexpr std::size_t max_walks_per_batch = 32;

/// A batch of walks, of which only the start vertices are filled in.
struct walk_batch {
    std::span<const shared_steps> steps; ///< the table for each step in turn; they repeat
    vertex_id* vertices;                 ///< a row of `length` for each walk
    std::size_t length;
    std::span<id_sequence> walks; ///< those rows; a dead end shortens one
    random_stream random;
};

/// Stands for the bias of a first-order walk, which does not depend on the previous vertex.
struct no_bias {};

/// Takes the walks of a batch to their ends. Second-order walks use rejection sampling: a drawn
/// step is accepted with the chance `bias(previous, current, next)`, which is never below
/// `bias.lower_bound()`.
template <class Bias> struct walk_loop {
    Bias bias;

    void operator()(walk_batch batch) const {
        for (std::size_t at = 0, ended = 0; at + 1 < batch.length && ended < batch.walks.size();
             ++at) {
            ended = advance(*batch.steps[at % batch.steps.size()], batch, at);
        }
    }

private:
    /// Takes each walk one step beyond position `at`, and returns how many have met a dead end so
    /// far. Their rows are filled up with `no_vertex` and stay in the batch, so that the address of
    /// a store never has to wait for a load.
    std::size_t advance(const step_table& table, walk_batch& batch, std::size_t at) const {
        const std::uint64_t* const offsets = table.arcs->offsets.data();
        const vertex_id* const targets = table.arcs->targets.data();
        // Local copies stay in registers.
        vertex_id* const vertices = batch.vertices;
        const std::size_t length = batch.length;
        const std::span<id_sequence> walks = batch.walks;
        random_stream random = batch.random;

        std::array<const vertex_id*, max_walks_per_batch> drawn;
        for (std::size_t i = 0; i < walks.size(); ++i) {
            const std::size_t v = index_of(vertices[(i * length) + at]);
            const std::size_t degree = id_at(v) == no_vertex ? 0 : offsets[v + 1] - offsets[v];
            drawn[i] = degree == 0 ? nullptr : targets + table.draw(random(), offsets[v], degree);
            prefetch(drawn[i]);
        }
        std::size_t ended = 0;
        for (std::size_t i = 0; i < walks.size(); ++i) {
            vertex_id* const here = vertices + (i * length) + at;
            const vertex_id* next = drawn[i];
            if constexpr (!std::same_as<Bias, no_bias>) {
                if (at > 0 && next != nullptr) {
                    next = accepted(table, {here[-1], *here}, next, random);
                }
            }
            if (next == nullptr) {
                here[1] = no_vertex;
                walks[i] = walks[i].first(std::min(walks[i].size(), at + 1));
                ++ended;
            } else {
                here[1] = *next;
                prefetch(offsets + index_of(here[1]));
            }
        }
        batch.random = random;
        return ended;
    }

    /// Draws the step after `last` again until the bias accepts it. Once that has cost as much as
    /// weighing every arc, it weighs them and draws exactly, which gives the same distribution.
    /// Returns null if the bias accepts no arc.
    const vertex_id* accepted(const step_table& table, id_pair last, const vertex_id* next,
                              random_stream& random) const {
        const topology& arcs = *table.arcs;
        const std::size_t first = arcs.first_arc(last.v);
        const std::size_t degree = arcs.degree(last.v);
        for (std::size_t tries = degree + 8; tries > 0; --tries) {
            const double draw = random.uniform();
            if (draw < bias.lower_bound() || draw < bias(last.u, last.v, *next)) { return next; }
            next = &arcs.targets[table.draw(random(), first, degree)];
        }
        std::vector<double> sums = table.chances(last.v);
        double total = 0;
        for (std::size_t i = 0; i < degree; ++i) {
            sums[i] = total += sums[i] * bias(last.u, last.v, arcs.targets[first + i]);
        }
        if (total == 0) { return nullptr; }
        const auto place = std::ranges::lower_bound(sums, (1 - random.uniform()) * total);
        return &arcs.targets[first] + (place - sums.begin());
    }
};

} // namespace netlore::detail
