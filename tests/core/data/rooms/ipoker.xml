<?xml version="1.0" encoding="utf-8"?>
<session sessioncode="1">
<general>
<client_version>24.1.1.9</client_version>
<mode>real</mode>
<gametype>Holdem NL €0,05/€0,10</gametype>
<tablecurrency>EUR</tablecurrency>
<nickname>Hero</nickname>
</general>
<game gamecode="101">
<general>
<startdate>2025-03-14 20:15:30</startdate>
<players>
<player seat="1" name="Ann" chips="€10" dealer="1" win="€0" bet="€1,90"/>
<player seat="3" name="Bea" chips="€10" dealer="0" win="€0" bet="€0,05"/>
<player seat="5" name="Hero" chips="€12,50" dealer="0" win="€3,80" bet="€4,40"/>
<player seat="6" name="Cy" chips="€8" dealer="0" win="€0" bet="€0,15"/>
</players>
</general>
<round no="0">
<action no="1" player="Bea" type="1" sum="€0,05"/>
<action no="2" player="Hero" type="2" sum="€0,10"/>
<action no="3" player="Cy" type="2" sum="€0,15"/>
</round>
<round no="1">
<cards type="Pocket" player="Ann">X X</cards>
<cards type="Pocket" player="Hero">SK SQ</cards>
<action no="4" player="Cy" type="4" sum="€0"/>
<action no="5" player="Ann" type="23" sum="€0,40"/>
<action no="6" player="Bea" type="0" sum="€0"/>
<action no="7" player="Hero" type="3" sum="€0,30"/>
<action no="8" player="Cy" type="0" sum="€0"/>
</round>
<round no="2">
<cards type="Flop">HK D7 C2</cards>
<action no="9" player="Hero" type="5" sum="€0,50"/>
<action no="10" player="Ann" type="23" sum="€1,50"/>
<action no="11" player="Hero" type="23" sum="€4"/>
<action no="12" player="Ann" type="0" sum="€0"/>
</round>
</game>
</session>
<?xml version="1.0" encoding="utf-8"?>
<session sessioncode="2">
<general>
<client_version>24.1.1.9</client_version>
<mode>real</mode>
<gametype>Holdem NL</gametype>
<tournamentcode>77</tournamentcode>
<tournamentname>Evening</tournamentname>
<totalbuyin>€5</totalbuyin>
<nickname>Hero</nickname>
</general>
<game gamecode="102">
<general>
<startdate>2025-03-14 21:00:05</startdate>
<players>
<player seat="1" name="Ann" chips="1 500" dealer="1" win="0" bet="1 500"/>
<player seat="3" name="Bea" chips="410" dealer="0" win="1 230" bet="410"/>
<player seat="5" name="Hero" chips="3 000" dealer="0" win="2 180" bet="1 500"/>
</players>
</general>
<round no="0">
<action no="1" player="Ann" type="15" sum="10"/>
<action no="2" player="Bea" type="15" sum="10"/>
<action no="3" player="Hero" type="15" sum="10"/>
<action no="4" player="Bea" type="1" sum="50"/>
<action no="5" player="Hero" type="2" sum="100"/>
</round>
<round no="1">
<cards type="Pocket" player="Ann">CJ DJ</cards>
<cards type="Pocket" player="Bea">SA DA</cards>
<cards type="Pocket" player="Hero">SK SQ</cards>
<action no="6" player="Ann" type="23" sum="1 490"/>
<action no="7" player="Bea" type="7" sum="350"/>
<action no="8" player="Hero" type="3" sum="1 390"/>
</round>
<round no="2">
<cards type="Flop">HK D7 C2</cards>
</round>
<round no="3">
<cards type="Turn">S9</cards>
</round>
<round no="4">
<cards type="River">H3</cards>
</round>
</game>
</session>
