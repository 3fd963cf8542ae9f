<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/karst_editor/Karst/ui">
    <file>karst.css</file>
    <file>art-page.ui</file>
    <file>brushes-form.ui</file>
    <file>checks-page.ui</file>
    <file>export-form.ui</file>
    <file>flight-page.ui</file>
    <file>import-form.ui</file>
    <file>level-chooser.ui</file>
    <file>manual.ui</file>
    <file>memory-page.ui</file>
    <file>pane.ui</file>
    <file>preferences.ui</file>
    <file>project-form.ui</file>
    <file>properties-page.ui</file>
    <file>replays.ui</file>
    <file>shortcuts.ui</file>
    <file>start-window.ui</file>
    <file>status-bar.ui</file>
    <file>teletext-page.ui</file>
    <file>toolbar.ui</file>
    <file>watches-page.ui</file>
    <file>window.ui</file>
  </gresource>
  <gresource prefix="/io/github/karst_editor/Karst/icons/scalable/actions">
    <file>karst-eraser-symbolic.svg</file>
    <file>karst-fill-symbolic.svg</file>
    <file>karst-ladder-symbolic.svg</file>
    <file>karst-object-symbolic.svg</file>
    <file>karst-overlay-symbolic.svg</file>
    <file>karst-random-symbolic.svg</file>
    <file>karst-same-symbolic.svg</file>
    <file>karst-select-symbolic.svg</file>
    <file>karst-shape-symbolic.svg</file>
    <file>karst-stamp-symbolic.svg</file>
    <file>karst-terrain-symbolic.svg</file>
    <file>karst-wand-symbolic.svg</file>
  </gresource>
  <gresource prefix="/io/github/karst_editor/Karst/icons/scalable/apps">
    <file>io.github.karst_editor.Karst.svg</file>
  </gresource>
  <gresource prefix="/io/github/karst_editor/Karst/docs">
    <file>architecture.md</file>
    <file>command-line.md</file>
    <file>first-level.md</file>
    <file>flatpak.md</file>
    <file>formats.md</file>
    <file>game.md</file>
    <file>performance.md</file>
    <file>play-testing.md</file>
    <file>profiles.md</file>
    <file>project-file.md</file>
    <file>teletext.md</file>
    <file>tools.md</file>
  </gresource>
</gresources>
