<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="terrain" tilewidth="16" tileheight="16" tilecount="5" columns="5">
 <image source="terrain.png" width="80" height="16" />
 <tile id="0" type="rock" />
 <tile id="1" type="plank" />
 <tile id="2" type="spikes" />
 <tile id="3" type="cracked" />
 <tile id="4" type="wall" />
</tileset>
