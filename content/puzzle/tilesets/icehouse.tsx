<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="icehouse" tilewidth="16" tileheight="16" tilecount="18" columns="6">
 <image source="icehouse.png" width="96" height="48"/>
 <tile id="0">
  <properties>
   <property name="layer" value="Floor"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="layer" value="Floor"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="layer" value="Floor"/>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="layer" value="Floor"/>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="4" type="wall">
  <properties>
   <property name="layer" value="Walls"/>
  </properties>
 </tile>
 <tile id="5" type="wall">
  <properties>
   <property name="layer" value="Walls"/>
  </properties>
 </tile>
 <tile id="6" type="wall">
  <properties>
   <property name="layer" value="Walls"/>
  </properties>
 </tile>
 <tile id="7" type="start"/>
 <tile id="8" type="block"/>
 <tile id="9" type="stairs"/>
 <tile id="10" type="plate">
  <properties>
   <property name="blocksOnly" type="bool" value="true"/>
   <property name="switchedTile" type="int" value="11"/>
  </properties>
 </tile>
 <tile id="12" type="door">
  <properties>
   <property name="sealed" type="bool" value="true"/>
   <property name="switchedTile" type="int" value="13"/>
  </properties>
 </tile>
 <tile id="14" type="plate">
  <properties>
   <property name="blocksOnly" type="bool" value="true"/>
   <property name="switchedTile" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="16" type="door">
  <properties>
   <property name="sealed" type="bool" value="true"/>
   <property name="switchedTile" type="int" value="17"/>
  </properties>
 </tile>
</tileset>
