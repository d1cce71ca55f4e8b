//! Shares a large frame among the cores, a strip of rows for each.

use rampcheck_core::{Frame, Painter, Profile, Scene, View};
use rayon::{ThreadPool, ThreadPoolBuilder};
use std::sync::Arc;

/// A strip with fewer pixels than this is painted sooner than another thread wakes up.
const LEAST_STRIP_PIXELS: usize = 200_000;

/// A painter for each thread. It paints the same pixels as one [`Painter`] does.
pub struct StripPainter {
    /// The caller's own, and then one for each thread of the pool.
    painters: Vec<Painter>,
    /// Threads that wait between frames, since starting them takes half as long as a frame.
    pool: Option<ThreadPool>,
}

impl StripPainter {
    /// A painter that uses this many threads, the caller's included. If the system refuses to start
    /// more, it paints on the caller's alone.
    pub fn new(profile: &Profile, threads: usize) -> Self {
        let mut painters = vec![Painter::new(profile)];
        let mut pool = None;
        if threads > 1 {
            pool = ThreadPoolBuilder::new()
                .num_threads(threads - 1)
                .build()
                .ok();
        }
        if pool.is_some() {
            painters.resize_with(threads, || Painter::new(profile));
        }
        Self { painters, pool }
    }

    /// Paints colours. The frame takes the view's size.
    pub fn paint(&mut self, scene: &Scene, view: &View, frame: &mut Frame) {
        let strips = (view.size.area() / LEAST_STRIP_PIXELS).min(self.painters.len());
        let (own, others) = self.painters.split_first_mut().expect("there is one");
        let Some(pool) = self.pool.as_ref().filter(|_| strips > 1) else {
            own.paint(scene, view, frame);
            return;
        };
        frame.resize(view.size);
        let rows = view.size.height().div_ceil(strips as u32);
        let strip_pixels = rows as usize * view.size.width() as usize;
        let (first, rest) = frame.pixels_mut().split_at_mut(strip_pixels);
        // Each thread holds a clone until its strip is done, or until it panics.
        let busy = Arc::new(());
        pool.in_place_scope(|scope| {
            let mut first_row = rows;
            for (painter, pixels) in others.iter_mut().zip(rest.chunks_mut(strip_pixels)) {
                let busy = Arc::clone(&busy);
                scope.spawn(move |_| {
                    painter.paint_rows(scene, view, first_row, pixels);
                    drop(busy);
                });
                first_row += rows;
            }
            own.paint_rows(scene, view, 0, first);
            // The scope would wait asleep, and waking up takes a quarter as long as a strip.
            while Arc::strong_count(&busy) > 1 {
                std::thread::yield_now();
            }
        });
    }
}
