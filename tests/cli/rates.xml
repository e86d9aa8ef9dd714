<?xml version="1.0" encoding="UTF-8"?>
<!-- Rates for the tests, in the form of the European Central Bank's daily file. -->
<gesmes:Envelope xmlns:gesmes="http://www.gesmes.org/xml/2002-08-01">
  <Cube>
    <Cube time="2026-07-06">
      <Cube currency="USD" rate="1.1415"/>
      <Cube currency="JPY" rate="185.31"/>
      <Cube currency="GBP" rate="0.85538"/>
      <Cube currency="SEK" rate="11.0"/>
      <Cube currency="NOK" rate="12.5"/>
      <Cube currency="TRY" rate="50"/>
      <Cube currency="CAD" rate="1.6"/>
      <Cube currency="QQQ" rate="2"/>
    </Cube>
  </Cube>
</gesmes:Envelope>
