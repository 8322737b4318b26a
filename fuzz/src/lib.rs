//! What every target checks: whatever is read is legal, and reads back the same once written.

use gomoku::record::{self, Part, ReadOptions, Record, link, psq, renlib, sgf};

/// Reads `bytes` after the `opening` that leads to one parser.
pub fn check(opening: &[u8], bytes: &[u8]) {
    match record::read(&[opening, bytes].concat(), &ReadOptions::default()) {
        Ok(records) => {
            assert!(!records.is_empty());
            records.into_iter().for_each(check_record);
        }
        Err(error) => assert!(error.to_string().len() < 400, "{error}"),
    }
}

fn check_record(mut record: Record) {
    record.notes.clear();
    // Reading back cuts an illegal line, so this also shows that there is none.
    assert_eq!(read_one(&sgf::write(&record)), record);

    if let Ok(library) = renlib::write(&record, "utf-8") {
        let options = ReadOptions { rule: Some(record.start.rule), ..ReadOptions::default() };
        let back = record::read(&library, &options).unwrap().remove(0);
        assert_eq!(back.tree.walk().count(), record.tree.walk().count());
        assert_eq!(renlib::write(&back, "utf-8"), Ok(library));
    }

    let game = record.main_game();
    assert_eq!(read_one(&link::write(&game)).main_game(), game);
    if let Ok(text) = psq::write(&record) {
        let back = read_one(&text);
        assert_eq!(back.main_game(), game);
        assert!(back.main_line().eq(record.main_line()));
        if record.result.is_some() && !psq::left_out(&record).contains(&Part::Result) {
            assert_eq!(back.result, record.result);
        }
    }
}

fn read_one(text: &str) -> Record {
    let records = record::read(text.as_bytes(), &ReadOptions::default());
    let [mut record]: [Record; 1] = records.expect(text).try_into().expect(text);
    record.notes.clear();
    record
}
