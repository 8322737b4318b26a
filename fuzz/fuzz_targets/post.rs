//! Games by link. The input is tried as a message, and as a link's content behind a good checksum.

#![no_main]

use base32::Alphabet;
use crc::{CRC_32_ISO_HDLC, Crc};
use gomoku::game::Seat;
use gomoku::post::{Link, Verdict};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    Link::find(&String::from_utf8_lossy(bytes)).ok();
    let Some(link) = framed(bytes) else { return };
    assert_eq!(Link::find(&link.to_string()).as_ref(), Ok(&link));
    link.verdict(None);

    // The same game some actions earlier, as each seat would have stored it.
    let earlier = (1..8).filter_map(|cut| framed(&bytes[..bytes.len() - cut]));
    for stored in earlier.flat_map(|it| Seat::BOTH.map(|seat| it.take_seat(seat))) {
        if let Verdict::Next(next) = link.verdict(Some(&stored)) {
            assert_eq!(next.seat(), stored.seat());
            assert!(next.game().actions().starts_with(stored.game().actions()));
            assert_eq!(link.verdict(Some(&next)), Verdict::Same);
        }
    }
});

fn framed(content: &[u8]) -> Option<Link> {
    let mut frame = [b"1", &(content.len() as u16).to_be_bytes()[..], content].concat();
    frame.extend(Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(&frame).to_be_bytes());
    let letters = base32::encode(Alphabet::Rfc4648Lower { padding: false }, &frame[1..]);
    Link::find(&format!("gmk1{letters}")).ok()
}
