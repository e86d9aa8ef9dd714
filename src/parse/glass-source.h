#pragma once

/* Where a text came from. A few rules of the scanner depend on that. */
typedef enum {
  GLASS_SOURCE_PASTED,    /* the whole of a paste */
  GLASS_SOURCE_FORMULA,   /* a paste that begins with "="; never a date */
  GLASS_SOURCE_CELL,      /* one cell of a spreadsheet */
  GLASS_SOURCE_TYPED,     /* may contain held values, and end with a decimal mark */
  GLASS_SOURCE_VERSION_1, /* typed text from a version 1 file; see glass-upgrade.h */
} GlassSource;
