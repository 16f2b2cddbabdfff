#pragma once

#include <netlore/structure/profile.hpp>
#include <netlore/structure/spectrum.hpp>
