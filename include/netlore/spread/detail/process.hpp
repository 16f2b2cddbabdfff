#pragma once

// The interface between a spread model and the code that simulates it or searches for seeds.

#include <netlore/graph/detail/ids.hpp>
#include <netlore/graph/detail/topology.hpp>
#include <netlore/support/detail/kernel.hpp>
#include <netlore/support/error.hpp>

#include <algorithm>
#include <cstdint>
#include <memory>
#include <span>
#include <stop_token>
#include <utility>
#include <vector>

namespace netlore::detail {

/// Curves end after this many steps. Final sizes and chances still count what happens later.
inline constexpr std::size_t max_curve_steps = 100'000;

/// A possible world: the number that determines every random draw of one run. Comparing seed sets
/// in the same worlds is the method of common random numbers.
enum class world : std::uint64_t {};

/// The most worlds that a simulator runs side by side.
inline constexpr std::size_t widest_batch = 64;

/// Counts, over many runs, how often each vertex was reached and what happened at each step.
struct outbreak_counts {
    id_vector<std::int64_t> times_reached;
    std::vector<std::int64_t> infections = {}; ///< indexed by step, as `recoveries` is
    std::vector<std::int64_t> recoveries = {};

    NETLORE_KERNEL void infect(std::span<const vertex_id> vertices, double step) {
        for (const vertex_id v : vertices) { ++times_reached[v]; }
        infect(vertices.size(), step);
    }
    /// For a caller that adds to `times_reached` itself.
    NETLORE_KERNEL void infect(std::size_t vertices, double step) {
        count(infections, step, static_cast<std::int64_t>(vertices));
    }
    NETLORE_KERNEL void recover(std::size_t vertices, double step) {
        count(recoveries, step, static_cast<std::int64_t>(vertices));
    }

    NETLORE_KERNEL void merge(const outbreak_counts& other) {
        add(times_reached, other.times_reached);
        add(infections, other.infections);
        add(recoveries, other.recoveries);
    }

private:
    NETLORE_KERNEL static void count(std::vector<std::int64_t>& by_step, double step,
                                     std::int64_t vertices) {
        if (step > max_curve_steps || vertices == 0) { return; }
        const auto at = static_cast<std::size_t>(step);
        by_step.resize(std::max(by_step.size(), at + 1));
        by_step[at] += vertices;
    }

    template <class Counts> static void add(Counts& to, const Counts& more) {
        to.resize(std::max(to.size(), more.size()));
        for (std::size_t i = 0; i < more.size(); ++i) { to.data()[i] += more.data()[i]; }
    }
};

/// Runs a model on one thread. Its seeds form a stack, so that a model which can continue an
/// outbreak pays only for what a further seed adds.
class simulator {
public:
    virtual ~simulator() = default;

    /// Starts a run with no seeds.
    virtual void start(world w) = 0;

    /// Adds seeds, and returns the final size of the outbreak from all seeds so far.
    virtual std::size_t push(std::span<const vertex_id> seeds) = 0;

    /// Takes back the last `push`.
    virtual void pop() = 0;

    /// Simulates a whole run and records its steps. Returns its final size.
    virtual std::size_t trace(world w, std::span<const vertex_id> seeds,
                              outbreak_counts& record) = 0;

    /// Traces up to `process::batch_width()` worlds, which a model may run side by side.
    virtual void trace_each(std::span<const world> worlds, std::span<const vertex_id> seeds,
                            outbreak_counts& record, std::span<std::size_t> sizes) {
        for (std::size_t i = 0; i < worlds.size(); ++i) {
            sizes[i] = trace(worlds[i], seeds, record);
        }
    }

    /// Writes the final size from each vertex as the only seed.
    virtual void sizes_from_each(world w, std::span<std::uint32_t> sizes,
                                 const std::stop_token& stop) {
        start(w);
        for (const vertex_id v : id_range{.last = sizes.size()}) {
            if (stop.stop_requested()) { throw cancelled(); }
            sizes[index_of(v)] = static_cast<std::uint32_t>(push({&v, 1}));
            pop();
        }
    }
};

class reverse_rule;

/// A spread model made ready for one network.
class process {
public:
    explicit process(shared_topology graph) : graph_(std::move(graph)) {}
    virtual ~process() = default;

    [[nodiscard]] const topology& graph() const { return *graph_; }
    [[nodiscard]] virtual std::unique_ptr<simulator> make_simulator() const = 0;
    [[nodiscard]] virtual std::size_t batch_width() const { return 1; }

    /// The number of runs that are needed: `wanted`, or 1 if the model is deterministic.
    [[nodiscard]] virtual std::size_t runs_for(std::size_t wanted) const { return wanted; }

    /// The rule for reverse sampling, or null if the model has no live-arc form.
    [[nodiscard]] virtual const reverse_rule* reversed() const { return nullptr; }

private:
    shared_topology graph_;
};

using shared_process = std::shared_ptr<const process>;

} // namespace netlore::detail
