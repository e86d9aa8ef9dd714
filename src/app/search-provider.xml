<node>
  <!-- What GNOME Shell asks of a search provider. -->
  <interface name="org.gnome.Shell.SearchProvider2">
    <method name="GetInitialResultSet">
      <arg name="terms" type="as" direction="in"/>
      <arg name="ids" type="as" direction="out"/>
    </method>
    <method name="GetSubsearchResultSet">
      <arg name="earlier_ids" type="as" direction="in"/>
      <arg name="terms" type="as" direction="in"/>
      <arg name="ids" type="as" direction="out"/>
    </method>
    <method name="GetResultMetas">
      <arg name="ids" type="as" direction="in"/>
      <arg name="metas" type="aa{sv}" direction="out"/>
    </method>
    <method name="ActivateResult">
      <arg name="id" type="s" direction="in"/>
      <arg name="terms" type="as" direction="in"/>
      <arg name="timestamp" type="u" direction="in"/>
    </method>
    <method name="LaunchSearch">
      <arg name="terms" type="as" direction="in"/>
      <arg name="timestamp" type="u" direction="in"/>
    </method>
  </interface>
</node>
