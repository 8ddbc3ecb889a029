<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="outdoors" tilewidth="16" tileheight="16" tilecount="432" columns="16">
 <image source="outdoors.png" width="256" height="432"/>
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
 <tile id="11" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="12" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="13" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="14" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="15" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="16" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="17" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="18" type="wall">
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
 <tile id="21" probability="0">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="22" probability="0">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="23" type="wall" probability="0">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="24" probability="0">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="25" type="wall" probability="0">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="32" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="33" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="34" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="35" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="36" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="37" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="38" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="39" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="40" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="41" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="42" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="43" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="44" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="45" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="46" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="47" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="48" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="49" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="50" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="51" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="52" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="53" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="54" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="55" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="56" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="57" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="58" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="59" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="60" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="61" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="62" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="63" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="64" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="65" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="66" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="67" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="68" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="69" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="70" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="71" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="72" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="73" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="74" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="75" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="76" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="77" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="78" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="79" type="wall">
  <properties>
   <property name="layer" value="Props"/>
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
 </tile>
 <tile id="82">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="87">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="88">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="89">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="90">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="91">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="93">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="94">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="95">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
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
 <tile id="128" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
  <animation>
   <frame tileid="128" duration="640"/>
   <frame tileid="384" duration="640"/>
  </animation>
 </tile>
 <tile id="129" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
  <animation>
   <frame tileid="129" duration="640"/>
   <frame tileid="385" duration="640"/>
  </animation>
 </tile>
 <tile id="130" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
  <animation>
   <frame tileid="130" duration="640"/>
   <frame tileid="386" duration="640"/>
  </animation>
 </tile>
 <tile id="131" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
  <animation>
   <frame tileid="131" duration="640"/>
   <frame tileid="387" duration="640"/>
  </animation>
 </tile>
 <tile id="132" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
  <animation>
   <frame tileid="132" duration="640"/>
   <frame tileid="388" duration="640"/>
  </animation>
 </tile>
 <tile id="133" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
  <animation>
   <frame tileid="133" duration="640"/>
   <frame tileid="389" duration="640"/>
  </animation>
 </tile>
 <tile id="134" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
  <animation>
   <frame tileid="134" duration="640"/>
   <frame tileid="390" duration="640"/>
  </animation>
 </tile>
 <tile id="135" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
  <animation>
   <frame tileid="135" duration="640"/>
   <frame tileid="391" duration="640"/>
  </animation>
 </tile>
 <tile id="136" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
  <animation>
   <frame tileid="136" duration="640"/>
   <frame tileid="392" duration="640"/>
  </animation>
 </tile>
 <tile id="137" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
  <animation>
   <frame tileid="137" duration="640"/>
   <frame tileid="393" duration="640"/>
  </animation>
 </tile>
 <tile id="138" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
  <animation>
   <frame tileid="138" duration="640"/>
   <frame tileid="394" duration="640"/>
  </animation>
 </tile>
 <tile id="139" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
  <animation>
   <frame tileid="139" duration="640"/>
   <frame tileid="395" duration="640"/>
  </animation>
 </tile>
 <tile id="140" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
  <animation>
   <frame tileid="140" duration="640"/>
   <frame tileid="396" duration="640"/>
  </animation>
 </tile>
 <tile id="141" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
  <animation>
   <frame tileid="141" duration="640"/>
   <frame tileid="397" duration="640"/>
  </animation>
 </tile>
 <tile id="142" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
  <animation>
   <frame tileid="142" duration="640"/>
   <frame tileid="398" duration="640"/>
  </animation>
 </tile>
 <tile id="143" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
  <animation>
   <frame tileid="143" duration="640"/>
   <frame tileid="399" duration="640"/>
  </animation>
 </tile>
 <tile id="144" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
  <animation>
   <frame tileid="144" duration="640"/>
   <frame tileid="400" duration="640"/>
  </animation>
 </tile>
 <tile id="145" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
  <animation>
   <frame tileid="145" duration="640"/>
   <frame tileid="401" duration="640"/>
  </animation>
 </tile>
 <tile id="146" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
  <animation>
   <frame tileid="146" duration="640"/>
   <frame tileid="402" duration="640"/>
  </animation>
 </tile>
 <tile id="147" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
  <animation>
   <frame tileid="147" duration="640"/>
   <frame tileid="403" duration="640"/>
  </animation>
 </tile>
 <tile id="148" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
  <animation>
   <frame tileid="148" duration="640"/>
   <frame tileid="404" duration="640"/>
  </animation>
 </tile>
 <tile id="149" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
  <animation>
   <frame tileid="149" duration="640"/>
   <frame tileid="405" duration="640"/>
  </animation>
 </tile>
 <tile id="150" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
  <animation>
   <frame tileid="150" duration="640"/>
   <frame tileid="406" duration="640"/>
  </animation>
 </tile>
 <tile id="151" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
  <animation>
   <frame tileid="151" duration="640"/>
   <frame tileid="407" duration="640"/>
  </animation>
 </tile>
 <tile id="152" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
  <animation>
   <frame tileid="152" duration="640"/>
   <frame tileid="408" duration="640"/>
  </animation>
 </tile>
 <tile id="153" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
  <animation>
   <frame tileid="153" duration="640"/>
   <frame tileid="409" duration="640"/>
  </animation>
 </tile>
 <tile id="154" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
  <animation>
   <frame tileid="154" duration="640"/>
   <frame tileid="410" duration="640"/>
  </animation>
 </tile>
 <tile id="155" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
  <animation>
   <frame tileid="155" duration="640"/>
   <frame tileid="411" duration="640"/>
  </animation>
 </tile>
 <tile id="156" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
  <animation>
   <frame tileid="156" duration="640"/>
   <frame tileid="412" duration="640"/>
  </animation>
 </tile>
 <tile id="157" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
  <animation>
   <frame tileid="157" duration="640"/>
   <frame tileid="413" duration="640"/>
  </animation>
 </tile>
 <tile id="158" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
  <animation>
   <frame tileid="158" duration="640"/>
   <frame tileid="414" duration="640"/>
  </animation>
 </tile>
 <tile id="159" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
  <animation>
   <frame tileid="159" duration="640"/>
   <frame tileid="415" duration="640"/>
  </animation>
 </tile>
 <tile id="160" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
  <animation>
   <frame tileid="160" duration="640"/>
   <frame tileid="416" duration="640"/>
  </animation>
 </tile>
 <tile id="161" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
  <animation>
   <frame tileid="161" duration="640"/>
   <frame tileid="417" duration="640"/>
  </animation>
 </tile>
 <tile id="162" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
  <animation>
   <frame tileid="162" duration="640"/>
   <frame tileid="418" duration="640"/>
  </animation>
 </tile>
 <tile id="163" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
  <animation>
   <frame tileid="163" duration="640"/>
   <frame tileid="419" duration="640"/>
  </animation>
 </tile>
 <tile id="164" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
  <animation>
   <frame tileid="164" duration="640"/>
   <frame tileid="420" duration="640"/>
  </animation>
 </tile>
 <tile id="165" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
  <animation>
   <frame tileid="165" duration="640"/>
   <frame tileid="421" duration="640"/>
  </animation>
 </tile>
 <tile id="166" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
  <animation>
   <frame tileid="166" duration="640"/>
   <frame tileid="422" duration="640"/>
  </animation>
 </tile>
 <tile id="167" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
  <animation>
   <frame tileid="167" duration="640"/>
   <frame tileid="423" duration="640"/>
  </animation>
 </tile>
 <tile id="168" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
  <animation>
   <frame tileid="168" duration="640"/>
   <frame tileid="424" duration="640"/>
  </animation>
 </tile>
 <tile id="169" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
  <animation>
   <frame tileid="169" duration="640"/>
   <frame tileid="425" duration="640"/>
  </animation>
 </tile>
 <tile id="170" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
  <animation>
   <frame tileid="170" duration="640"/>
   <frame tileid="426" duration="640"/>
  </animation>
 </tile>
 <tile id="171" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
  <animation>
   <frame tileid="171" duration="640"/>
   <frame tileid="427" duration="640"/>
  </animation>
 </tile>
 <tile id="172" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
  <animation>
   <frame tileid="172" duration="640"/>
   <frame tileid="428" duration="640"/>
  </animation>
 </tile>
 <tile id="173" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
  <animation>
   <frame tileid="173" duration="640"/>
   <frame tileid="429" duration="640"/>
  </animation>
 </tile>
 <tile id="174" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
  <animation>
   <frame tileid="174" duration="640"/>
   <frame tileid="430" duration="640"/>
  </animation>
 </tile>
 <tile id="175" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
  <animation>
   <frame tileid="175" duration="640"/>
   <frame tileid="431" duration="640"/>
  </animation>
 </tile>
 <tile id="176" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="177" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="178" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="179" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="180" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="181" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="182" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="183" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="184" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="185" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="186" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="187" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="188" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="189" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="190" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="191" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="192" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="193" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="194" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="195" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="196" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="197" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="198" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="199" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="200" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="201" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="202" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="203" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="204" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="205" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="206" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="207" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="208" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="209" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="210" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="211" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="212" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="213" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="214" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="215" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="216" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="217" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="218" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="219" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="220" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="221" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="222" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="223" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="224" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="225" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="226" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="227" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="228" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="229" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="230" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="231" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="232" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="233" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="234" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="235" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="236" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="237" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="238" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="239" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="240" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="241" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="242" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="243" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="244" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="245" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="246" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="247" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="248" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="249" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="250" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="251" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="252" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="253" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="254" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="255" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="256" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="257" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="258" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="259" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="260" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="261" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="262" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="263" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="264" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="265" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="266" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="267" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="268" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="269" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="270" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="271" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="272" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="273" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="274" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="275" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="276" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="277" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="278" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="279" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="280" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="281" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="282" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="283" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="284" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="285" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="286" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="287" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="288" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="289" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="290" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="291" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="292" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="293" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="294" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="295" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="296" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="297" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="298" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="299" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="300" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="301" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="302" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="303" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="304" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="305" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="306" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="307" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="308" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="309" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="310" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="311" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="312" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="313" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="314" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="315" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="316" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="317" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="318" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="319" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="320">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="321">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="322">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="323">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="324">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="325">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="326">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="327">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="328">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="329">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="330">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="331">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="332">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="333">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="334">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="335">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="336">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="337">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="338">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="339">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="340">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="341">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="342">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="343">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="344">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="345">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="346">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="347">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="348">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="349">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="350">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="351">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="352">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="353">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="354">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="355">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="356">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="357">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="358">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="359">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="360">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="361">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="362">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="363">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="364">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="365">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="366">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="367">
  <properties>
   <property name="layer" value="Cover"/>
  </properties>
 </tile>
 <tile id="368" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="369" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="370" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="371" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="372" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="373" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="374" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="375" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="376" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="377" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="378" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="379" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="380" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="381" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="382" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="383" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="384" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="385" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="386" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="387" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="388" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="389" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="390" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="391" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="392" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="393" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="394" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="395" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="396" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="397" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="398" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="399" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="400" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="401" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="402" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="403" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="404" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="405" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="406" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="407" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="408" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="409" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="410" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="411" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="412" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="413" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="414" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="415" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="416" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="417" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="418" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="419" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="420" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="421" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="422" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="423" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="424" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="425" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="426" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="427" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="428" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="429" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="430" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <tile id="431" type="wall">
  <properties>
   <property name="layer" value="Props"/>
  </properties>
 </tile>
 <wangsets>
  <wangset name="Forest" type="mixed" tile="32">
   <wangcolor name="Forest" color="#3c8045" tile="32" probability="1"/>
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
   <wangtile tileid="79" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="Road" type="mixed" tile="80">
   <wangcolor name="Road" color="#cfae78" tile="80" probability="1"/>
   <wangtile tileid="81" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="82" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="83" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="84" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="85" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="86" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="87" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="88" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="89" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="90" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="91" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="92" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="93" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="94" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="95" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="96" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="97" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="98" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="99" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="100" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="101" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="102" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="103" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="104" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="105" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="106" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="107" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="108" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="109" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="110" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="111" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="112" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="113" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="114" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="115" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="116" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="117" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="118" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="119" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="120" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="121" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="122" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="123" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="124" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="125" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="126" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="127" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="Water" type="mixed" tile="128">
   <wangcolor name="Water" color="#4696c6" tile="128" probability="1"/>
   <wangtile tileid="129" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="130" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="131" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="132" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="133" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="134" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="135" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="136" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="137" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="138" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="139" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="140" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="141" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="142" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="143" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="144" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="145" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="146" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="147" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="148" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="149" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="150" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="151" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="152" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="153" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="154" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="155" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="156" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="157" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="158" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="159" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="160" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="161" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="162" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="163" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="164" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="165" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="166" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="167" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="168" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="169" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="170" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="171" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="172" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="173" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="174" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="175" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="Peaks" type="mixed" tile="176">
   <wangcolor name="Peaks" color="#9a8878" tile="176" probability="1"/>
   <wangtile tileid="177" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="178" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="179" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="180" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="181" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="182" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="183" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="184" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="185" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="186" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="187" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="188" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="189" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="190" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="191" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="192" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="193" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="194" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="195" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="196" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="197" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="198" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="199" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="200" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="201" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="202" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="203" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="204" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="205" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="206" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="207" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="208" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="209" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="210" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="211" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="212" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="213" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="214" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="215" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="216" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="217" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="218" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="219" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="220" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="221" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="222" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="223" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="21" wangid="1,1,1,0,0,0,1,1"/>
  </wangset>
  <wangset name="Houses" type="mixed" tile="224">
   <wangcolor name="Houses" color="#c2573f" tile="224" probability="1"/>
   <wangtile tileid="225" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="226" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="227" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="228" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="229" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="230" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="231" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="232" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="233" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="234" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="235" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="236" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="237" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="238" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="239" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="240" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="241" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="242" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="243" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="244" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="245" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="246" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="247" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="248" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="249" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="250" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="251" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="252" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="253" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="254" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="255" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="256" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="257" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="258" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="259" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="260" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="261" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="262" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="263" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="264" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="265" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="266" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="267" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="268" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="269" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="270" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="271" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="22" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="23" wangid="0,0,1,1,1,1,1,0"/>
  </wangset>
  <wangset name="Manors" type="mixed" tile="272">
   <wangcolor name="Manors" color="#5f759c" tile="272" probability="1"/>
   <wangtile tileid="273" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="274" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="275" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="276" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="277" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="278" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="279" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="280" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="281" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="282" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="283" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="284" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="285" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="286" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="287" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="288" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="289" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="290" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="291" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="292" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="293" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="294" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="295" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="296" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="297" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="298" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="299" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="300" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="301" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="302" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="303" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="304" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="305" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="306" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="307" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="308" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="309" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="310" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="311" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="312" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="313" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="314" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="315" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="316" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="317" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="318" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="319" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="24" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="25" wangid="0,0,1,1,1,1,1,0"/>
  </wangset>
  <wangset name="Wheat" type="mixed" tile="320">
   <wangcolor name="Wheat" color="#f0c85c" tile="320" probability="1"/>
   <wangtile tileid="321" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="322" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="323" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="324" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="325" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="326" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="327" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="328" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="329" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="330" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="331" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="332" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="333" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="334" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="335" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="336" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="337" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="338" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="339" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="340" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="341" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="342" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="343" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="344" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="345" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="346" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="347" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="348" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="349" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="350" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="351" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="352" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="353" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="354" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="355" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="356" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="357" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="358" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="359" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="360" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="361" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="362" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="363" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="364" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="365" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="366" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="367" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="Fence" type="edge" tile="368">
   <wangcolor name="Fence" color="#96643a" tile="368" probability="1"/>
   <wangtile tileid="369" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="370" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="371" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="372" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="373" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="374" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="375" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="376" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="377" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="378" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="379" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="380" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="381" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="382" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="383" wangid="1,0,1,0,1,0,1,0"/>
  </wangset>
 </wangsets>
</tileset>
