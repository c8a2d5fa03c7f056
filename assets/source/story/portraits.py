"""The busts that are shown in dialogue."""
from pixels.atlas import Frame
from story.sketch import Sketch

MOODS = {"yan": "calm stern surprised warm", "tao": "calm worried warm", "dou": "calm worried warm",
         "hui": "calm worried", "bai": "calm stern warm beaten", "luo": "calm stern beaten"}


def portraits() -> dict[str, list[Frame]]:
    c = Sketch(80, 80)
    c.piece(c.disc(42 + 34j, 20) | c.disc(40 + 88j, 32), "5", "0")
    return {f"{who}/{mood}{end}": [Frame(c, 100, {"origin": 0j})]
            for who, moods in MOODS.items() for mood in moods.split() for end in ("", "/speaking")}
