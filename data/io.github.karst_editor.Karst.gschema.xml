<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="karst">
  <schema id="io.github.karst_editor.Karst" path="/io/github/karst_editor/Karst/">
    <key name="window-size" type="(ii)">
      <default>(1280, 800)</default>
      <summary>Window size</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
    <key name="canvas-height" type="i">
      <default>0</default>
      <summary>The canvas’s height, or 0 to fit the window</summary>
    </key>
    <key name="recent-projects" type="as">
      <default>[]</default>
      <summary>Paths of recent projects, the latest first</summary>
    </key>
    <key name="style" type="s">
      <choices>
        <choice value="system"/>
        <choice value="light"/>
        <choice value="dark"/>
      </choices>
      <default>'system'</default>
      <summary>Light or dark style</summary>
    </key>
    <key name="grid" type="b">
      <default>true</default>
      <summary>Whether the canvas shows its grid</summary>
    </key>
    <key name="rom" type="s">
      <default>''</default>
      <summary>Path of the 48K ROM for engines that need one; empty for OpenSE</summary>
    </key>
    <key name="muted" type="b">
      <default>false</default>
      <summary>Whether the play-test is silent</summary>
    </key>
  </schema>
</schemalist>
