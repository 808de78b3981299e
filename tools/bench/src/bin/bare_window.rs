//! A window of the game's size that draws one texture: what start-up time and memory are compared
//! with.
//!
//! It shows one frame and exits. With any argument it shows a second's worth, says so, and stays
//! until its standard input is closed.

use macroquad::prelude::{
    BLACK, Conf, DrawTextureParams, FilterMode, Texture2D, WHITE, clear_background,
    draw_texture_ex, next_frame, screen_height, screen_width, vec2,
};

const WIDTH: u16 = 320;
const HEIGHT: u16 = 180;

fn main() {
    let stays = std::env::args().len() > 1;
    let conf = Conf { window_width: 1280, window_height: 720, ..Conf::default() };
    macroquad::Window::from_config(conf, async move {
        let pixels = vec![u8::MAX; usize::from(WIDTH) * usize::from(HEIGHT) * 4];
        let texture = Texture2D::from_rgba8(WIDTH, HEIGHT, &pixels);
        texture.set_filter(FilterMode::Nearest);
        for _ in 0..if stays { 60 } else { 1 } {
            let dest_size = Some(vec2(screen_width(), screen_height()));
            let whole_window = DrawTextureParams { dest_size, ..Default::default() };
            clear_background(BLACK);
            draw_texture_ex(&texture, 0.0, 0.0, WHITE, whole_window);
            next_frame().await;
        }
        if stays {
            println!("shown");
            std::io::stdin().lines().for_each(drop);
        }
    });
}
