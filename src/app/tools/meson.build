# The map tools, in the toolbar's order. Each is kit/NAME.c, which defines karst_tool_NAME.
tools = [
  'stamp',
  'fill',
  'shape',
  'eraser',
  'terrain',
  'select',
  'wand',
  'same',
  'ladder',
  'overlay',
  'object',
]

each_tool = ''
foreach name : tools
  app_sources += files('kit' / name + '.c')
  each_tool += ' X (@0@)'.format(name)
endforeach
configure_file(output: 'tool-list.h', configuration: {'KARST_EACH_TOOL(X)': each_tool})

app_sources += files(
  'actions.c',
  'clipboard.c',
  'focus.c',
  'guards.c',
  'hand.c',
  'keys.c',
  'option-control.c',
  'options.c',
  'painting.c',
  'placing.c',
  'selecting.c',
  'tool.c',
  'toolbar.c',
)
