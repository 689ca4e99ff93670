// Types with one simple name were merged.
// Right answer: land.Tile, sea.Tile, land.Tile.Edge, sea.Tile.Edge and app.Survey are five types.
// Survey -> land.Tile (home, 1), Survey -> sea.Tile (water, 1), Survey -> land.Tile.Edge (rim, 1); sea.Tile extends land.Tile.
package app;

import land.Tile;

class Survey {
    Tile home;
    sea.Tile water;
    Tile.Edge rim;
}
