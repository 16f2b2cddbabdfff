#include <netlore/numeric/detail/swarm_search.hpp>
#include <netlore/support/detail/checks.hpp>
#include <netlore/support/detail/parallel.hpp>

#include <cmath>
#include <numeric>
#include <utility>

namespace netlore::detail {

NETLORE_KERNEL salp_chain::salp_chain(const erased_swarm& swarm, std::span<const interval> bounds,
                                      random_stream& random)
    : bounds_(bounds), size_(checked_count(swarm.salps, "the number of salps", 1)) {
    constexpr std::size_t most_coordinates = 1UZ << 28;
    count_between(swarm.iterations, "the number of iterations", 0, 1'000'000'000);
    if (size_ > most_coordinates / (bounds.size() + 8)) {
        fail<too_large>("a swarm of ", size_, " salps in ", bounds.size(),
                        " dimensions is too large");
    }
    for (const auto [lower, upper] : bounds) {
        if (!(lower <= upper && std::isfinite(4 * (upper - lower)) && std::isfinite(4 * upper))) {
            fail("bounds must be finite and in order, not ", lower, " and ", upper);
        }
    }
    for (std::size_t salp = 0; salp < size_; ++salp) {
        for (const auto [lower, upper] : bounds) {
            positions_.push_back(lower + ((upper - lower) * random.uniform()));
        }
    }
}

NETLORE_KERNEL void salp_chain::place_food_at(std::size_t salp) {
    food_.assign(position(salp).begin(), position(salp).end());
}

/// The best point so far, and when to stop looking for a better one.
template <class Coordinate> class search_record {
public:
    search_record(std::int64_t iterations, minimize_options options)
        : iterations_(iterations), options_(std::move(options)) {
        checked_count(options_.patience, "the patience");
    }

    [[nodiscard]] const optimum<Coordinate>& best() const { return best_; }
    [[nodiscard]] std::int64_t iteration() const { return std::ssize(best_.history); }

    /// Records an evaluated point, and says whether it is the new best.
    bool offer(std::span<const Coordinate> point, double value) {
        if (std::isnan(value)) { fail("the objective returned NaN"); }
        if (last_gain_ >= 0 && value >= best_.value) { return false; }
        best_.point.assign(point.begin(), point.end());
        best_.value = value;
        last_gain_ = iteration();
        return true;
    }

    /// Ends an iteration, and says whether another is due.
    bool finish_iteration() {
        const std::int64_t done = iteration();
        best_.history.push_back(best_.value);
        if (options_.stop.stop_requested()) { throw cancelled(); }
        if (options_.on_progress) { options_.on_progress({"moving the swarm", done, iterations_}); }
        const bool stalled = options_.patience > 0 && done - last_gain_ >= options_.patience;
        return done < iterations_ && !(best_.value <= options_.target) && !stalled;
    }

private:
    std::int64_t iterations_;
    minimize_options options_;
    optimum<Coordinate> best_;
    std::int64_t last_gain_ = -1;
};

NETLORE_KERNEL std::vector<std::vector<std::size_t>>
random_subsets(std::size_t count, std::size_t items, std::size_t k, random_stream& random) {
    std::vector<std::size_t> all(items);
    std::ranges::iota(all, 0UZ);
    std::vector<std::vector<std::size_t>> lists(count);
    for (auto& list : lists) {
        random.shuffle_front(all, k);
        list.assign(all.data(), all.data() + k);
    }
    return lists;
}

NETLORE_KERNEL void check_subsets(const subsets& space) {
    checked_count(space.k, "k");
    if (space.k > space.items) {
        fail("k is ", space.k, ", but there are only ", space.items, " items");
    }
    check_probability(space.mutation, "the chance of a mutation");
    if (!(space.w2 > 0 && space.w2 < space.w1 && std::isfinite(space.w1))) {
        fail("w2 must lie between 0 and w1, not ", space.w2, " with w1 = ", space.w1);
    }
    if (!space.start.empty() && std::ssize(space.start) != space.k) {
        fail("the starting list has ", space.start.size(), " items, not ", space.k);
    }
}

/// Swaps entry j of the two lists wherever position j exceeds `cut` and both stay distinct.
template <class List>
void crossover(List& a, List& b, std::span<const double> position, double cut) {
    for (std::size_t j = 0; j < position.size(); ++j) {
        const std::size_t from_a = a.items()[j];
        const std::size_t from_b = b.items()[j];
        if (from_a != from_b && position[j] > cut && !a.holds(from_b) && !b.holds(from_a)) {
            a.replace(j, from_b);
            b.replace(j, from_a);
        }
    }
}

NETLORE_KERNEL optimum<double> search_box(const erased_objective<double>& objective,
                                          std::span<const interval> bounds,
                                          const erased_swarm& swarm,
                                          const minimize_options& options) {
    random_stream random(options.seed);
    salp_chain chain(swarm, bounds, random);
    search_record<double> record(swarm.iterations, options);
    std::vector<double> values(chain.size());
    while (true) {
        parallel_with(
            {.count = chain.size()}, {.threads = options.threads},
            [] { return std::vector<double>(); },
            [&](std::vector<double>& x, slice salp) {
                x.assign(chain.position(salp.first).begin(), chain.position(salp.first).end());
                values[salp.first] = objective(x);
            });
        for (std::size_t salp = 0; salp < chain.size(); ++salp) {
            if (record.offer(chain.position(salp), values[salp])) { chain.place_food_at(salp); }
        }
        if (!record.finish_iteration()) { return record.best(); }
        swarm.move(chain, record.iteration(), random);
    }
}

NETLORE_KERNEL optimum<std::size_t> search_subsets(const erased_objective<std::size_t>& objective,
                                                   const subsets& space, const erased_swarm& swarm,
                                                   const minimize_options& options) {
    check_subsets(space);
    const auto items = static_cast<std::size_t>(space.items);
    const std::vector bounds(static_cast<std::size_t>(space.k), interval{-1, 1});
    const double cut = -std::log((space.w1 / space.w2) - 1); // where w1 · sigmoid(x) = w2
    random_stream random(options.seed);
    salp_chain chain(swarm, bounds, random);
    search_record<std::size_t> record(swarm.iterations, options);
    const auto offer = [&](std::size_t salp, const std::vector<std::size_t>& list) {
        if (record.offer(list, objective(list))) { chain.place_food_at(salp); }
    };

    distinct_list a(items);
    distinct_list b(items);
    auto lists = random_subsets(chain.size(), items, bounds.size(), random);
    a.assign(space.start);
    if (!space.start.empty()) { lists[0] = space.start; }
    for (std::size_t salp = 0; salp < chain.size(); ++salp) { offer(salp, lists[salp]); }
    while (record.finish_iteration()) {
        swarm.move(chain, record.iteration(), random);
        for (std::size_t salp = 0; salp < chain.size(); ++salp) {
            a.assign(record.best().point);
            b.assign(lists[salp]);
            crossover(a, b, chain.position(salp), cut);
            for (auto* const child : {&a, &b}) {
                child->mutate(space.mutation, random);
                if (child->items() != record.best().point && child->items() != lists[salp]) {
                    offer(salp, child->items());
                }
            }
            lists[salp] = b.items();
        }
    }
    return record.best();
}

} // namespace netlore::detail
