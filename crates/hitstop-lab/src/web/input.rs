//! The page's events, as egui's. `web/src/protocol.ts` has the other side.

use eframe::egui::{
    Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, PointerButton, RawInput, Rect, TouchPhase,
    ViewportId, pos2, vec2,
};
use serde::Deserialize;

/// What has happened since the last frame. Lengths are in CSS pixels.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Input {
    /// Of the canvas, in the screen's pixels.
    pub(super) size: [u32; 2],
    pixel_ratio: f32,
    seconds: f64,
    events: Vec<PageEvent>,
}

#[derive(Debug, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
enum PageEvent {
    Modifiers { alt: bool, ctrl: bool, shift: bool, meta: bool },
    Move { x: f32, y: f32 },
    Button { x: f32, y: f32, button: usize, pressed: bool },
    Leave,
    Wheel { x: f32, y: f32, mode: usize },
    Key { key: String, pressed: bool },
    Text { text: String },
    Paste { text: String },
    Copy,
    Cut,
    Blur,
}

impl Input {
    /// `held` is what the modifier keys were, and is kept up to date.
    pub(super) fn into_raw(self, held: &mut Modifiers, max_texture_side: usize) -> RawInput {
        let size = vec2(self.size[0] as f32, self.size[1] as f32) / self.pixel_ratio;
        let mut raw = RawInput {
            screen_rect: Some(Rect::from_min_size(pos2(0., 0.), size)),
            max_texture_side: Some(max_texture_side),
            time: Some(self.seconds),
            events: self.events.into_iter().filter_map(|event| event.into_egui(held)).collect(),
            ..RawInput::default()
        };
        raw.viewports.entry(ViewportId::ROOT).or_default().native_pixels_per_point = Some(self.pixel_ratio);
        raw
    }
}

impl PageEvent {
    fn into_egui(self, held: &mut Modifiers) -> Option<Event> {
        let modifiers = *held;
        Some(match self {
            Self::Modifiers { alt, ctrl, shift, meta } => {
                *held = Modifiers { alt, ctrl, shift, mac_cmd: meta, command: ctrl || meta };
                Event::ModifiersChanged(*held)
            }
            Self::Move { x, y } => Event::PointerMoved(pos2(x, y)),
            Self::Button { x, y, button, pressed } => {
                let button =
                    *[PointerButton::Primary, PointerButton::Middle, PointerButton::Secondary].get(button)?;
                Event::PointerButton { pos: pos2(x, y), button, pressed, modifiers }
            }
            Self::Leave => Event::PointerGone,
            Self::Wheel { x, y, mode } => Event::MouseWheel {
                unit: *[MouseWheelUnit::Point, MouseWheelUnit::Line, MouseWheelUnit::Page].get(mode)?,
                delta: -vec2(x, y),
                phase: TouchPhase::Move,
                source: MouseWheelSource::Unknown,
                modifiers,
            },
            Self::Key { key, pressed } => Event::Key {
                key: Key::from_name(&key)?,
                physical_key: None,
                pressed,
                repeat: false,
                modifiers,
            },
            Self::Text { text } => Event::Text(text),
            Self::Paste { text } => Event::Paste(text.replace("\r\n", "\n")),
            Self::Copy => Event::Copy,
            Self::Cut => Event::Cut,
            Self::Blur => Event::WindowFocused(false),
        })
    }
}
