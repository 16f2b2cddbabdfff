#pragma once

#include <netlore/spread/contact_model.hpp>
#include <netlore/spread/epidemic.hpp>
#include <netlore/spread/monte_carlo.hpp>
#include <netlore/spread/spread.hpp>
#include <netlore/spread/spread_model.hpp>
#include <netlore/spread/threshold.hpp>
