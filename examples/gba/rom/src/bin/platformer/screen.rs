//! Draws a game: the room as a background, and all else as sprites.

use agb::display::object::{DynamicSprite16, Object, PaletteVramSingle, Size, SpriteVram};
use agb::display::tiled::{DynamicTile16, RegularBackground, RegularBackgroundSize, TileEffect, TileFormat};
use agb::display::{Graphics, GraphicsFrame, Priority};
use game::hitstop::{Facing, Tile};
use game::{Game, Kind};

use crate::art::{self, Picture};

/// The side of a sprite, and of one of the hardware's tiles, in pixels.
const SPRITE: i32 = 16;
const CELL: i32 = 8;
/// How far in front of the hero the middle of the sword's sprite is.
const SWORD_REACH: i32 = 12;

pub struct Screen {
    room: RegularBackground,
    hero: SpriteVram,
    sword: SpriteVram,
    crawler: SpriteVram,
    bat: SpriteVram,
    shot: SpriteVram,
    heart: SpriteVram,
}

impl Screen {
    pub fn new(graphics: &mut Graphics) -> Self {
        graphics.set_background_palettes(core::slice::from_ref(&art::PALETTE));
        let palette = PaletteVramSingle::new(&art::PALETTE);
        let pictures = [art::HERO, art::SWORD, art::CRAWLER, art::BAT, art::SHOT, art::HEART];
        let [hero, sword, crawler, bat, shot, heart] = pictures.map(|picture| sprite(picture, &palette));
        Self { room: room(), hero, sword, crawler, bat, shot, heart }
    }

    pub fn show(&self, game: &Game, frame: &mut GraphicsFrame) {
        self.room.show(frame);
        for figure in game.figures() {
            let flipped = figure.facing == Facing::Left;
            let (sprite, ahead) = match figure.kind {
                Kind::Hero => (&self.hero, 0),
                Kind::Sword => (&self.sword, if flipped { -SWORD_REACH } else { SWORD_REACH }),
                Kind::Crawler => (&self.crawler, 0),
                Kind::Bat => (&self.bat, 0),
                Kind::Shot => (&self.shot, 0),
            };
            let [x, y] = figure.position.map(|length| length as i32);
            let corner = (x + ahead - SPRITE / 2, y - SPRITE);
            Object::new(sprite.clone()).set_pos(corner).set_hflip(flipped).show(frame);
        }
        for heart in 0..game.world().health(game.hero()).unwrap_or_default() as i32 {
            Object::new(self.heart.clone()).set_pos((14 + 9 * heart, 10)).show(frame);
        }
    }
}

/// The picture stands on the middle of the sprite's lower edge.
fn sprite(picture: Picture, palette: &PaletteVramSingle) -> SpriteVram {
    let mut sprite = DynamicSprite16::new(Size::S16x16);
    let (left, top) = ((SPRITE as usize - picture[0].len()) / 2, SPRITE as usize - picture.len());
    art::pixels(picture).for_each(|(x, y, colour)| sprite.set_pixel(left + x, top + y, colour));
    sprite.to_vram(palette.clone())
}

fn room() -> RegularBackground {
    let [brick, plank] = [art::BRICK, art::PLANK].map(|picture| {
        let mut cell = DynamicTile16::new().fill_with(0);
        art::pixels(picture).for_each(|(x, y, colour)| cell.set_pixel(x, y, colour));
        cell
    });
    let mut room =
        RegularBackground::new(Priority::P1, RegularBackgroundSize::Background32x32, TileFormat::FourBpp);
    let across = game::TILE as i32 / CELL;
    for (column, row, tile) in game::tiles() {
        let (cell, down) = match tile {
            Tile::Solid => (&brick, across),
            Tile::OneWay => (&plank, 1),
            _ => continue,
        };
        for (x, y) in (0..across).flat_map(|x| (0..down).map(move |y| (x, y))) {
            let at = (column as i32 * across + x, row as i32 * across + y);
            room.set_tile_dynamic16(at, cell, TileEffect::default());
        }
    }
    room
}
