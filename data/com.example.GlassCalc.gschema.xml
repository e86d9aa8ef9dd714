<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="glass-calc">
  <!-- The values are those of GlassNotation. -->
  <enum id="com.example.GlassCalc.Notation">
    <value nick="automatic" value="0"/>
    <value nick="fixed" value="1"/>
    <value nick="scientific" value="2"/>
    <value nick="engineering" value="3"/>
    <value nick="fraction" value="4"/>
  </enum>

  <!-- The values are those of GlassBackdropKind. -->
  <enum id="com.example.GlassCalc.Scenery">
    <value nick="waves" value="0"/>
    <value nick="orbs" value="1"/>
    <value nick="peaks" value="2"/>
    <value nick="studio" value="3"/>
  </enum>

  <schema id="com.example.GlassCalc" path="/com/example/GlassCalc/">
    <key name="mode" type="s">
      <choices>
        <choice value="basic"/>
        <choice value="scientific"/>
        <choice value="programmer"/>
        <choice value="sheet"/>
      </choices>
      <default>'basic'</default>
      <summary>Which keys are shown, or the sheet</summary>
    </key>
    <key name="sheet" type="s">
      <default>''</default>
      <summary>The name of the sheet that was last open</summary>
    </key>
    <key name="base" type="u">
      <range min="2" max="16"/>
      <default>10</default>
      <summary>The base in which digits are entered and results shown</summary>
      <description>In programmer mode: 2, 8, 10 or 16.</description>
    </key>
    <key name="word-size" type="u">
      <range min="0" max="64"/>
      <default>0</default>
      <summary>Bits in a word</summary>
      <description>In programmer mode: 8, 16, 32 or 64, or 0 for numbers of any size.</description>
    </key>
    <key name="signed" type="b">
      <default>true</default>
      <summary>Whether a word has a sign</summary>
    </key>
    <key name="complex" type="b">
      <default>false</default>
      <summary>Whether all sums are worked in complex numbers</summary>
    </key>
    <key name="angle" type="s">
      <choices>
        <choice value="deg"/>
        <choice value="rad"/>
      </choices>
      <default>'deg'</default>
      <summary>The unit of angles</summary>
    </key>

    <key name="notation" enum="com.example.GlassCalc.Notation">
      <default>'automatic'</default>
      <summary>How results are written</summary>
    </key>
    <key name="digits" type="u">
      <range min="1" max="40"/>
      <default>12</default>
      <summary>Significant digits of a result</summary>
    </key>
    <key name="decimals" type="u">
      <range min="0" max="20"/>
      <default>2</default>
      <summary>Decimals of a result in fixed notation</summary>
    </key>

    <key name="download-rates" type="b">
      <default>false</default>
      <summary>Whether exchange rates are downloaded from the European Central Bank when a conversion needs them</summary>
    </key>
    <key name="rates-failed-at" type="x">
      <range min="0" max="253402300799"/>
      <default>0</default>
      <summary>When a download of exchange rates last failed, in seconds since 1970</summary>
    </key>
    <key name="keep-history" type="b">
      <default>true</default>
      <summary>Whether finished sums are added to the history</summary>
    </key>

    <key name="tone" type="s">
      <default>'auto'</default>
      <summary>The colours of the glass</summary>
      <description>The name of a tone, or “auto” to follow the desktop. An unknown name is ignored.</description>
    </key>
    <key name="scenery" enum="com.example.GlassCalc.Scenery">
      <default>'waves'</default>
      <summary>What is drawn behind the glass, unless there is a picture</summary>
    </key>
    <key name="backdrop" type="s">
      <default>''</default>
      <summary>The picture behind the glass</summary>
      <description>A path or a file URI; empty for the scenery.</description>
    </key>
    <key name="material" type="s">
      <choices>
        <choice value="bubble"/>
        <choice value="solid"/>
      </choices>
      <default>'bubble'</default>
      <summary>What the slab and the keys are made of</summary>
    </key>
    <key name="thickness" type="d">
      <range min="0" max="100"/>
      <default>40</default>
      <summary>Thickness of solid glass, in pixels</summary>
    </key>
    <key name="bevel" type="d">
      <range min="1" max="64"/>
      <default>32</default>
      <summary>Width of the bevel of solid glass, in pixels</summary>
    </key>
    <key name="corner" type="d">
      <range min="0" max="0.8"/>
      <default>0.64</default>
      <summary>Corner radius of solid glass, as a share of a key’s side</summary>
    </key>
    <key name="index" type="d">
      <range min="1" max="2.42"/>
      <default>1.52</default>
      <summary>Refractive index of solid glass</summary>
    </key>
    <key name="dispersion" type="d">
      <range min="0" max="0.15"/>
      <default>0.03</default>
      <summary>How far the indices for red and blue light lie from the refractive index</summary>
    </key>
    <key name="frost" type="d">
      <range min="0" max="1"/>
      <default>0</default>
      <summary>Roughness of solid glass</summary>
    </key>

    <key name="window-size" type="(ii)">
      <default>(420, 720)</default>
      <summary>The window’s width and height</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
  </schema>
</schemalist>
