<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="props" tilewidth="320" tileheight="448" tilecount="20" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="288" height="304" source="props/post.png"/>
 </tile>
 <tile id="1">
  <image width="288" height="304" source="props/shop.png"/>
 </tile>
 <tile id="2">
  <image width="288" height="304" source="props/inn.png"/>
 </tile>
 <tile id="3">
  <image width="320" height="448" source="props/mill.png"/>
 </tile>
 <tile id="4">
  <image width="208" height="288" source="props/tree.png"/>
 </tile>
 <tile id="5">
  <image width="208" height="288" source="props/blossom.png"/>
 </tile>
 <tile id="6">
  <image width="176" height="336" source="props/pine.png"/>
 </tile>
 <tile id="7">
  <image width="96" height="64" source="props/bush.png"/>
 </tile>
 <tile id="8">
  <image width="64" height="64" source="props/block.png"/>
 </tile>
 <tile id="9">
  <image width="72" height="84" source="props/sign.png"/>
 </tile>
 <tile id="10">
  <image width="64" height="112" source="props/postbox.png"/>
 </tile>
 <tile id="11">
  <image width="64" height="126" source="props/gate.png"/>
 </tile>
 <tile id="12">
  <image width="80" height="118" source="props/door.png"/>
 </tile>
 <tile id="13">
  <image width="64" height="208" source="props/lamp.png"/>
 </tile>
 <tile id="14">
  <image width="136" height="60" source="props/fence.png"/>
 </tile>
 <tile id="15">
  <image width="88" height="56" source="props/flowers.png"/>
 </tile>
 <tile id="16">
  <image width="88" height="80" source="props/toadstool.png"/>
 </tile>
 <tile id="17">
  <image width="88" height="176" source="props/banner.png"/>
 </tile>
 <tile id="18">
  <image width="56" height="144" source="props/candle.png"/>
 </tile>
 <tile id="19">
  <image width="136" height="88" source="props/sacks.png"/>
 </tile>
</tileset>
