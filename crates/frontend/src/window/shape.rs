//! The window's size, and the picture's place in it.

use sim::settings::Display;

use crate::gfx::{HEIGHT, Rect, WIDTH};

/// The window's size in physical pixels, when it does not fill the screen.
pub fn size(display: Display) -> (i32, i32) {
    let scale = i32::from(display.scale.max(1));
    (WIDTH * scale, HEIGHT * scale)
}

/// What `--windowed` gives in place of a setting that may not fit the screen.
pub fn rescued(display: Display) -> Display {
    Display { scale: display.scale.min(Display::default().scale), full_screen: false }
}

/// The largest whole multiple of the picture that fits, centred. A tiny window shows its middle.
pub fn picture(width: i32, height: i32) -> Rect {
    let scale = (width / WIDTH).min(height / HEIGHT).max(1);
    let (w, h) = (WIDTH * scale, HEIGHT * scale);
    Rect::new((width - w) / 2, (height - h) / 2, w, h)
}

/// The pixel of the frame that a pixel of the window shows, which in the margins is outside it.
pub fn in_the_frame(picture: Rect, x: i32, y: i32) -> (i32, i32) {
    let scale = picture.w / WIDTH;
    ((x - picture.x).div_euclid(scale), (y - picture.y).div_euclid(scale))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_picture_is_a_whole_multiple_in_the_middle() {
        assert_eq!(picture(1920, 1080), Rect::new(0, 0, 1920, 1080));
        assert_eq!(picture(1366, 768), Rect::new(43, 24, 1280, 720));
        assert_eq!(picture(3440, 1439), Rect::new(600, 89, 2240, 1260));
        assert_eq!(picture(100, 0), Rect::new(-110, -90, 320, 180));
    }

    #[test]
    fn the_mouse_finds_its_pixel_past_the_margins() {
        let found =
            [(43, 24), (42, 23), (1322, 743)].map(|(x, y)| in_the_frame(picture(1366, 768), x, y));
        assert_eq!(found, [(0, 0), (-1, -1), (319, 179)]);
    }

    #[test]
    fn a_window_too_large_for_the_screen_is_rescued() {
        assert_eq!(rescued(Display { scale: 8, full_screen: true }), Display::default());
        assert_eq!(size(rescued(Display { scale: 2, full_screen: true })), (640, 360));
    }
}
