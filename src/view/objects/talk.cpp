#include "view/objects/object_look.hpp"

namespace dusk::talk {

// It is only an area. Whoever stands in it is drawn with the fighters, by view/story/people.cpp.
extern const ObjectLook look{};

}  // namespace dusk::talk
