<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="decor" tilewidth="448" tileheight="320" tilecount="156" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0" type="bamboo_a">
  <image width="112" height="304" source="decor/bamboo_a.png" />
 </tile>
 <tile id="1" type="bamboo_b">
  <image width="112" height="304" source="decor/bamboo_b.png" />
 </tile>
 <tile id="2" type="bamboo_c">
  <image width="112" height="304" source="decor/bamboo_c.png" />
 </tile>
 <tile id="3" type="bamboo_young_a">
  <image width="80" height="144" source="decor/bamboo_young_a.png" />
 </tile>
 <tile id="4" type="bamboo_young_b">
  <image width="80" height="144" source="decor/bamboo_young_b.png" />
 </tile>
 <tile id="5" type="grove_a">
  <image width="208" height="320" source="decor/grove_a.png" />
 </tile>
 <tile id="6" type="grove_b">
  <image width="208" height="320" source="decor/grove_b.png" />
 </tile>
 <tile id="7" type="bamboo_stumps">
  <image width="32" height="24" source="decor/bamboo_stumps.png" />
 </tile>
 <tile id="8" type="pine_a">
  <image width="176" height="192" source="decor/pine_a.png" />
 </tile>
 <tile id="9" type="pine_b">
  <image width="144" height="144" source="decor/pine_b.png" />
 </tile>
 <tile id="10" type="pine_cliff">
  <image width="128" height="80" source="decor/pine_cliff.png" />
 </tile>
 <tile id="11" type="maple_a">
  <image width="160" height="160" source="decor/maple_a.png" />
 </tile>
 <tile id="12" type="maple_b">
  <image width="112" height="112" source="decor/maple_b.png" />
 </tile>
 <tile id="13" type="plum">
  <image width="128" height="128" source="decor/plum.png" />
 </tile>
 <tile id="14" type="dead_tree">
  <image width="96" height="112" source="decor/dead_tree.png" />
 </tile>
 <tile id="15" type="pampas_a">
  <image width="48" height="32" source="decor/pampas_a.png" />
 </tile>
 <tile id="16" type="pampas_b">
  <image width="48" height="32" source="decor/pampas_b.png" />
 </tile>
 <tile id="17" type="fern_a">
  <image width="32" height="16" source="decor/fern_a.png" />
 </tile>
 <tile id="18" type="fern_b">
  <image width="32" height="16" source="decor/fern_b.png" />
 </tile>
 <tile id="19" type="bush_a">
  <image width="48" height="24" source="decor/bush_a.png" />
 </tile>
 <tile id="20" type="bush_b">
  <image width="48" height="24" source="decor/bush_b.png" />
 </tile>
 <tile id="21" type="flowers">
  <image width="32" height="16" source="decor/flowers.png" />
 </tile>
 <tile id="22" type="mushrooms">
  <image width="24" height="16" source="decor/mushrooms.png" />
 </tile>
 <tile id="23" type="vines_a">
  <image width="16" height="48" source="decor/vines_a.png" />
 </tile>
 <tile id="24" type="vines_b">
  <image width="16" height="48" source="decor/vines_b.png" />
 </tile>
 <tile id="25" type="vine_curtain">
  <image width="48" height="64" source="decor/vine_curtain.png" />
 </tile>
 <tile id="26" type="leaves_a">
  <image width="96" height="64" source="decor/leaves_a.png" />
 </tile>
 <tile id="27" type="leaves_b">
  <image width="96" height="64" source="decor/leaves_b.png" />
 </tile>
 <tile id="28" type="cairn">
  <image width="16" height="24" source="decor/cairn.png" />
 </tile>
 <tile id="29" type="stele">
  <image width="16" height="24" source="decor/stele.png" />
 </tile>
 <tile id="30" type="stele_tall">
  <image width="32" height="56" source="decor/stele_tall.png" />
 </tile>
 <tile id="31" type="stone_lamp">
  <image width="20" height="24" source="decor/stone_lamp.png" />
 </tile>
 <tile id="32" type="stone_lamp_tall">
  <image width="24" height="48" source="decor/stone_lamp_tall.png" />
 </tile>
 <tile id="33" type="lion">
  <image width="32" height="48" source="decor/lion.png" />
 </tile>
 <tile id="34" type="monk_statue">
  <image width="24" height="32" source="decor/monk_statue.png" />
 </tile>
 <tile id="35" type="boulder_a">
  <image width="32" height="20" source="decor/boulder_a.png" />
 </tile>
 <tile id="36" type="boulder_b">
  <image width="64" height="40" source="decor/boulder_b.png" />
 </tile>
 <tile id="37" type="boulder_c">
  <image width="96" height="72" source="decor/boulder_c.png" />
 </tile>
 <tile id="38" type="stalactites">
  <image width="48" height="24" source="decor/stalactites.png" />
 </tile>
 <tile id="39" type="stupa">
  <image width="48" height="96" source="decor/stupa.png" />
 </tile>
 <tile id="40" type="well">
  <image width="48" height="56" source="decor/well.png" />
 </tile>
 <tile id="41" type="waterfall">
  <image width="176" height="256" source="decor/waterfall.png" />
 </tile>
 <tile id="42" type="buddha">
  <image width="160" height="192" source="decor/buddha.png" />
 </tile>
 <tile id="43" type="jar">
  <image width="16" height="16" source="decor/jar.png" />
 </tile>
 <tile id="44" type="jars">
  <image width="40" height="24" source="decor/jars.png" />
 </tile>
 <tile id="45" type="crate">
  <image width="20" height="20" source="decor/crate.png" />
 </tile>
 <tile id="46" type="crates">
  <image width="48" height="40" source="decor/crates.png" />
 </tile>
 <tile id="47" type="barrel">
  <image width="16" height="20" source="decor/barrel.png" />
 </tile>
 <tile id="48" type="sacks">
  <image width="32" height="16" source="decor/sacks.png" />
 </tile>
 <tile id="49" type="woodpile">
  <image width="40" height="20" source="decor/woodpile.png" />
 </tile>
 <tile id="50" type="cart">
  <image width="72" height="40" source="decor/cart.png" />
 </tile>
 <tile id="51" type="fence">
  <image width="48" height="24" source="decor/fence.png" />
 </tile>
 <tile id="52" type="palisade">
  <image width="48" height="64" source="decor/palisade.png" />
 </tile>
 <tile id="53" type="stakes">
  <image width="48" height="32" source="decor/stakes.png" />
 </tile>
 <tile id="54" type="weapon_rack">
  <image width="48" height="48" source="decor/weapon_rack.png" />
 </tile>
 <tile id="55" type="target">
  <image width="32" height="44" source="decor/target.png" />
 </tile>
 <tile id="56" type="straw_post">
  <image width="16" height="40" source="decor/straw_post.png" />
 </tile>
 <tile id="57" type="drum">
  <image width="40" height="52" source="decor/drum.png" />
 </tile>
 <tile id="58" type="scaffold_leg">
  <image width="16" height="16" source="decor/scaffold_leg.png" />
 </tile>
 <tile id="59" type="scaffold_leg_tall">
  <image width="16" height="64" source="decor/scaffold_leg_tall.png" />
 </tile>
 <tile id="60" type="scaffold_bay">
  <image width="64" height="64" source="decor/scaffold_bay.png" />
 </tile>
 <tile id="61" type="scaffold_bay_low">
  <image width="64" height="48" source="decor/scaffold_bay_low.png" />
 </tile>
 <tile id="62" type="scaffold_brace">
  <image width="32" height="32" source="decor/scaffold_brace.png" />
 </tile>
 <tile id="63" type="ladder">
  <image width="16" height="32" source="decor/ladder.png" />
 </tile>
 <tile id="64" type="rope">
  <image width="16" height="32" source="decor/rope.png" />
 </tile>
 <tile id="65" type="rope_rail">
  <image width="64" height="24" source="decor/rope_rail.png" />
 </tile>
 <tile id="66" type="campfire">
  <image width="32" height="32" source="decor/campfire.png" />
 </tile>
 <tile id="67" type="brazier">
  <image width="24" height="40" source="decor/brazier.png" />
 </tile>
 <tile id="68" type="torch">
  <image width="16" height="48" source="decor/torch.png" />
 </tile>
 <tile id="69" type="lantern_post">
  <image width="32" height="64" source="decor/lantern_post.png" />
 </tile>
 <tile id="70" type="banner">
  <image width="32" height="72" source="decor/banner.png" />
 </tile>
 <tile id="71" type="pennants">
  <image width="96" height="24" source="decor/pennants.png" />
 </tile>
 <tile id="72" type="prayer_flags">
  <image width="160" height="40" source="decor/prayer_flags.png" />
 </tile>
 <tile id="73" type="tent_a">
  <image width="96" height="64" source="decor/tent_a.png" />
 </tile>
 <tile id="74" type="tent_b">
  <image width="144" height="88" source="decor/tent_b.png" />
 </tile>
 <tile id="75" type="hut">
  <image width="128" height="96" source="decor/hut.png" />
 </tile>
 <tile id="76" type="water_wheel">
  <image width="80" height="80" source="decor/water_wheel.png" />
 </tile>
 <tile id="77" type="crane">
  <image width="128" height="144" source="decor/crane.png" />
 </tile>
 <tile id="78" type="watchtower">
  <image width="80" height="176" source="decor/watchtower.png" />
 </tile>
 <tile id="79" type="lantern">
  <image width="16" height="32" source="decor/lantern.png" />
 </tile>
 <tile id="80" type="lantern_long">
  <image width="16" height="64" source="decor/lantern_long.png" />
 </tile>
 <tile id="81" type="lantern_string">
  <image width="128" height="40" source="decor/lantern_string.png" />
 </tile>
 <tile id="82" type="temple_banner">
  <image width="32" height="96" source="decor/temple_banner.png" />
 </tile>
 <tile id="83" type="incense_burner">
  <image width="40" height="64" source="decor/incense_burner.png" />
 </tile>
 <tile id="84" type="bell">
  <image width="80" height="96" source="decor/bell.png" />
 </tile>
 <tile id="85" type="pillar">
  <image width="16" height="96" source="decor/pillar.png" />
 </tile>
 <tile id="86" type="balustrade">
  <image width="32" height="20" source="decor/balustrade.png" />
 </tile>
 <tile id="87" type="temple_wall">
  <image width="64" height="80" source="decor/temple_wall.png" />
 </tile>
 <tile id="88" type="temple_window">
  <image width="64" height="80" source="decor/temple_window.png" />
 </tile>
 <tile id="89" type="moon_gate">
  <image width="96" height="96" source="decor/moon_gate.png" />
 </tile>
 <tile id="90" type="road_gate">
  <image width="112" height="112" source="decor/road_gate.png" />
 </tile>
 <tile id="91" type="pavilion">
  <image width="128" height="128" source="decor/pavilion.png" />
 </tile>
 <tile id="92" type="pagoda">
  <image width="128" height="272" source="decor/pagoda.png" />
 </tile>
 <tile id="93" type="great_gate">
  <image width="208" height="152" source="decor/great_gate.png" />
 </tile>
 <tile id="94" type="main_hall">
  <image width="448" height="240" source="decor/main_hall.png" />
 </tile>
 <tile id="95" type="shrine">
  <image width="48" height="64" source="decor/shrine.png" />
 </tile>
 <tile id="96" type="sign">
  <image width="24" height="32" source="decor/sign.png" />
 </tile>
 <tile id="97" type="tea_stall">
  <image width="208" height="144" source="decor/tea_stall.png" />
 </tile>
 <tile id="98" type="wishing_tree">
  <image width="352" height="256" source="decor/wishing_tree.png" />
 </tile>
 <tile id="99" type="stone_hand">
  <image width="112" height="192" source="decor/stone_hand.png" />
 </tile>
 <tile id="100" type="fallen_head">
  <image width="224" height="160" source="decor/fallen_head.png" />
 </tile>
 <tile id="101" type="mill">
  <image width="304" height="240" source="decor/mill.png" />
 </tile>
 <tile id="102" type="old_pagoda">
  <image width="116" height="304" source="decor/old_pagoda.png" />
 </tile>
 <tile id="103" type="hermitage">
  <image width="112" height="80" source="decor/hermitage.png" />
 </tile>
 <tile id="104" type="ruined_bridge">
  <image width="224" height="304" source="decor/ruined_bridge.png" />
 </tile>
 <tile id="105" type="tortoise_stele">
  <image width="176" height="208" source="decor/tortoise_stele.png" />
 </tile>
 <tile id="106" type="dye_rack">
  <image width="96" height="160" source="decor/dye_rack.png" />
 </tile>
 <tile id="107" type="wrecked_carts">
  <image width="192" height="96" source="decor/wrecked_carts.png" />
 </tile>
 <tile id="108" type="porters_rest">
  <image width="96" height="80" source="decor/porters_rest.png" />
 </tile>
 <tile id="109" type="inscription">
  <image width="96" height="160" source="decor/inscription.png" />
 </tile>
 <tile id="110" type="crag_tall">
  <image width="208" height="304" source="decor/crag_tall.png" />
 </tile>
 <tile id="111" type="crag_wide">
  <image width="240" height="240" source="decor/crag_wide.png" />
 </tile>
 <tile id="112" type="grotto">
  <image width="96" height="120" source="decor/grotto.png" />
 </tile>
 <tile id="113" type="grotto_small">
  <image width="66" height="80" source="decor/grotto_small.png" />
 </tile>
 <tile id="114" type="niche_row">
  <image width="72" height="24" source="decor/niche_row.png" />
 </tile>
 <tile id="115" type="beacon_tower">
  <image width="112" height="192" source="decor/beacon_tower.png" />
 </tile>
 <tile id="116" type="hanging_hall">
  <image width="132" height="192" source="decor/hanging_hall.png" />
 </tile>
 <tile id="117" type="hanging_hall_small">
  <image width="92" height="120" source="decor/hanging_hall_small.png" />
 </tile>
 <tile id="118" type="hanging_stair">
  <image width="72" height="56" source="decor/hanging_stair.png" />
 </tile>
 <tile id="119" type="headframe">
  <image width="240" height="240" source="decor/headframe.png" />
 </tile>
 <tile id="120" type="crystal_seam">
  <image width="160" height="112" source="decor/crystal_seam.png" />
 </tile>
 <tile id="121" type="dragon_bones">
  <image width="272" height="112" source="decor/dragon_bones.png" />
 </tile>
 <tile id="122" type="crane_pine">
  <image width="384" height="240" source="decor/crane_pine.png" />
 </tile>
 <tile id="123" type="guardian_sword">
  <image width="128" height="208" source="decor/guardian_sword.png" />
 </tile>
 <tile id="124" type="guardian_fist">
  <image width="128" height="208" source="decor/guardian_fist.png" />
 </tile>
 <tile id="125" type="sick_house">
  <image width="256" height="144" source="decor/sick_house.png" />
 </tile>
 <tile id="126" type="lamp_wall">
  <image width="80" height="152" source="decor/lamp_wall.png" />
 </tile>
 <tile id="127" type="gilt_buddha">
  <image width="90" height="112" source="decor/gilt_buddha.png" />
 </tile>
 <tile id="128" type="lotus_pond">
  <image width="176" height="80" source="decor/lotus_pond.png" />
 </tile>
 <tile id="129" type="tablet_rack">
  <image width="64" height="64" source="decor/tablet_rack.png" />
 </tile>
 <tile id="130" type="lotus_dais">
  <image width="60" height="96" source="decor/lotus_dais.png" />
 </tile>
 <tile id="131" type="reclining_buddha">
  <image width="368" height="132" source="decor/reclining_buddha.png" />
 </tile>
 <tile id="132" type="tomb_pagodas">
  <image width="192" height="144" source="decor/tomb_pagodas.png" />
 </tile>
 <tile id="133" type="bell_tower">
  <image width="176" height="240" source="decor/bell_tower.png" />
 </tile>
 <tile id="134" type="screen_wall">
  <image width="160" height="112" source="decor/screen_wall.png" />
 </tile>
 <tile id="135" type="iron_gate">
  <image width="272" height="288" source="decor/iron_gate.png" />
 </tile>
 <tile id="136" type="pine_windswept">
  <image width="160" height="112" source="decor/pine_windswept.png" />
 </tile>
 <tile id="137" type="pine_slender">
  <image width="96" height="176" source="decor/pine_slender.png" />
 </tile>
 <tile id="138" type="plum_white">
  <image width="144" height="112" source="decor/plum_white.png" />
 </tile>
 <tile id="139" type="maple_leaning">
  <image width="144" height="128" source="decor/maple_leaning.png" />
 </tile>
 <tile id="140" type="willow">
  <image width="176" height="176" source="decor/willow.png" />
 </tile>
 <tile id="141" type="falls">
  <image width="48" height="96" source="decor/falls.png" />
 </tile>
 <tile id="142" type="spring">
  <image width="64" height="24" source="decor/spring.png" />
 </tile>
 <tile id="143" type="stone_gate">
  <image width="112" height="112" source="decor/stone_gate.png" />
 </tile>
 <tile id="144" type="bamboo_gate">
  <image width="112" height="112" source="decor/bamboo_gate.png" />
 </tile>
 <tile id="145" type="stone_horse">
  <image width="80" height="72" source="decor/stone_horse.png" />
 </tile>
 <tile id="146" type="laundry">
  <image width="112" height="72" source="decor/laundry.png" />
 </tile>
 <tile id="147" type="kite_post">
  <image width="112" height="176" source="decor/kite_post.png" />
 </tile>
 <tile id="148" type="hens">
  <image width="64" height="16" source="decor/hens.png" />
 </tile>
 <tile id="149" type="crystals">
  <image width="64" height="48" source="decor/crystals.png" />
 </tile>
 <tile id="150" type="pit_prop">
  <image width="48" height="64" source="decor/pit_prop.png" />
 </tile>
 <tile id="151" type="pit_prop_tall">
  <image width="48" height="80" source="decor/pit_prop_tall.png" />
 </tile>
 <tile id="152" type="ore_cart">
  <image width="48" height="32" source="decor/ore_cart.png" />
 </tile>
 <tile id="153" type="crane_bird">
  <image width="32" height="40" source="decor/crane_bird.png" />
 </tile>
 <tile id="154" type="crane_sling">
  <image width="144" height="144" source="decor/crane_sling.png" />
 </tile>
 <tile id="155" type="span_tie">
  <image width="16" height="48" source="decor/span_tie.png" />
 </tile>
</tileset>
