#pragma once

#include <netlore/structure/measure.hpp>
#include <netlore/structure/profile.hpp>
#include <netlore/structure/spectrum.hpp>
