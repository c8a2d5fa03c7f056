#include "view/objects/object_look.hpp"

namespace dusk::bell {

// It is only an area. The map shows it by its scenery.
extern const ObjectLook look{};

}  // namespace dusk::bell
