<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <!-- GtkApplication adds this folder to the icon theme, so the icon needs no install. -->
  <gresource prefix="/com/example/GlassCalc/icons/scalable/apps">
    <file>com.example.GlassCalc.svg</file>
  </gresource>
</gresources>
