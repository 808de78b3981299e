//! An empty window of the game's size: what start-up time and memory are compared with.
//!
//! It shows one frame and exits. With any argument it shows a second's worth, says so, and stays
//! until its standard input is closed.

use macroquad::prelude::{BLACK, Conf, clear_background, next_frame};

fn main() {
    let stays = std::env::args().len() > 1;
    let conf = Conf { window_width: 1280, window_height: 720, ..Conf::default() };
    macroquad::Window::from_config(conf, async move {
        for _ in 0..if stays { 60 } else { 1 } {
            clear_background(BLACK);
            next_frame().await;
        }
        if stays {
            println!("shown");
            std::io::stdin().lines().for_each(drop);
        }
    });
}
