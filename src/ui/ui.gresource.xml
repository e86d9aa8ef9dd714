<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/com/example/GlassCalc">
    <file alias="glass-catalogue-window.ui">dialogs/glass-catalogue-window.ui</file>
    <file alias="glass-details-window.ui">dialogs/glass-details-window.ui</file>
    <file alias="glass-display.ui">calculator/glass-display.ui</file>
    <file alias="glass-history-panel.ui">history/glass-history-panel.ui</file>
    <file alias="glass-preferences.ui">dialogs/glass-preferences.ui</file>
    <file alias="glass-sheet-page.ui">sheet/glass-sheet-page.ui</file>
    <file alias="glass-top-bar.ui">calculator/glass-top-bar.ui</file>
    <file>glass-window.ui</file>
    <file>style.css</file>
    <file alias="display.css">calculator/display.css</file>
    <file alias="keys.css">calculator/keys.css</file>
    <file alias="graph.css">graph/graph.css</file>
    <file alias="sheet.css">sheet/sheet.css</file>
    <file>window.css</file>
    <file alias="history.css">history/history.css</file>
    <file alias="dialogs.css">dialogs/dialogs.css</file>
  </gresource>
</gresources>
