# One static library a layer. A layer includes only those listed before it.
subdir('base')
subdir('model')
subdir('formats')
subdir('cli')
