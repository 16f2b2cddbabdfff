#pragma once

#include <netlore/support/error.hpp>
#include <netlore/support/parallel_for.hpp>
#include <netlore/support/random.hpp>
#include <netlore/support/run_options.hpp>
#include <netlore/support/work.hpp>
