"""Item icons for the ground, the HUD and recipes, typed by hand. Light comes from the upper left."""

SMALL_ICONS = {
    "herb": """......f....... .....fed...ji. .....eed..jEij .ff..eec...ih. .eef.edc..c... .deef.dc.c.... ..ddeedcc.ffe.
        ...ccdec.feed. .fe...dcfeddc. .eeef.dcddcc.. ..ddcddc...... .....rqq...... .....qpC...... ....C.C.y.....""",
    "water": """.....pq....... .....op....... ....rmrq...... ...rmDrrq..v.. ...rmrrqp..v.. ....rqqp..vwv.
        ....jjiih.vEu. ...rrrqip.uut. ..rmDrrqip.... .rmDmrrrqhp... .rmmrrrrqqp... .rrrrrrqqpp... ..qqqqqppo....
        ...ppppoo.....""",
    "saltpetre": """......E....... .....EEv...... .....Ewvu..... .....Ewvu..E.. .E...Ewvu.EEv. .EEv.EwvuEEvu.
        .EwvuEwvuEwvu. ..EwvuwvuEvu.. ..EwvuwvtwvuE. ...wvtwvtvuEwu .EwtvtvutuEwvu Ewwvuttttwvvut .uuuttstttutt.""",
    "charcoal": """.........uut.. ........utts1. .......utsts1. ......utss1s1. .uut.utsks11.. utttutssj11...
        tstutsss11ut.. .sutss1s11tts. .uuut1s11tsss1 ut1tts11tsjks1 t1s1t11..1ss11 tt1ts1....111. .sss1.........""",
    "sulphur": """.....DDm...... ....DEDmml.... ...DDDmmmll... ...mDmmmllq... ..mmmmmlllq... ..mmlmllqqDDm.
        .DmlllllqDDmml DDmqlllqqmmmll mmmlqqqqpmmllq mmllqqqppllllq .llqqpppqqqqp. ..qpp....ppp..""",
    "iron": """......wwwwv... ....wwvvvvvwv. ..wwvvvuvvvwus wwEvvvuvvwwuts uvwEvvvwwuutts uuuvwEwuutttts
        uuuuuvutttptss tuuuuvttttpss. .ttuuvttsss... ...ttusss..... .....ts.......""",
    "bamboo": """.........ffe.. ........fDrrf. .......efrnnr. ......effernr. .....effedeee. ....ffcedddc..
        ...efeDcddc... ..effedfcc.... .effeddcf..... ffceddcc...... efDcdcc....... .edfcc........ ..ccf.........""",
    "powder": """......ut..... ....utts2.... ...utsts221.. .CDtsss2s21B. CDDCs22211BAy .yCDDCCCBAyx. ..xyyyyxxxp..
        .CDCCjjiBAy.. CDCCCjCiBAyx. CDCCCihhBAyx. BCCCBBBBAyyx. .yBBAAAyyxx.. ..xxxxxppp...""",
    "bullet": """.....vvu...... ....vEwuu..... ....vwuut..... ....uuuts..... .....tts...... .vvu....vvu...
        vEwuu..vEwuu.. vwuut..vwuut.. uuuts..uuuts.. .tts....tts...""",
    "potion": """....rrq..... ....qqp..... ...wEwvu.... ....wtu..... ....wtu..... ..vwtttuu... .wtEtttttu..
        wjEjjjjjiiu. wjEjjkjiihu. wjjjjjjiihu. vijjkiiihhu. .viiiihhhu.. ..uhhhhgu... ...uuutt....""",
    "elixir": """....jji.... ....iih.... ...mmllq... ....fed.... .ffDfeedd.. fDEffeeddc. fDfemmlddc. ffemEmlqdc.
        efemmllqdc. .eeelqqdc.. .eeeedddc.. ..eeeddc... ..deddcc... .mmmllqqp..""",
    "smoke_bomb": """.........wEw. ........wv.wv ........r..u. .......qp.... ....uuvvut... ...uvwuuttt.. ..uvEvuDDtss.
        ..uvvutDiCss. ..uuuttiiCss. ..ttttsDiCs1. ..tttssCCB11. ...sssss111.. ....ss1111...""",
    "thunder_bomb": """.........m.. .......rlEm. ......r..k.. .....qp..... .BAg.BAgBAg. .jihgjihjih. .jihgjihjih.
        .mllqmllllq. .jihgjEmjih. .jihgmmhjih. .jihgjmhjih. .mllqmllllq. .jihgjihjih. .ihgghhgihg.""",
}
