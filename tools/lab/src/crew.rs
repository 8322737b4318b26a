//! Numbered jobs on several threads.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::thread;

/// Gives each thread a worker from `hire`, and `follow` the results as they come.
/// The workers stop when `follow` returns.
pub fn share<Done: Send, Worker: FnMut(usize) -> Done, Outcome>(
    numbers: &[usize],
    threads: NonZeroUsize,
    hire: impl Fn() -> Worker + Sync,
    follow: impl FnOnce(Receiver<(usize, Done)>) -> Outcome,
) -> Outcome {
    let next = AtomicUsize::new(0);
    thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for _ in 0..threads.get().min(numbers.len()) {
            let (sender, next, hire) = (sender.clone(), &next, &hire);
            scope.spawn(move || {
                let mut work = hire();
                while let Some(&number) = numbers.get(next.fetch_add(1, Ordering::Relaxed))
                    && sender.send((number, work(number))).is_ok()
                {}
            });
        }
        drop(sender);
        follow(results)
    })
}
