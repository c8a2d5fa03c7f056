"""The busts that are shown in dialogue: for each mood a loop that blinks, and a loop that speaks."""
from dataclasses import replace

from pixels.atlas import Frame
from pixels.canvas import Canvas
from story.busts import bai, dou, hui, luo, tao, yan
from story.busts.bust import Bust, Face
from story.sketch import Sketch

SIZE = 80
BUSTS = {"yan": yan.BUST, "tao": tao.BUST, "dou": dou.BUST, "hui": hui.BUST, "bai": bai.BUST, "luo": luo.BUST}


def picture(bust: Bust, mood: str, face: Face) -> Canvas:
    c = Sketch(SIZE, SIZE)
    bust.draw(c, mood, face)
    c.ink()
    return c


def portraits() -> dict[str, list[Frame]]:
    tags = {}
    for index, (who, bust) in enumerate(BUSTS.items()):
        for mood, face in bust.moods.items():
            rest = picture(bust, mood, face)
            blink = picture(bust, mood, replace(face, eyes=bust.blink)) if face.blinks else rest
            half, wide = (picture(bust, mood, replace(face, mouth=mouth)) for mouth in bust.speech[mood])
            pause = 1700 + 230 * index  # so that two people never blink in step
            tags[f"{who}/{mood}"] = ((rest, pause), (blink, 110), (rest, 3100), (blink, 90), (rest, 160), (blink, 90))
            tags[f"{who}/{mood}/speaking"] = ((half, 70), (wide, 110), (half, 70), (rest, 80), (wide, 100), (rest, 70))
    return {tag: [Frame(shown, milliseconds, {"origin": 0j}) for shown, milliseconds in loop]
            for tag, loop in tags.items()}
