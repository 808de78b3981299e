//! The window under Windows.

use anyhow::Context;
use winsafe::co::{MONITOR, SWP, WS, WS_EX};
use winsafe::{HWND, HwndPlace, POINT, SIZE, WINDOWPLACEMENT};

use super::Desktop;

pub struct Window {
    handle: HWND,
    /// What to return to from full screen.
    framed: Option<(WS, WINDOWPLACEMENT)>,
}

impl Window {
    /// The one visible window of this thread.
    pub fn find() -> anyhow::Result<Self> {
        let mut visible = None;
        winsafe::EnumThreadWindows(winsafe::GetCurrentThreadId(), |handle: HWND| {
            if handle.IsWindowVisible() {
                visible = Some(handle);
            }
            true
        })?;
        let handle = visible.context("no window")?;
        // macroquad reads whatever is dropped on the window, and aborts if that is a folder.
        handle.set_style_ex(handle.style_ex() & !WS_EX::ACCEPTFILES);
        Ok(Self { handle, framed: None })
    }

    /// macroquad's own full screen is always on the first monitor.
    fn fill_monitor(&mut self) -> anyhow::Result<()> {
        let monitor = self.handle.MonitorFromWindow(MONITOR::DEFAULTTONEAREST);
        let area = monitor.GetMonitorInfo()?.rcMonitor;
        let mut placement = WINDOWPLACEMENT::default();
        self.handle.GetWindowPlacement(&mut placement)?;
        let style = self.handle.style();
        self.framed = Some((style, placement));

        self.handle.set_style(style & !WS::OVERLAPPEDWINDOW);
        let corner = POINT { x: area.left, y: area.top };
        let size = SIZE { cx: area.right - area.left, cy: area.bottom - area.top };
        Ok(self.handle.SetWindowPos(HwndPlace::None, corner, size, SWP::FRAMECHANGED)?)
    }

    fn restore_frame(&mut self) -> anyhow::Result<()> {
        let Some((style, placement)) = self.framed.take() else { return Ok(()) };
        self.handle.set_style(style);
        self.handle.SetWindowPlacement(&placement)?;
        let frame_only = SWP::FRAMECHANGED | SWP::NOMOVE | SWP::NOSIZE;
        Ok(self.handle.SetWindowPos(HwndPlace::None, POINT::new(), SIZE::new(), frame_only)?)
    }
}

impl Desktop for Window {
    fn set_title(&self, title: &str) -> anyhow::Result<()> {
        Ok(self.handle.SetWindowText(title)?)
    }

    fn set_full_screen(&mut self, full_screen: bool) -> anyhow::Result<()> {
        if full_screen { self.fill_monitor() } else { self.restore_frame() }
    }

    fn is_minimised(&self) -> bool {
        self.handle.IsIconic()
    }
}
