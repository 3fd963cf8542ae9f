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
  <!-- A share is of a divider's room, and is 0 until that is dragged. -->
  <schema id="io.github.karst_editor.Karst.arrangement" path="/io/github/karst_editor/Karst/arrangement/">
    <key name="canvas-share" type="d">
      <range min="0" max="1"/>
      <default>0</default>
      <summary>The canvas’s share of the height</summary>
    </key>
    <key name="palette-share" type="d">
      <range min="0" max="1"/>
      <default>0</default>
      <summary>The palette’s share of the width</summary>
    </key>
    <key name="play-share" type="d">
      <range min="0" max="1"/>
      <default>0</default>
      <summary>The play pane’s share beside the inspectors</summary>
    </key>
    <key name="banks-share" type="d">
      <range min="0" max="1"/>
      <default>0</default>
      <summary>The banks’ share of the width</summary>
    </key>
    <key name="easel-share" type="d">
      <range min="0" max="1"/>
      <default>0</default>
      <summary>The pixel editor’s share beside the previews</summary>
    </key>
    <key name="preview-share" type="d">
      <range min="0" max="1"/>
      <default>0</default>
      <summary>The running preview’s share above the level</summary>
    </key>
    <key name="pages-share" type="d">
      <range min="0" max="1"/>
      <default>0</default>
      <summary>The share of the Game view that its pages have</summary>
    </key>
    <key name="budget" type="b">
      <default>true</default>
      <summary>Whether the Game view shows the memory</summary>
    </key>
    <key name="overview" type="b">
      <default>true</default>
      <summary>Whether the overview is shown</summary>
    </key>
    <key name="palette" type="b">
      <default>true</default>
      <summary>Whether the palette is shown</summary>
    </key>
    <key name="play" type="b">
      <default>true</default>
      <summary>Whether the play pane is shown</summary>
    </key>
    <key name="inspectors" type="b">
      <default>true</default>
      <summary>Whether the inspectors are shown</summary>
    </key>
    <key name="banks" type="b">
      <default>true</default>
      <summary>Whether the banks are shown</summary>
    </key>
    <key name="previews" type="b">
      <default>true</default>
      <summary>Whether the previews are shown</summary>
    </key>
    <key name="status-bar" type="b">
      <default>true</default>
      <summary>Whether the status bar is shown</summary>
    </key>
    <key name="inspector" type="s">
      <default>'flight'</default>
      <summary>The inspector in front</summary>
    </key>
  </schema>
</schemalist>
