<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/karst_editor/Karst/profiles">
    <file alias="stryker">profiles/stryker.json</file>
  </gresource>
</gresources>
