#pragma once

#include <netlore/influence/greedy.hpp>
#include <netlore/influence/im_ssa.hpp>
#include <netlore/influence/judge.hpp>
#include <netlore/influence/reverse_sampling.hpp>
#include <netlore/influence/seed_fitness.hpp>
#include <netlore/influence/seed_gains.hpp>
#include <netlore/influence/seed_pool.hpp>
#include <netlore/influence/seed_problem.hpp>
#include <netlore/influence/select_seeds.hpp>
#include <netlore/influence/set_features.hpp>
#include <netlore/influence/spread_by_iteration.hpp>
#include <netlore/influence/surrogate_fitness.hpp>
#include <netlore/influence/verdict.hpp>
