<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="abbey" tilewidth="16" tileheight="16" tilecount="336" columns="16">
 <image source="abbey.png" width="256" height="336"/>
 <tile id="0" type="wall"/>
 <tile id="1" type="wall"/>
 <tile id="2" type="wall"/>
 <tile id="3" type="wall"/>
 <tile id="4" type="wall"/>
 <tile id="5" type="wall"/>
 <tile id="6" type="wall"/>
 <tile id="7" type="wall"/>
 <tile id="8" type="wall"/>
 <tile id="9" type="wall"/>
 <tile id="10" type="wall"/>
 <tile id="11" type="wall"/>
 <tile id="12" type="wall"/>
 <tile id="13" type="wall"/>
 <tile id="14" type="wall"/>
 <tile id="15" type="wall"/>
 <tile id="16" type="wall"/>
 <tile id="17" type="wall"/>
 <tile id="18" type="wall"/>
 <tile id="19" type="wall"/>
 <tile id="20" type="wall"/>
 <tile id="21" type="wall"/>
 <tile id="22" type="wall"/>
 <tile id="23" type="wall"/>
 <tile id="24" type="wall"/>
 <tile id="25" type="wall"/>
 <tile id="26" type="wall"/>
 <tile id="27" type="wall"/>
 <tile id="28" type="wall"/>
 <tile id="29" type="wall"/>
 <tile id="30" type="wall"/>
 <tile id="31" type="wall"/>
 <tile id="32" type="wall"/>
 <tile id="33" type="wall"/>
 <tile id="34" type="wall"/>
 <tile id="35" type="wall"/>
 <tile id="36" type="wall"/>
 <tile id="37" type="wall"/>
 <tile id="38" type="wall"/>
 <tile id="39" type="wall"/>
 <tile id="40" type="wall"/>
 <tile id="41" type="wall"/>
 <tile id="42" type="wall"/>
 <tile id="43" type="wall"/>
 <tile id="44" type="wall"/>
 <tile id="45" type="wall"/>
 <tile id="46" type="wall"/>
 <tile id="47" type="wall"/>
 <tile id="48" type="wall"/>
 <tile id="49" type="wall"/>
 <tile id="50" type="wall"/>
 <tile id="51" type="wall"/>
 <tile id="52" type="wall"/>
 <tile id="53" type="wall"/>
 <tile id="54" type="wall"/>
 <tile id="55" type="wall"/>
 <tile id="56" type="wall"/>
 <tile id="57" type="wall"/>
 <tile id="58" type="wall"/>
 <tile id="59" type="wall"/>
 <tile id="60" type="wall"/>
 <tile id="61" type="wall"/>
 <tile id="62" type="wall"/>
 <tile id="63" type="wall"/>
 <tile id="64" type="wall"/>
 <tile id="65" type="wall"/>
 <tile id="66" type="wall"/>
 <tile id="67" type="wall"/>
 <tile id="68" type="wall"/>
 <tile id="69" type="wall"/>
 <tile id="70" type="wall"/>
 <tile id="71" type="wall"/>
 <tile id="72" type="wall"/>
 <tile id="73" type="wall"/>
 <tile id="74" type="wall"/>
 <tile id="75" type="wall"/>
 <tile id="76" type="wall"/>
 <tile id="77" type="wall"/>
 <tile id="78" type="wall"/>
 <tile id="79" type="wall"/>
 <tile id="80" type="wall"/>
 <tile id="81" type="wall"/>
 <tile id="82" type="wall"/>
 <tile id="83" type="wall"/>
 <tile id="84" type="wall"/>
 <tile id="85" type="wall"/>
 <tile id="86" type="wall"/>
 <tile id="87" type="wall"/>
 <tile id="88" type="wall"/>
 <tile id="89" type="wall"/>
 <tile id="90" type="wall"/>
 <tile id="91" type="wall"/>
 <tile id="92" type="wall"/>
 <tile id="93" type="wall"/>
 <tile id="94" type="wall"/>
 <tile id="95" type="wall"/>
 <tile id="96" type="wall"/>
 <tile id="97" type="wall"/>
 <tile id="98" type="wall"/>
 <tile id="99" type="wall"/>
 <tile id="100" type="wall"/>
 <tile id="101" type="wall"/>
 <tile id="102" type="wall"/>
 <tile id="103" type="wall"/>
 <tile id="104" type="wall"/>
 <tile id="105" type="wall"/>
 <tile id="106" type="wall"/>
 <tile id="107" type="wall"/>
 <tile id="108" type="wall"/>
 <tile id="109" type="wall"/>
 <tile id="110" type="wall"/>
 <tile id="111" type="wall"/>
 <tile id="112" type="wall"/>
 <tile id="113" type="wall"/>
 <tile id="114" type="wall"/>
 <tile id="115" type="wall"/>
 <tile id="116" type="wall"/>
 <tile id="117" type="wall"/>
 <tile id="118" type="wall"/>
 <tile id="119" type="wall"/>
 <tile id="120" type="wall"/>
 <tile id="121" type="wall"/>
 <tile id="122" type="wall"/>
 <tile id="123" type="wall"/>
 <tile id="124" type="wall"/>
 <tile id="125" type="wall"/>
 <tile id="126" type="wall"/>
 <tile id="127" type="wall"/>
 <tile id="128" type="wall"/>
 <tile id="129" type="wall"/>
 <tile id="130" type="wall"/>
 <tile id="131" type="wall"/>
 <tile id="132" type="wall"/>
 <tile id="133" type="wall"/>
 <tile id="134" type="wall"/>
 <tile id="135" type="wall"/>
 <tile id="136" type="wall"/>
 <tile id="137" type="wall"/>
 <tile id="138" type="wall"/>
 <tile id="139" type="wall"/>
 <tile id="140" type="wall"/>
 <tile id="141" type="wall"/>
 <tile id="142" type="wall"/>
 <tile id="143" type="wall"/>
 <tile id="144" type="wall"/>
 <tile id="145" type="wall"/>
 <tile id="146" type="wall"/>
 <tile id="147" type="wall"/>
 <tile id="148" type="wall"/>
 <tile id="149" type="wall"/>
 <tile id="150" type="wall"/>
 <tile id="151" type="wall"/>
 <tile id="152" type="wall"/>
 <tile id="153" type="wall"/>
 <tile id="154" type="wall"/>
 <tile id="155" type="wall"/>
 <tile id="156" type="wall"/>
 <tile id="157" type="wall"/>
 <tile id="158" type="wall"/>
 <tile id="159" type="wall"/>
 <tile id="160" type="wall"/>
 <tile id="161" type="wall"/>
 <tile id="162" type="wall"/>
 <tile id="163" type="wall"/>
 <tile id="164" type="wall"/>
 <tile id="165" type="wall"/>
 <tile id="166" type="wall"/>
 <tile id="167" type="wall"/>
 <tile id="168" type="wall"/>
 <tile id="169" type="wall"/>
 <tile id="170" type="wall"/>
 <tile id="171" type="wall"/>
 <tile id="172" type="wall"/>
 <tile id="173" type="wall"/>
 <tile id="174" type="wall"/>
 <tile id="175" type="wall"/>
 <tile id="176" type="wall"/>
 <tile id="177" type="wall"/>
 <tile id="178" type="wall"/>
 <tile id="179" type="wall"/>
 <tile id="180" type="wall"/>
 <tile id="181" type="wall"/>
 <tile id="182" type="wall"/>
 <tile id="183" type="wall"/>
 <tile id="184" type="wall"/>
 <tile id="185" type="wall"/>
 <tile id="186" type="wall"/>
 <tile id="187" type="wall"/>
 <tile id="188" type="wall"/>
 <tile id="189" type="wall"/>
 <tile id="190" type="wall"/>
 <tile id="191" type="wall"/>
 <tile id="193">
  <animation>
   <frame tileid="193" duration="640"/>
   <frame tileid="209" duration="640"/>
  </animation>
 </tile>
 <tile id="194">
  <animation>
   <frame tileid="194" duration="640"/>
   <frame tileid="210" duration="640"/>
  </animation>
 </tile>
 <tile id="195">
  <animation>
   <frame tileid="195" duration="640"/>
   <frame tileid="211" duration="640"/>
  </animation>
 </tile>
 <tile id="196">
  <animation>
   <frame tileid="196" duration="640"/>
   <frame tileid="212" duration="640"/>
  </animation>
 </tile>
 <tile id="197">
  <animation>
   <frame tileid="197" duration="640"/>
   <frame tileid="213" duration="640"/>
  </animation>
 </tile>
 <tile id="198">
  <animation>
   <frame tileid="198" duration="640"/>
   <frame tileid="214" duration="640"/>
  </animation>
 </tile>
 <tile id="199">
  <animation>
   <frame tileid="199" duration="640"/>
   <frame tileid="215" duration="640"/>
  </animation>
 </tile>
 <tile id="200">
  <animation>
   <frame tileid="200" duration="640"/>
   <frame tileid="216" duration="640"/>
  </animation>
 </tile>
 <tile id="201">
  <animation>
   <frame tileid="201" duration="640"/>
   <frame tileid="217" duration="640"/>
  </animation>
 </tile>
 <tile id="202">
  <animation>
   <frame tileid="202" duration="640"/>
   <frame tileid="218" duration="640"/>
  </animation>
 </tile>
 <tile id="203">
  <animation>
   <frame tileid="203" duration="640"/>
   <frame tileid="219" duration="640"/>
  </animation>
 </tile>
 <tile id="204">
  <animation>
   <frame tileid="204" duration="640"/>
   <frame tileid="220" duration="640"/>
  </animation>
 </tile>
 <tile id="205">
  <animation>
   <frame tileid="205" duration="640"/>
   <frame tileid="221" duration="640"/>
  </animation>
 </tile>
 <tile id="206">
  <animation>
   <frame tileid="206" duration="640"/>
   <frame tileid="222" duration="640"/>
  </animation>
 </tile>
 <tile id="207">
  <animation>
   <frame tileid="207" duration="640"/>
   <frame tileid="223" duration="640"/>
  </animation>
 </tile>
 <tile id="304">
  <animation>
   <frame tileid="304" duration="160"/>
   <frame tileid="305" duration="160"/>
   <frame tileid="306" duration="160"/>
  </animation>
 </tile>
 <tile id="312" type="wall">
  <animation>
   <frame tileid="312" duration="160"/>
   <frame tileid="313" duration="160"/>
   <frame tileid="314" duration="160"/>
  </animation>
 </tile>
 <tile id="315" type="wall"/>
 <tile id="316" type="wall"/>
 <tile id="317" type="wall"/>
 <tile id="318" type="wall"/>
 <tile id="319" type="wall"/>
 <tile id="335" type="wall"/>
 <wangsets>
  <wangset name="Sandstone" type="mixed" tile="0">
   <wangcolor name="Sandstone" color="#ac9070" tile="0" probability="1"/>
   <wangtile tileid="1" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="2" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="3" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="4" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="5" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="6" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="7" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="8" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="9" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="10" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="11" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="12" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="13" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="14" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="15" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="16" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="17" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="18" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="19" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="20" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="21" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="22" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="23" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="24" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="25" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="26" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="27" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="28" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="29" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="30" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="31" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="32" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="33" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="34" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="35" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="36" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="37" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="38" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="39" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="40" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="41" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="42" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="43" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="44" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="45" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="46" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="Brick" type="mixed" tile="48">
   <wangcolor name="Brick" color="#a46858" tile="48" probability="1"/>
   <wangtile tileid="49" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="50" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="51" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="52" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="53" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="54" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="55" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="56" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="57" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="58" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="59" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="60" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="61" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="62" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="63" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="64" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="65" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="66" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="67" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="68" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="69" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="70" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="71" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="72" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="73" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="74" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="75" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="76" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="77" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="78" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="79" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="80" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="81" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="82" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="83" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="84" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="85" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="86" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="87" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="88" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="89" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="90" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="91" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="92" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="93" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="94" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="Slime" type="mixed" tile="96">
   <wangcolor name="Slime" color="#5c8480" tile="96" probability="1"/>
   <wangtile tileid="97" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="98" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="99" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="100" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="101" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="102" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="103" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="104" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="105" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="106" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="107" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="108" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="109" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="110" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="111" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="112" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="113" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="114" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="115" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="116" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="117" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="118" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="119" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="120" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="121" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="122" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="123" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="124" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="125" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="126" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="127" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="128" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="129" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="130" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="131" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="132" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="133" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="134" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="135" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="136" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="137" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="138" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="139" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="140" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="141" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="142" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="Bone" type="mixed" tile="144">
   <wangcolor name="Bone" color="#b0aca4" tile="144" probability="1"/>
   <wangtile tileid="145" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="146" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="147" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="148" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="149" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="150" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="151" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="152" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="153" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="154" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="155" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="156" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="157" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="158" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="159" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="160" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="161" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="162" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="163" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="164" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="165" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="166" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="167" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="168" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="169" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="170" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="171" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="172" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="173" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="174" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="175" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="176" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="177" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="178" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="179" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="180" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="181" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="182" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="183" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="184" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="185" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="186" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="187" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="188" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="189" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="190" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="Water" type="corner" tile="207">
   <wangcolor name="Water" color="#4b8ba0" tile="207" probability="1"/>
   <wangtile tileid="193" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="194" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="195" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="196" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="197" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="198" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="199" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="200" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="201" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="202" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="203" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="204" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="205" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="206" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="207" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Moss" type="corner" tile="239">
   <wangcolor name="Moss" color="#557d4d" tile="239" probability="1"/>
   <wangtile tileid="225" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="226" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="227" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="228" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="229" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="230" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="231" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="232" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="233" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="234" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="235" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="236" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="237" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="238" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="239" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Carpet" type="edge" tile="240">
   <wangcolor name="Carpet" color="#963444" tile="240" probability="1"/>
   <wangtile tileid="241" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="242" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="243" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="244" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="245" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="246" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="247" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="248" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="249" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="250" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="251" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="252" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="253" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="254" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="255" wangid="1,0,1,0,1,0,1,0"/>
  </wangset>
  <wangset name="Bronze" type="corner" tile="271">
   <wangcolor name="Bronze" color="#e2622b" tile="271" probability="1"/>
   <wangtile tileid="257" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="258" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="259" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="260" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="261" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="262" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="263" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="264" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="265" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="266" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="267" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="268" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="269" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="270" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="271" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
 </wangsets>
</tileset>
