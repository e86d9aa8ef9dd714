#include "glass-keypad.h"

#include <math.h>

#define ROWS 5
#define MAIN_COLUMNS 4
#define FUNCTION_COLUMNS 6
#define PAGED_COLUMNS 2
#define ZERO_KEY 16 /* two cells wide */

/* Sizes of keys, in pixels. The display gives way until keys are EASY_KEY high. */
#define LEAST_KEY 36.0f
#define EASY_KEY 40.0f
#define LARGEST_KEY 100.0f
#define EASY_SLIM_KEY 32.0f

/* Shares of the room's height that the keys take if they can choose. */
#define KEYS_SHARE 0.69f
#define TALL_KEYS_SHARE 0.76f

/* Relative to a digit's key. */
#define SLIM_HEIGHT 0.62f
#define FUNCTION_HEIGHT 0.8f
#define FUNCTION_WIDTH 0.75f

/* Basic mode shows the functions too in a room this much wider than high, as on a phone's side. */
#define LANDSCAPE 2.0f

static float
get_gap (const GlassKeypadRoom *room)
{
  return roundf (CLAMP (MIN (room->bounds.size.height / 62, room->bounds.size.width / 34), 5, 14));
}

/* The size of each of @count cells that share @length. */
static float
divide (float length, float count, float gap)
{
  return (length - (ceilf (count) - 1) * gap) / count;
}

static float
get_most_height (const GlassKeypadRoom *room)
{
  return room->bounds.size.height - room->least_display;
}

/* The height of a digit's key in a keypad of @rows. It starts from the same height for any number
 * of rows, so that choosing a mode does not move the digits. */
static float
choose_height (const GlassKeypadRoom *room, float rows, int columns)
{
  float gap = get_gap (room);
  float wanted = divide (KEYS_SHARE * room->bounds.size.height, ROWS + SLIM_HEIGHT, gap);
  float most = MIN (divide (get_most_height (room), rows, gap),
                    divide (room->bounds.size.width, columns, gap));

  return floorf (MIN (CLAMP (wanted, EASY_KEY, LARGEST_KEY), most));
}

static float
get_tall_gap (const GlassKeypadRoom *room)
{
  return MAX (roundf (0.6f * get_gap (room)), 5);
}

/* The heights of a digit's key and a function's in the tall layout, added together. */
static float
choose_tall_heights (const GlassKeypadRoom *room)
{
  float gap = get_tall_gap (room);
  float wanted = 2 * divide (TALL_KEYS_SHARE * room->bounds.size.height, 2 * ROWS, gap);
  float most = 2 * MIN (divide (get_most_height (room), 2 * ROWS, gap),
                        divide (room->bounds.size.width, FUNCTION_COLUMNS, gap));

  return floorf (MIN (CLAMP (wanted, 2 * LEAST_KEY, 2 * LARGEST_KEY), most));
}

static GlassLayoutKind
choose_kind (const GlassKeypadRoom *room, GlassMode mode)
{
  const graphene_size_t *size = &room->bounds.size;
  int columns = MAIN_COLUMNS + FUNCTION_COLUMNS;
  float wide = choose_height (room, ROWS, columns), tall = choose_tall_heights (room) / 2;
  gboolean fits_wide = divide (size->width, columns, get_gap (room)) >= EASY_KEY;

  if (mode == GLASS_MODE_BASIC)
    return wide == EASY_KEY && size->width >= LANDSCAPE * size->height ? GLASS_LAYOUT_WIDE
                                                                       : GLASS_LAYOUT_BASIC;
  if (tall >= LEAST_KEY && (!fits_wide || tall >= 1.1f * wide))
    return GLASS_LAYOUT_TALL;
  return fits_wide ? GLASS_LAYOUT_WIDE : GLASS_LAYOUT_COMPACT;
}

/* Equal cells, in rows from the top. */
typedef struct {
  graphene_point_t origin;
  graphene_size_t cell;
  int columns;
  float gap;
} Grid;

static GlassKeyPlace
place_key (const Grid *grid, int cell, int span)
{
  int column = cell % grid->columns, row = cell / grid->columns;
  float pitch = grid->cell.width + grid->gap;

  return (GlassKeyPlace){
    .bounds = { { roundf (grid->origin.x + column * pitch),
                  grid->origin.y + row * (grid->cell.height + grid->gap) },
                { floorf (span * pitch - grid->gap + 0.01f), grid->cell.height } },
    .presence = 1,
  };
}

static int
get_main_cell (int index)
{
  return index > ZERO_KEY ? index + 1 : index;
}

static Grid
place_main_block (GlassKeypad *self, const GlassKeypadRoom *room, float width, float gap)
{
  const graphene_rect_t *bounds = &room->bounds;
  Grid grid = {
    .origin = { bounds->origin.x,
                bounds->origin.y + bounds->size.height - ROWS * (self->key + gap) + gap },
    .cell = { width, self->key },
    .columns = MAIN_COLUMNS,
    .gap = gap,
  };

  for (int i = 0; i < GLASS_MAIN_KEYS; i++)
    self->keys[i] = place_key (&grid, get_main_cell (i), i == ZERO_KEY ? 2 : 1);
  self->top = grid.origin.y;
  return grid;
}

