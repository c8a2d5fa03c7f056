"""A boss's puppet, which has one more head than a bandit's."""
from enemies.pose import Pose
from enemies.puppet import Puppet
from enemies.shapes import Cell
from pixels.canvas import grow
from pixels.palette import DARKER


class Boss(Puppet):
    bowed_head: str  # typed on its own, since he is seen close up when beaten and a turned head would smudge

    def draw_head(self, c: Cell, pose: Pose) -> None:
        if pose.face != "bowed":
            super().draw_head(c, pose)
            return
        head = Cell(c.w, c.h)
        head.stamp(self.bowed_head, self.chin, self.neck(pose))
        c.remap(grow(head.solid), DARKER)
        c.blit(head)
