#include "view/objects/object_look.hpp"

namespace dusk::keg {

// It is only an area. The map shows it by its scenery.
extern const ObjectLook look{};

}  // namespace dusk::keg
