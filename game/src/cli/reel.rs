//! Puts many captured frames into one file: a contact sheet, or an animation.

use std::{fs::File, io::BufWriter, path::Path};

use image::{Pixel, RgbImage, imageops};

/// A contact sheet has this many frames at most, in rows of `COLUMNS`.
pub(super) const SHEET_FRAMES: u32 = 24;
const COLUMNS: u32 = 4;
const SHEET_WIDTH: u32 = 2400;
/// An animation has a frame for this many ticks, which is a whole number of a GIF's hundredths of a second.
pub(super) const ANIMATION_TICKS: u32 = 3;

pub(super) fn contact_sheet(frames: &[RgbImage]) -> Option<RgbImage> {
    const GUTTER: u32 = 4;
    let first = frames.first()?;
    let width = first.width().min(SHEET_WIDTH / COLUMNS);
    let height = first.height() * width / first.width();
    let mut sheet =
        RgbImage::new((width + GUTTER) * COLUMNS, (height + GUTTER) * (frames.len() as u32).div_ceil(COLUMNS));
    for (index, frame) in (0..).zip(frames) {
        let (x, y) = (index % COLUMNS * (width + GUTTER), index / COLUMNS * (height + GUTTER));
        imageops::replace(&mut sheet, &imageops::thumbnail(frame, width, height), x.into(), y.into());
    }
    Some(sheet)
}

pub(super) fn write_animation(frames: &[RgbImage], path: &Path) -> Result<(), gif::EncodingError> {
    let Some([width, height]) = frames.first().map(|first| [first.width(), first.height()].map(|side| side as u16))
    else {
        return Ok(());
    };
    let mut encoder = gif::Encoder::new(BufWriter::new(File::create(path)?), width, height, &[])?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    for (index, frame) in frames.iter().enumerate() {
        // What has not changed is left clear, which takes next to no room.
        let changed = |x, y, pixel| index == 0 || frames[index - 1].get_pixel(x, y) != pixel;
        let pixels =
            frame.enumerate_pixels().map(|(x, y, pixel)| if changed(x, y, pixel) { pixel.to_rgba().0 } else { [0; 4] });
        let mut pixels: Vec<u8> = pixels.flatten().collect();
        let delay = (100 * ANIMATION_TICKS / red_ink_sim::TICK_RATE) as u16;
        encoder.write_frame(&gif::Frame { delay, ..gif::Frame::from_rgba_speed(width, height, &mut pixels, 10) })?;
    }
    encoder.into_inner()?.into_inner().map(drop).map_err(|error| error.into_error().into())
}
