// From a puppet's orders to the hero's pictures.
#pragma once

#include "lessons/yard.hpp"
#include "view/hero/pose.hpp"

namespace dusk {

/// `clock` is for her breath.
HeroPose pose_of(const lessons::Yard& yard, int clock);

}  // namespace dusk
