<!DOCTYPE node PUBLIC "-//freedesktop//DTD D-BUS Object Introspection 1.0//EN"
  "http://www.freedesktop.org/standards/dbus/1.0/introspect.dtd">
<node>
  <interface name="com.example.GlassCalc">
    <!-- What the calculator shows, once all input so far has been worked out. -->
    <method name="GetState">
      <arg name="json" type="s" direction="out"/>
    </method>
    <!-- The rows of the history, newest first, once they are saved. -->
    <method name="GetHistory">
      <arg name="json" type="s" direction="out"/>
    </method>
    <!-- Works out a text as if it were pasted, and changes nothing. -->
    <method name="Evaluate">
      <arg name="text" type="s" direction="in"/>
      <arg name="json" type="s" direction="out"/>
    </method>
  </interface>
</node>
