<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <!-- Templates, and style sheets, of which the application loads every one in css/. -->
  <gresource prefix="/io/github/karst_editor/Karst/ui">
    <!-- The window -->
    <file>css/window.css</file>
    <file>window.ui</file>

    <!-- Canvas and tools -->

    <!-- Panels -->

    <!-- Play-test -->
  </gresource>
  <!-- Symbolic icons, which are then known by their names. -->
  <gresource prefix="/io/github/karst_editor/Karst/icons/scalable/actions">
    <!-- Canvas and tools -->

    <!-- Panels -->

    <!-- Play-test -->
  </gresource>
</gresources>
