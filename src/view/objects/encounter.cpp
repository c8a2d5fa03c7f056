#include "view/objects/object_look.hpp"

namespace dusk::encounter {

// It is only an area. Its gates show where it is, and a notice says when it is cleared.
extern const ObjectLook look{};

}  // namespace dusk::encounter
