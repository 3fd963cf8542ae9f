<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-karst">
    <comment>Karst project</comment>
    <comment xml:lang="es">Proyecto de Karst</comment>
    <sub-class-of type="application/json"/>
    <generic-icon name="io.github.karst_editor.Karst"/>
    <glob pattern="*.karst"/>
  </mime-type>
</mime-info>
