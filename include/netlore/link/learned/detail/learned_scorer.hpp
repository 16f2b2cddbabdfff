#pragma once

#include <netlore/link/any_predictor.hpp>
#include <netlore/link/detail/degree_order.hpp>
#include <netlore/link/detail/scorer.hpp>
#include <netlore/link/index/detail/walk_scorer.hpp>
#include <netlore/link/index/preferential_attachment.hpp>
#include <netlore/link/index/walk_indices.hpp>
#include <netlore/link/learned/detail/feature_reader.hpp>
#include <netlore/link/learned/detail/link_classifier.hpp>
#include <netlore/link/local_indices.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <numeric>
#include <optional>
#include <string>
#include <vector>

namespace netlore::detail {

/// What training yields.
template <class Scalar> struct learned_parts {
    link_classifier<Scalar> classifier;
    sampling_rate rate;
    std::optional<std::size_t> top_order_row; ///< of the log index that orders the top pairs
    std::vector<feature_weight> importance = {};
    std::string choice = {};
};

/// Scores pairs with a trained classifier. Its walks are in doubles, so that a pair's score does
/// not depend on the others in its block.
template <class Scalar> class learned_scorer final : public scorer, public row_engine {
public:
    learned_scorer(graph_features features, double row_arcs, learned_parts<Scalar> parts)
        : features_(std::move(features)), row_arcs_(row_arcs), parts_(std::move(parts)),
          by_degree_(by_falling_degree(graph())) {}

    [[nodiscard]] const row_engine& engine_for(std::size_t /*rows*/) const override {
        return *this;
    }
    [[nodiscard]] std::string_view choice() const override { return parts_.choice; }
    [[nodiscard]] std::span<const feature_weight> importance() const override {
        return parts_.importance;
    }

    [[nodiscard]] row_plan plan() const override {
        row_plan plan = plan_in_blocks(block_lanes, row_arcs_ + 1e4);
        plan.pair_cost = 300;
        return plan;
    }

    [[nodiscard]] std::vector<shared_scorer> proposers(const run_options& run) const override {
        if (searches_every_pair()) { return {}; }
        const network<> net = numbered(features_.graph);
        walk_sum three_steps{.longest = 3};
        for (std::size_t limit = 1024;
             limit >= 8 &&
             mean_walk_work(graph(), three_steps) * static_cast<double>(net.vertex_count()) > 1e9;
             limit /= 2) {
            three_steps.hub_limit = limit;
        }
        const auto hub_limit = static_cast<std::int64_t>(three_steps.hub_limit);
        return {scorer_for(net, resource_allocation{}, run), scorer_for(net, jaccard{}, run),
                scorer_for(net, l3{.hub_limit = hub_limit}, run),
                scorer_for(net, preferential_attachment{}, run)};
    }

private:
    [[nodiscard]] const topology& graph() const { return *features_.graph; }
    [[nodiscard]] bool searches_every_pair() const { return graph().vertex_count() <= 1000; }

    class scanner final : public row_scanner {
    public:
        explicit scanner(const learned_scorer& owner)
            : owner_(&owner), reader_(owner.features_, owner.graph().vertex_count()),
              listed_(owner.graph().vertex_count()) {}

        void load(std::span<const vertex_id> sources, bool /*half*/) override {
            reader_.load(sources, run());
        }

        void score(vertex_id source, std::span<const vertex_id> targets,
                   std::span<double> scores) override {
            for (std::size_t first = 0; first < targets.size(); first += chunk) {
                score_chunk(source, targets.subspan(first, std::min(chunk, targets.size() - first)),
                            &scores[first]);
            }
        }

        void search(const row& pairs, best_links& best) override {
            if (owner_->searches_every_pair()) {
                list_every_target(pairs);
            } else {
                list_candidates(pairs, best);
            }
            score_listed(pairs.source);
            for (std::size_t i = 0; i < targets_.size(); ++i) {
                best.offer({pairs.source, targets_[i]}, scores_[i]);
            }
        }

        void count(const row& pairs, ranking_tally& tally) override {
            list_every_target(pairs);
            score_listed(pairs.source);
            for (const double score : scores_) { tally.add(score); }
        }

    private:
        static constexpr std::size_t chunk = 128;

        void score_chunk(vertex_id source, std::span<const vertex_id> targets, double* scores) {
            // Padded, so that a pair's arithmetic does not depend on its place among the others.
            constexpr std::size_t pad = 8;
            const auto& [classifier, rate, top_order_row, importance, choice] = owner_->parts_;
            const auto rows = static_cast<std::size_t>(reader_.size());
            inputs_.resize(rows * ((targets.size() + pad - 1) / pad * pad));
            std::fill(inputs_.data() + (rows * targets.size()), inputs_.data() + inputs_.size(),
                      1.0F);
            reader_.write(source, targets, rate, inputs_.data());
            // The classifier overwrites its inputs.
            std::array<Scalar, chunk> index;
            std::array<Scalar, chunk> log_rate;
            for (std::size_t i = 0; i < targets.size(); ++i) {
                index[i] = inputs_[(i * rows) + top_order_row.value_or(0)];
                log_rate[i] = inputs_[(i * rows) + rows - 1];
            }
            const std::vector<Scalar> log_odds = classifier.log_odds(inputs_);
            for (std::size_t i = 0; i < targets.size(); ++i) {
                double value = std::max<double>(log_rate[i] + log_odds[i], -700);
                if (top_order_row) {
                    // Above these log-odds the classifier has learned only noise, so the index
                    // gives the order.
                    constexpr double highest_trusted = -0.5;
                    constexpr double index_weight = 3;
                    value = std::min(value, highest_trusted) +
                            std::log1p(index_weight * std::exp(index[i]));
                }
                scores[i] = 1 / (1 + std::exp(-value));
            }
        }

        void list_every_target(const row& pairs) {
            targets_.clear();
            for_each_target(pairs, owner_->graph().vertex_count(),
                            [&](vertex_id v) { targets_.push_back(v); });
        }

        /// Lists the allowed targets of the highest affinity and the largest hubs, with more hubs
        /// if the list would be too short.
        void list_candidates(const row& pairs, const best_links& best) {
            const std::size_t wanted = 60 + (4 * std::min(best.capacity(), max_vertices));
            const auto is_open = [&](vertex_id v) {
                return pairs.holds(v) && best.allows({pairs.source, v});
            };
            nearby_.clear();
            reader_.for_each_nearby(
                [&, lane = reader_.lane(pairs.source)](vertex_id v, const auto& affinities) {
                    if (affinities[lane] > 0) {
                        nearby_.emplace_back(-tie_key(affinities[lane]), v);
                    }
                });
            targets_.clear();
            for (auto first = nearby_.begin();
                 first != nearby_.end() && targets_.size() < wanted;) {
                const auto more = static_cast<std::ptrdiff_t>(wanted + pairs.skipped.size());
                const auto last =
                    first + std::min(nearby_.end() - first, more + (first - nearby_.begin()));
                std::nth_element(first, last, nearby_.end());
                for (; first != last; ++first) {
                    if (is_open(first->second)) { targets_.push_back(first->second); }
                }
            }
            for (const vertex_id v : targets_) { listed_[v] = 1; }
            std::size_t hubs = 0;
            for (const vertex_id hub : owner_->by_degree_) {
                if (++hubs > 16 && targets_.size() >= best.capacity()) { break; }
                if (is_open(hub) && listed_[hub] == 0) { targets_.push_back(hub); }
            }
            for (const vertex_id v : targets_) { listed_[v] = 0; }
        }

        void score_listed(vertex_id source) {
            scores_.resize(targets_.size());
            score(source, targets_, scores_);
        }

        const learned_scorer* owner_;
        feature_reader<double> reader_;
        id_vector<std::uint8_t> listed_; ///< all 0 between calls
        large_vector<Scalar> inputs_;
        std::vector<std::pair<double, vertex_id>> nearby_;
        std::vector<vertex_id> targets_;
        std::vector<double> scores_;
    };

    [[nodiscard]] std::unique_ptr<row_scanner> make_scanner() const override {
        return std::make_unique<scanner>(*this);
    }

    graph_features features_;
    double row_arcs_;
    learned_parts<Scalar> parts_;
    std::vector<vertex_id> by_degree_; ///< the highest first
};

} // namespace netlore::detail
