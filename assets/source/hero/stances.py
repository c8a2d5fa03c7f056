"""The poses that her animations start from and come back to."""
from hero.pose import HILT, Hand, Legs, Upper

STAND = Legs(-23.5j, -6, 6, wind=-1.2)
KNEEL = Legs(-2 - 10j, 10, -19 - 1j, 0, 60, -2)
AT_EASE = Upper(Hand(-6 + 15j), HILT, 2)
CROUCHED = Upper(Hand(9 + 9j), HILT, 42, 0, sink=1)
