#include "view/objects/object_look.hpp"

namespace dusk::secret {

// It is only an area. One that is veiled is drawn with the rock: see scenery/veil.hpp.
extern const ObjectLook look{};

}  // namespace dusk::secret
