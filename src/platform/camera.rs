//! The camera, and greyscale pixels of a video frame or an image file.

use js_sys::Object;
use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, CanvasRenderingContext2d, ContextAttributes2d, HtmlCanvasElement, HtmlVideoElement,
    ImageBitmap, MediaStream, MediaStreamConstraints, MediaStreamTrack, MediaTrackConstraints,
};

use super::reflection::get_property;

/// The maximum length of an image's shorter side, and half that of its longer side. A larger image
/// is much slower to scan, and no more reliable.
const MAX_SIDE_PX: f64 = 1280.0;

#[derive(Debug, thiserror::Error)]
pub enum CameraError {
    #[error("the image has a width or a height of 0")]
    EmptyImage,
    #[error("the canvas has no 2D context")]
    NoContext,
    #[error("the browser rejected the call: {0:?}")]
    Rejected(JsValue),
}

impl From<JsValue> for CameraError {
    fn from(exception: JsValue) -> Self {
        Self::Rejected(exception)
    }
}

/// An open video stream, which is stopped on drop.
pub struct Camera(MediaStream);

pub struct GreyImage {
    pub width: usize,
    pub height: usize,
    /// One byte per pixel, in row-major order.
    pub pixels: Vec<u8>,
}

pub fn is_camera_supported() -> bool {
    get_property(&window().navigator(), "mediaDevices").is_some()
}

impl Camera {
    /// Call this only if [`is_camera_supported`].
    ///
    /// # Errors
    ///
    /// The device has no camera, or permission is denied.
    pub async fn open() -> Result<Self, CameraError> {
        let video = MediaTrackConstraints::new();
        video.set_facing_mode(&"environment".into());
        video.set_width(&MAX_SIDE_PX.into());
        let constraints = MediaStreamConstraints::new();
        constraints.set_video(&video);
        let devices = window().navigator().media_devices()?;
        let stream = JsFuture::from(devices.get_user_media_with_constraints(&constraints)?).await?;
        Ok(Self(stream.unchecked_into()))
    }

    pub fn attach_to_video(&self, video: &HtmlVideoElement) {
        video.set_muted(true);
        video.set_src_object(Some(&self.0));
    }
}

impl Drop for Camera {
    fn drop(&mut self) {
        for track in self.0.get_tracks() {
            track.unchecked_into::<MediaStreamTrack>().stop();
        }
    }
}

impl GreyImage {
    /// # Errors
    ///
    /// [`CameraError::EmptyImage`] until `video` has its first frame.
    pub fn from_video(video: &HtmlVideoElement) -> Result<Self, CameraError> {
        Self::rasterize(video.video_width(), video.video_height(), |context, width, height| {
            context.draw_image_with_html_video_element_and_dw_and_dh(video, 0.0, 0.0, width, height)
        })
    }

    /// # Errors
    ///
    /// The browser cannot decode `blob` as an image.
    pub async fn from_blob(blob: &Blob) -> Result<Self, CameraError> {
        let bitmap = JsFuture::from(window().create_image_bitmap_with_blob(blob)?).await?;
        let bitmap: ImageBitmap = bitmap.unchecked_into();
        let image = Self::rasterize(bitmap.width(), bitmap.height(), |context, width, height| {
            context.draw_image_with_image_bitmap_and_dw_and_dh(&bitmap, 0.0, 0.0, width, height)
        });
        bitmap.close();
        image
    }

    /// `draw` receives the width and the height to scale the source to.
    fn rasterize(
        source_width: u32,
        source_height: u32,
        draw: impl FnOnce(&CanvasRenderingContext2d, f64, f64) -> Result<(), JsValue>,
    ) -> Result<Self, CameraError> {
        if source_width == 0 || source_height == 0 {
            return Err(CameraError::EmptyImage);
        }
        let (width, height) = scale_to_limit(source_width.into(), source_height.into());
        let context = create_context(width, height)?;
        draw(&context, width.into(), height.into())?;
        let rgba = context.get_image_data(0.0, 0.0, width.into(), height.into())?.data();
        // The green channel carries most of the luminance.
        let pixels = rgba.iter().skip(1).step_by(4).copied().collect();
        Ok(Self { width: width as usize, height: height as usize, pixels })
    }
}

fn scale_to_limit(width: f64, height: f64) -> (u32, u32) {
    let scale = (MAX_SIDE_PX / width.min(height)).min(2.0 * MAX_SIDE_PX / width.max(height));
    [width, height].map(|side| ((side * scale.min(1.0)) as u32).max(1)).into()
}

fn create_context(width: u32, height: u32) -> Result<CanvasRenderingContext2d, CameraError> {
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width(width);
    canvas.set_height(height);
    let options = ContextAttributes2d::new();
    options.set_will_read_frequently(true);
    let context = canvas.get_context_with_context_options("2d", &options)?;
    context.map(Object::unchecked_into).ok_or(CameraError::NoContext)
}
