# The command line links this, so it does without GIO.
sheet_deps = [session_dep]
sheet_dep = declare_dependency(
  link_with: static_library(
    'sheet',
    'glass-cell.c',
    'glass-conventions.c',
    'glass-line-comment.c',
    'glass-line-doubts.c',
    'glass-line-figures.c',
    'glass-line-item.c',
    'glass-line-label.c',
    'glass-line-layout.c',
    'glass-line-lead.c',
    'glass-line-shorthand.c',
    'glass-line-words.c',
    'glass-scope.c',
    'glass-sheet-line.c',
    'glass-sheet-listing.c',
    'glass-sheet-text.c',
    'glass-sheet.c',
    'glass-total-terms.c',
    'glass-totals.c',
    dependencies: sheet_deps,
  ),
  include_directories: '.',
  dependencies: sheet_deps,
)
