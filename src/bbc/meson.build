scroller_object = custom_target(
  input: 'scroller.s',
  output: 'scroller.o',
  command: [find_program('ca65'), '-o', '@OUTPUT@', '@INPUT@'],
)

scroller = custom_target(
  input: scroller_object,
  output: 'scroller.bin',
  command: [find_program('ld65'), '-t', 'none', '-o', '@OUTPUT@', '@INPUT@'],
)

scroller_resources = gnome.compile_resources('scroller-resources', 'scroller.gresource.xml',
  c_name: 'karst_scroller',
  dependencies: scroller,
)
