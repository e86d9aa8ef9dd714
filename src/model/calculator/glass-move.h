#pragma once

typedef enum { GLASS_MOVE_LEFT, GLASS_MOVE_RIGHT, GLASS_MOVE_HOME, GLASS_MOVE_END } GlassMove;
