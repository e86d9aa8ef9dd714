#pragma once

#include <glib.h>

/* The files of the sheets: NAME.txt in one folder, which other instances may be writing too. Any
 * thread may call these. Errors in G_FILE_ERROR have only the system's reason as their message. */

/* Makes what the user typed into a name that a file can have. Returns NULL if nothing is left. */
char *glass_sheet_name_make (const char *text);

/* The names, the most recently changed first. */
GStrv glass_sheet_file_list (const char *folder);

/* A file that does not exist reads as empty. */
GString *glass_sheet_file_read (const char *folder, const char *name, GError **error);

/* @name if no sheet has it, or else the first that is free of "@name 2", "@name 3" and so on. */
char *glass_sheet_file_find_free_name (const char *folder, const char *name);

/* Saves @text as @name, and returns that name. If the file no longer has @expected, someone else
 * has changed it: then it is left alone, and the name returned is a new one. */
char *glass_sheet_file_write (const char *folder, const char *name, const GString *expected,
                              const GString *text, GError **error);

/* Fails with G_FILE_ERROR_EXIST if a sheet has @new_name. A sheet need not have a file yet. */
gboolean glass_sheet_file_rename (const char *folder, const char *name, const char *new_name,
                                  GError **error);

/* Leaves the file alone if it no longer has @expected. */
gboolean glass_sheet_file_delete (const char *folder, const char *name, const GString *expected,
                                  GError **error);
