<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dungeon" tilewidth="16" tileheight="16" tilecount="192" columns="16">
 <image source="dungeon.png" width="256" height="192"/>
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
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="layer" value="Floor"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="layer" value="Floor"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="layer" value="Floor"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="layer" value="Floor"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="layer" value="Floor"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
  <animation>
   <frame tileid="24" duration="160"/>
   <frame tileid="25" duration="160"/>
   <frame tileid="26" duration="160"/>
  </animation>
 </tile>
 <tile id="25">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="32" type="wall">
  <properties>
   <property name="layer" value="Walls"/>
  </properties>
 </tile>
 <tile id="33" type="wall">
  <properties>
   <property name="layer" value="Walls"/>
  </properties>
 </tile>
 <tile id="34" type="wall">
  <properties>
   <property name="layer" value="Walls"/>
  </properties>
 </tile>
 <tile id="35" type="wall">
  <properties>
   <property name="layer" value="Walls"/>
  </properties>
 </tile>
 <tile id="36" type="wall">
  <properties>
   <property name="layer" value="Walls"/>
  </properties>
 </tile>
 <tile id="37" type="wall">
  <properties>
   <property name="layer" value="Walls"/>
  </properties>
 </tile>
 <tile id="38" type="wall">
  <properties>
   <property name="layer" value="Walls"/>
  </properties>
 </tile>
 <tile id="39" type="wall">
  <properties>
   <property name="layer" value="Walls"/>
  </properties>
 </tile>
 <tile id="40" type="wall">
  <properties>
   <property name="layer" value="Walls"/>
  </properties>
 </tile>
 <tile id="41" type="wall">
  <properties>
   <property name="layer" value="Walls"/>
  </properties>
 </tile>
 <tile id="42" type="wall">
  <properties>
   <property name="layer" value="Walls"/>
  </properties>
 </tile>
 <tile id="43" type="wall">
  <properties>
   <property name="layer" value="Walls"/>
  </properties>
 </tile>
 <tile id="44" type="wall">
  <properties>
   <property name="layer" value="Walls"/>
  </properties>
 </tile>
 <tile id="45" type="wall">
  <properties>
   <property name="layer" value="Walls"/>
  </properties>
 </tile>
 <tile id="46" type="wall">
  <properties>
   <property name="layer" value="Walls"/>
  </properties>
 </tile>
 <tile id="47" type="wall">
  <properties>
   <property name="layer" value="Walls"/>
  </properties>
 </tile>
 <tile id="48" type="wall">
  <properties>
   <property name="layer" value="Walls"/>
  </properties>
 </tile>
 <tile id="49" type="wall">
  <properties>
   <property name="layer" value="Walls"/>
  </properties>
 </tile>
 <tile id="50" type="wall">
  <properties>
   <property name="layer" value="Walls"/>
  </properties>
 </tile>
 <tile id="51" type="wall">
  <properties>
   <property name="layer" value="Walls"/>
  </properties>
 </tile>
 <tile id="52" type="wall">
  <properties>
   <property name="layer" value="Walls"/>
  </properties>
 </tile>
 <tile id="53" type="wall">
  <properties>
   <property name="layer" value="Walls"/>
  </properties>
 </tile>
 <tile id="54" type="wall">
  <properties>
   <property name="layer" value="Walls"/>
  </properties>
 </tile>
 <tile id="55" type="wall">
  <properties>
   <property name="layer" value="Walls"/>
  </properties>
 </tile>
 <tile id="56" type="wall">
  <properties>
   <property name="layer" value="Walls"/>
  </properties>
 </tile>
 <tile id="57" type="wall">
  <properties>
   <property name="layer" value="Walls"/>
  </properties>
 </tile>
 <tile id="58" type="wall">
  <properties>
   <property name="layer" value="Walls"/>
  </properties>
 </tile>
 <tile id="59" type="wall">
  <properties>
   <property name="layer" value="Walls"/>
  </properties>
 </tile>
 <tile id="60" type="wall">
  <properties>
   <property name="layer" value="Walls"/>
  </properties>
 </tile>
 <tile id="61" type="wall">
  <properties>
   <property name="layer" value="Walls"/>
  </properties>
 </tile>
 <tile id="62" type="wall">
  <properties>
   <property name="layer" value="Walls"/>
  </properties>
 </tile>
 <tile id="63" type="wall">
  <properties>
   <property name="layer" value="Walls"/>
  </properties>
 </tile>
 <tile id="64" type="wall">
  <properties>
   <property name="layer" value="Walls"/>
  </properties>
 </tile>
 <tile id="65" type="wall">
  <properties>
   <property name="layer" value="Walls"/>
  </properties>
 </tile>
 <tile id="66" type="wall">
  <properties>
   <property name="layer" value="Walls"/>
  </properties>
 </tile>
 <tile id="67" type="wall">
  <properties>
   <property name="layer" value="Walls"/>
  </properties>
 </tile>
 <tile id="68" type="wall">
  <properties>
   <property name="layer" value="Walls"/>
  </properties>
 </tile>
 <tile id="69" type="wall">
  <properties>
   <property name="layer" value="Walls"/>
  </properties>
 </tile>
 <tile id="70" type="wall">
  <properties>
   <property name="layer" value="Walls"/>
  </properties>
 </tile>
 <tile id="71" type="wall">
  <properties>
   <property name="layer" value="Walls"/>
  </properties>
 </tile>
 <tile id="72" type="wall">
  <properties>
   <property name="layer" value="Walls"/>
  </properties>
 </tile>
 <tile id="73" type="wall">
  <properties>
   <property name="layer" value="Walls"/>
  </properties>
 </tile>
 <tile id="74" type="wall">
  <properties>
   <property name="layer" value="Walls"/>
  </properties>
 </tile>
 <tile id="75" type="wall">
  <properties>
   <property name="layer" value="Walls"/>
  </properties>
 </tile>
 <tile id="76" type="wall">
  <properties>
   <property name="layer" value="Walls"/>
  </properties>
 </tile>
 <tile id="77" type="wall">
  <properties>
   <property name="layer" value="Walls"/>
  </properties>
 </tile>
 <tile id="78" type="wall">
  <properties>
   <property name="layer" value="Walls"/>
  </properties>
 </tile>
 <tile id="79" type="wall">
  <properties>
   <property name="layer" value="Walls"/>
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
  <animation>
   <frame tileid="81" duration="640"/>
   <frame tileid="97" duration="640"/>
  </animation>
 </tile>
 <tile id="82">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
  <animation>
   <frame tileid="82" duration="640"/>
   <frame tileid="98" duration="640"/>
  </animation>
 </tile>
 <tile id="83">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
  <animation>
   <frame tileid="83" duration="640"/>
   <frame tileid="99" duration="640"/>
  </animation>
 </tile>
 <tile id="84">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
  <animation>
   <frame tileid="84" duration="640"/>
   <frame tileid="100" duration="640"/>
  </animation>
 </tile>
 <tile id="85">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
  <animation>
   <frame tileid="85" duration="640"/>
   <frame tileid="101" duration="640"/>
  </animation>
 </tile>
 <tile id="86">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
  <animation>
   <frame tileid="86" duration="640"/>
   <frame tileid="102" duration="640"/>
  </animation>
 </tile>
 <tile id="87">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
  <animation>
   <frame tileid="87" duration="640"/>
   <frame tileid="103" duration="640"/>
  </animation>
 </tile>
 <tile id="88">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
  <animation>
   <frame tileid="88" duration="640"/>
   <frame tileid="104" duration="640"/>
  </animation>
 </tile>
 <tile id="89">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
  <animation>
   <frame tileid="89" duration="640"/>
   <frame tileid="105" duration="640"/>
  </animation>
 </tile>
 <tile id="90">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
  <animation>
   <frame tileid="90" duration="640"/>
   <frame tileid="106" duration="640"/>
  </animation>
 </tile>
 <tile id="91">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
  <animation>
   <frame tileid="91" duration="640"/>
   <frame tileid="107" duration="640"/>
  </animation>
 </tile>
 <tile id="92">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
  <animation>
   <frame tileid="92" duration="640"/>
   <frame tileid="108" duration="640"/>
  </animation>
 </tile>
 <tile id="93">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
  <animation>
   <frame tileid="93" duration="640"/>
   <frame tileid="109" duration="640"/>
  </animation>
 </tile>
 <tile id="94">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
  <animation>
   <frame tileid="94" duration="640"/>
   <frame tileid="110" duration="640"/>
  </animation>
 </tile>
 <tile id="95">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
  <animation>
   <frame tileid="95" duration="640"/>
   <frame tileid="111" duration="640"/>
  </animation>
 </tile>
 <tile id="96">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="99">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="101">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="105">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="106">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="111">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="112">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="114">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="115">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="117">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="119">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="121">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="122">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="123">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="124">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="125">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="126">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="127">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="129">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="130">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="131">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="132">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="133">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="134">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="135">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="136">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="137">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="138">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="139">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="141">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="142">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="143">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="144" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
  <animation>
   <frame tileid="144" duration="160"/>
   <frame tileid="145" duration="160"/>
   <frame tileid="146" duration="160"/>
  </animation>
 </tile>
 <tile id="145" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="146" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="147" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="148" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="149" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="150" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="151" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="152">
  <properties>
   <property name="layer" value="Floor"/>
  </properties>
 </tile>
 <tile id="153">
  <properties>
   <property name="layer" value="Floor"/>
  </properties>
 </tile>
 <tile id="154">
  <properties>
   <property name="layer" value="Floor"/>
  </properties>
 </tile>
 <tile id="155">
  <properties>
   <property name="layer" value="Floor"/>
  </properties>
 </tile>
 <tile id="156">
  <properties>
   <property name="layer" value="Floor"/>
  </properties>
 </tile>
 <tile id="157">
  <properties>
   <property name="layer" value="Floor"/>
  </properties>
 </tile>
 <tile id="158">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="159">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="160">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="161">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="162">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="163">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="164">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="165">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="166">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="167">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="168">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="169">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="170">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="171">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="172">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="173">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="174">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="175">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="176">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="177">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="178">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="179">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="180">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="181">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="183">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="184">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="185">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="186">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="187">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="188">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="189">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="190">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="191">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <wangsets>
  <wangset name="Walls" type="mixed" tile="32">
   <wangcolor name="Walls" color="#8a8298" tile="32" probability="1"/>
   <wangtile tileid="33" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="34" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="35" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="36" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="37" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="38" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="39" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="40" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="41" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="42" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="43" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="44" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="45" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="46" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="47" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="48" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="49" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="50" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="51" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="52" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="53" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="54" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="55" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="56" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="57" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="58" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="59" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="60" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="61" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="62" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="63" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="64" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="65" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="66" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="67" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="68" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="69" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="70" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="71" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="72" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="73" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="74" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="75" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="76" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="77" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="78" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="Water" type="corner" tile="95">
   <wangcolor name="Water" color="#4b8ba0" tile="95" probability="1"/>
   <wangtile tileid="81" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="82" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="83" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="84" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="85" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="86" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="87" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="88" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="89" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="90" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="91" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="92" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="93" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="94" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="95" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Moss" type="corner" tile="127">
   <wangcolor name="Moss" color="#557d4d" tile="127" probability="1"/>
   <wangtile tileid="113" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="114" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="115" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="116" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="117" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="118" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="119" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="120" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="121" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="122" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="123" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="124" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="125" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="126" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="127" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Carpet" type="edge" tile="128">
   <wangcolor name="Carpet" color="#963444" tile="128" probability="1"/>
   <wangtile tileid="129" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="130" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="131" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="132" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="133" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="134" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="135" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="136" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="137" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="138" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="139" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="140" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="141" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="142" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="143" wangid="1,0,1,0,1,0,1,0"/>
  </wangset>
 </wangsets>
</tileset>
