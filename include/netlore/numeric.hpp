#pragma once

#include <netlore/numeric/ranking_tally.hpp>
#include <netlore/numeric/summary.hpp>
#include <netlore/numeric/ties.hpp>
