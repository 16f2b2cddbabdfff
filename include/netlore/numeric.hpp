#pragma once

#include <netlore/numeric/minimize.hpp>
#include <netlore/numeric/minimize_options.hpp>
#include <netlore/numeric/minimize_subset.hpp>
#include <netlore/numeric/neural_network.hpp>
#include <netlore/numeric/neural_options.hpp>
#include <netlore/numeric/neural_policies.hpp>
#include <netlore/numeric/rank_correlation.hpp>
#include <netlore/numeric/ranking_curve.hpp>
#include <netlore/numeric/ranking_tally.hpp>
#include <netlore/numeric/salp_swarm.hpp>
#include <netlore/numeric/summary.hpp>
#include <netlore/numeric/tau_variant.hpp>
