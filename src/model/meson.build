subdir('history')
subdir('state')
subdir('calculator')
