# One static library a layer. A layer includes only those listed before it.
subdir('base')
subdir('machine')
subdir('model')
subdir('render')
subdir('formats')
subdir('cli')
subdir('app')
