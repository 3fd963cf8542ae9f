<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/karst_editor/Karst/bbc">
    <file>scroller.bin</file>
  </gresource>
</gresources>
