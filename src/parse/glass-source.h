#pragma once

/* Where a text came from. A few rules of the scanner depend on that. */
typedef enum {
  GLASS_SOURCE_PASTED,    /* the whole of a paste */
  GLASS_SOURCE_FORMULA,   /* a paste after "=", which is a sum even if it looks like a date */
  GLASS_SOURCE_CELL,      /* one cell of a spreadsheet */
  GLASS_SOURCE_TYPED,     /* may hold earlier results, and may end on a lone decimal mark */
  GLASS_SOURCE_VERSION_1, /* typed, and then stored in version 1 of the files: see glass-upgrade.h
                           */
} GlassSource;
