<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/karst">
    <file compressed="true">example.karst</file>
    <file compressed="true">starter.karst</file>
  </gresource>
</gresources>
