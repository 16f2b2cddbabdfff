#pragma once

#include <netlore/generate/barabasi_albert.hpp>
#include <netlore/generate/erdos_renyi.hpp>
#include <netlore/generate/options.hpp>
#include <netlore/generate/watts_strogatz.hpp>
