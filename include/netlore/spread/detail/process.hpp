#pragma once

// What the driver, the searches for seeds and a spread model know of each other.

#include <netlore/graph/detail/transpose.hpp>
#include <netlore/graph/vertex_id.hpp>
#include <netlore/support/detail/memory.hpp>
#include <netlore/support/detail/parallel.hpp>

#include <algorithm>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace netlore::detail {

/// Curves end after this many steps. Final sizes and chances still count what happens later.
inline constexpr std::size_t max_curve_steps = 100'000;

/// Fixes all the chance in one run. Seed sets compared in the same worlds differ by less noise.
enum class world : std::uint64_t {};

inline constexpr std::size_t widest_batch = 64;

/// Who was reached and when, counted over runs.
struct course {
    id_vector<std::int64_t> times_reached;
    std::vector<std::int64_t> infections = {}; ///< by step
    std::vector<std::int64_t> recoveries = {};

    void infect(std::span<const vertex_id> vertices, double step) {
        for (const vertex_id v : vertices) { ++times_reached[v]; }
        infect(vertices.size(), step);
    }
    /// For a caller that adds to `times_reached` itself.
    void infect(std::size_t vertices, double step) {
        count(infections, step, static_cast<std::int64_t>(vertices));
    }
    void recover(std::size_t vertices, double step) {
        count(recoveries, step, static_cast<std::int64_t>(vertices));
    }

    void operator+=(const course& other) {
        add(times_reached, other.times_reached);
        add(infections, other.infections);
        add(recoveries, other.recoveries);
    }

private:
    static void count(std::vector<std::int64_t>& by_step, double step, std::int64_t vertices) {
        if (step > max_curve_steps || vertices == 0) { return; }
        const auto at = static_cast<std::size_t>(step);
        by_step.resize(std::max(by_step.size(), at + 1));
        by_step[at] += vertices;
    }

    template <class Counts> static void add(Counts& to, const Counts& more) {
        to.resize(std::max(to.size(), more.size()));
        add_each{}(to, more);
    }
};

/// One thread's means to run a model. Its seeds are a stack, so that a model which can carry on
/// from an outbreak pays only for what a further seed adds.
class simulator {
public:
    virtual ~simulator() = default;

    /// Starts a run with no seeds.
    virtual void start(world w) = 0;

    /// Adds seeds, and returns the final size of the outbreak from all seeds so far.
    virtual std::size_t push(std::span<const vertex_id> seeds) = 0;

    /// Takes back the last `push`.
    virtual void pop() = 0;

    /// A whole run, step by step. Returns its final size.
    virtual std::size_t trace(world w, std::span<const vertex_id> seeds, course& record) = 0;

    /// The same in up to `process::batch_width()` worlds, which a model may run side by side.
    virtual void trace_each(std::span<const world> worlds, std::span<const vertex_id> seeds,
                            course& record, std::span<std::size_t> sizes) {
        for (std::size_t i = 0; i < worlds.size(); ++i) {
            sizes[i] = trace(worlds[i], seeds, record);
        }
    }

    /// The final size from each vertex alone.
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

    /// How many of so many runs it takes: one if they are all the same.
    [[nodiscard]] virtual std::size_t runs_for(std::size_t wanted) const { return wanted; }

    /// Null unless each run is the same as picking live arcs first and following them.
    [[nodiscard]] virtual const reverse_rule* reversed() const { return nullptr; }

private:
    shared_topology graph_;
};

using shared_process = std::shared_ptr<const process>;

} // namespace netlore::detail
