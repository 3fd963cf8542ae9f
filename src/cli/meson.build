karst_cli = executable('karst-cli',
  'command.c',
  'main.c',
  'new.c',
  dependencies: [formats_dep],
  install: true,
)
