<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/com/example/GlassCalc">
    <file>glass-catalogue-window.ui</file>
    <file>glass-details-window.ui</file>
    <file>glass-display.ui</file>
    <file>glass-history-panel.ui</file>
    <file>glass-preferences.ui</file>
    <file>glass-window.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
