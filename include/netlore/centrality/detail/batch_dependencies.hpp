#pragma once

#include <netlore/graph/detail/topology.hpp>
#include <netlore/numeric/detail/exact_sum.hpp>
#include <netlore/numeric/detail/scalar_pack.hpp>
#include <netlore/structure/detail/many_source_search.hpp>
#include <netlore/support/detail/kernel.hpp>
#include <netlore/support/detail/widest_vectors.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <span>
#include <vector>

namespace netlore::detail {

/// Adds to `sums`, for each vertex, the share of the shortest paths from some sources that pass
/// through it (Brandes 2001). It is unweighted, and takes the sources side by side, so that a step
/// along an arc is a vector addition with no test: a neighbour's lane is still 0 unless it lies on
/// a shortest path.
class batch_dependencies {
public:
    static constexpr std::size_t width = 16;

    /// A vertex stands for `mass` vertices at the ends of paths.
    NETLORE_KERNEL batch_dependencies(const topology& graph, const topology& incoming,
                                      const id_vector<double>& mass)
        : graph_(&graph), incoming_(&incoming), mass_(&mass), search_(graph),
          values_(graph.vertex_count()) {}

    /// Returns false, having added nothing, if the counts of paths are too large for a double, or
    /// if the sources of a large graph lie so far apart that most lanes would be wasted memory.
    template <int Bytes>
    bool add(std::span<const vertex_id> sources, std::span<exact_sum> sums,
             vector_bytes<Bytes> /*size*/) {
        arrivals_.clear();
        level_starts_.clear();
        search_.run(sources, [&](vertex_id v, std::size_t distance, auto set) {
            if (distance > level_starts_.size()) { level_starts_.push_back(arrivals_.size()); }
            arrivals_.push_back({v, static_cast<std::uint32_t>(set.to_ulong())});
        });
        level_starts_.push_back(arrivals_.size());
        if (arrivals_.size() > std::max(6 * values_.size(), std::size_t{1} << 20)) { return false; }
        if (found_.size() < arrivals_.size()) {
            found_ = buffer<by_source>(); // freed first, since growing would hold two copies
            found_.resize(arrivals_.size() + (arrivals_.size() / 4));
        }

        by_source masses = {};
        for (std::size_t i = 0; i < sources.size(); ++i) {
            values_[sources[i]].lane[i] = 1;
            masses.lane[i] = (*mass_)[sources[i]];
        }
        const bool fits = count_paths<Bytes>();
        for (const vertex_id source : sources) { values_[source] = {}; }
        clear_values<Bytes>();
        if (fits) {
            accumulate_dependencies<Bytes>(masses, sums);
            clear_values<Bytes>();
        }
        return fits;
    }

private:
    struct alignas(64) by_source {
        std::array<double, width> lane;
    };
    /// Some sources reach a vertex at one distance.
    struct arrival {
        vertex_id vertex;
        std::uint32_t sources; ///< a bit for each
    };

    /// `by_source` in the processor's registers.
    template <int Bytes> struct packs {
        using doubles [[gnu::vector_size(Bytes), gnu::may_alias]] = double;
        using integers = scalar_pack<std::int64_t, Bytes>::scalars;
        static constexpr std::size_t size = Bytes / sizeof(double);

        // NOLINTNEXTLINE(modernize-avoid-c-arrays): as a template argument it would lose its width
        doubles pack[width / size] = {};

        static doubles* of(by_source& values) {
            return reinterpret_cast<doubles*>(values.lane.data());
        }

        template <class Body> static void each(Body body) { unrolled<width / size>(body); }
    };

    template <int Bytes> packs<Bytes> sum_over_neighbours(const topology& graph, vertex_id u) {
        packs<Bytes> sum;
        for (const vertex_id v : graph.neighbours(u)) {
            sum.each([&](std::size_t p) { sum.pack[p] += sum.of(values_[v])[p]; });
        }
        return sum;
    }

    /// Copies a finished level into `values_`. Doing so earlier would let the vertices of one level
    /// read each other's values.
    template <int Bytes> void publish(std::size_t level) {
        using in = packs<Bytes>;
        for (std::size_t a = level_starts_[level]; a < level_starts_[level + 1]; ++a) {
            auto* const shown = in::of(values_[arrivals_[a].vertex]);
            const auto* const found = in::of(found_[a]);
            in::each([&](std::size_t p) { shown[p] += found[p]; });
        }
    }

    /// Counts the shortest paths level by level. Returns false if a count might overflow.
    template <int Bytes> bool count_paths() {
        using in = packs<Bytes>;
        constexpr double max_count = 1e280;
        typename in::integers bit = {};
        for (std::size_t i = 0; i < in::size; ++i) { bit[i] = std::int64_t{1} << i; }
        typename in::doubles total = {};
        for (std::size_t level = 0; level + 1 < level_starts_.size(); ++level) {
            for (std::size_t a = level_starts_[level]; a < level_starts_[level + 1]; ++a) {
                const in paths = sum_over_neighbours<Bytes>(*incoming_, arrivals_[a].vertex);
                const std::int64_t sources = arrivals_[a].sources;
                auto* const found = in::of(found_[a]);
                in::each([&](std::size_t p) {
                    total += found[p] =
                        ((bit << (p * in::size)) & sources) != 0 ? paths.pack[p] : 0;
                });
            }
            for (std::size_t i = 0; i < in::size; ++i) {
                if (total[i] > max_count) { return false; }
            }
            publish<Bytes>(level);
        }
        return true;
    }

    /// Goes back through the levels and replaces each count of paths σ by (mass + δ) / σ. The
    /// dependency δ is σ times the sum of these quotients over the neighbours in the next level.
    template <int Bytes>
    void accumulate_dependencies(by_source& source_mass, std::span<exact_sum> sums) {
        using in = packs<Bytes>;
        for (std::size_t level = level_starts_.size() - 1; level-- > 0;) {
            for (std::size_t a = level_starts_[level]; a < level_starts_[level + 1]; ++a) {
                const in beyond = sum_over_neighbours<Bytes>(*graph_, arrivals_[a].vertex);
                auto* const found = in::of(found_[a]);
                const double mass = (*mass_)[arrivals_[a].vertex];
                typename in::doubles shares = {};
                in::each([&](std::size_t p) {
                    shares += found[p] * beyond.pack[p] * in::of(source_mass)[p];
                    found[p] = found[p] > 0 ? beyond.pack[p] + (mass / found[p]) : 0;
                });
                double dependency = 0;
                for (std::size_t i = 0; i < in::size; ++i) { dependency += shares[i]; }
                sums[index_of(arrivals_[a].vertex)] += dependency;
            }
            publish<Bytes>(level);
        }
    }

    template <int Bytes> void clear_values() {
        using in = packs<Bytes>;
        if (arrivals_.size() > values_.size()) {
            std::memset(values_.data(), 0, values_.size() * sizeof(by_source));
            return;
        }
        for (const arrival& at : arrivals_) {
            auto* const shown = in::of(values_[at.vertex]);
            in::each([&](std::size_t p) { shown[p] = typename in::doubles{}; });
        }
    }

    const topology* graph_;
    const topology* incoming_;
    const id_vector<double>* mass_;
    many_source_search<width> search_;
    id_vector<by_source> values_;
    std::vector<arrival> arrivals_;
    std::vector<std::size_t> level_starts_;
    buffer<by_source> found_; ///< the values of each entry of `arrivals_`
};

} // namespace netlore::detail