static void
place_block (GlassKeypad *self, const Grid *grid, int first, int count)
{
  for (int i = 0; i < count; i++)
    self->keys[first + i] = place_key (grid, i, 1);
  self->top = grid->origin.y;
}

static void
place_basic (GlassKeypad *self, const GlassKeypadRoom *room)
{
  float gap = get_gap (room);

  self->key = choose_height (room, ROWS + FUNCTION_HEIGHT, MAIN_COLUMNS);

  Grid grid =
    place_main_block (self, room, divide (room->bounds.size.width, MAIN_COLUMNS, gap), gap);

  grid.cell.height =
    floorf (CLAMP (EASY_SLIM_KEY, SLIM_HEIGHT * self->key, FUNCTION_HEIGHT * self->key));
  grid.origin.y -= grid.cell.height + gap;
  place_block (self, &grid, GLASS_MAIN_KEYS, GLASS_SLIM_KEYS);
}

static void
place_tall (GlassKeypad *self, const GlassKeypadRoom *room)
{
  float gap = get_tall_gap (room), width = room->bounds.size.width;
  float heights = choose_tall_heights (room);
  float height = floorf (MAX (heights * FUNCTION_HEIGHT / (1 + FUNCTION_HEIGHT), LEAST_KEY));

  self->key = heights - height;

  Grid grid = place_main_block (self, room, divide (width, MAIN_COLUMNS, gap), gap);

  grid.columns = FUNCTION_COLUMNS;
  grid.cell = GRAPHENE_SIZE_INIT (divide (width, FUNCTION_COLUMNS, gap), height);
  grid.origin.y -= ROWS * (height + gap);
  place_block (self, &grid, GLASS_FIRST_FUNCTION_KEY, GLASS_FUNCTION_KEYS);
}

/* The functions go to the right because that is the way in which a window grows. They are narrower
 * than the digits, but no key is narrower than it is high. */
static Grid
place_beside (GlassKeypad *self, const GlassKeypadRoom *room, int columns, int count)
{
  float gap = get_gap (room);
  float widths = room->bounds.size.width - (MAIN_COLUMNS + columns - 1) * gap;

  self->key = choose_height (room, ROWS, MAIN_COLUMNS + columns);

  float least = MAX (self->key, MIN (EASY_KEY, widths / (MAIN_COLUMNS + columns)));
  float width = MAX (widths / (MAIN_COLUMNS / FUNCTION_WIDTH + columns), least);
  Grid grid = place_main_block (self, room, (widths - columns * width) / MAIN_COLUMNS, gap);

  grid.origin.x += MAIN_COLUMNS * (grid.cell.width + gap);
  grid.cell.width = width;
  grid.columns = columns;
  place_block (self, &grid, GLASS_FIRST_FUNCTION_KEY, count);
  return grid;
}

void
glass_keypad_init (GlassKeypad *self, const GlassKeypadRoom *room, GlassMode mode)
{
  *self = (GlassKeypad){ choose_kind (room, mode) };
  if (self->kind == GLASS_LAYOUT_BASIC) {
    place_basic (self, room);
  } else if (self->kind == GLASS_LAYOUT_TALL) {
    place_tall (self, room);
  } else if (self->kind == GLASS_LAYOUT_WIDE) {
    place_beside (self, room, FUNCTION_COLUMNS, GLASS_FUNCTION_KEYS);
  } else {
    Grid grid = place_beside (self, room, PAGED_COLUMNS, GLASS_PAGED_KEYS);

    self->keys[GLASS_PAGER_KEY] = place_key (&grid, GLASS_PAGED_KEYS, 1);
  }
}

float
glass_keypad_get_extended_width (const GlassKeypadRoom *room)
{
  float gap = get_gap (room);
  float width = MAX (FUNCTION_WIDTH * divide (room->bounds.size.width, MAIN_COLUMNS, gap),
                     MAX (choose_height (room, ROWS, MAIN_COLUMNS), EASY_KEY));

  return ceilf (room->bounds.size.width + FUNCTION_COLUMNS * (width + gap));
}

GlassLensStyle
glass_keypad_get_key_style (int index)
{
  if (index == 0)
    return GLASS_LENS_CLEARING;
  if (index == GLASS_MAIN_KEYS - 1)
    return GLASS_LENS_EQUALS;
  if (index < GLASS_MAIN_KEYS && get_main_cell (index) % MAIN_COLUMNS == MAIN_COLUMNS - 1)
    return GLASS_LENS_OPERATOR;
  return index >= MAIN_COLUMNS && index < GLASS_MAIN_KEYS ? GLASS_LENS_DIGIT : GLASS_LENS_FUNCTION;
}
