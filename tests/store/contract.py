"""What every store must do for the journals. A test module gives this class a `store` whose methods block."""

from dataclasses import replace

from ulov.service.store import Amendment, Log, Write


def first(code, kind="room", parent=None):
    return Write(kind, code, 1, '{"n":1}', '{"at":1}', setup='{"set":"up"}', parent=parent)


def later(code, rev, kind="room"):
    return Write(kind, code, rev, f'{{"n":{rev}}}', f'{{"at":{rev}}}', setup="")


def codes(listings):
    return [each.code for each in listings]


class StoreContract:
    def test_entries_come_back_in_order_from_any_point(self, store):
        assert store.log_after("A", 0) is None
        assert store.save(first("A")) and all(store.save(later("A", rev)) for rev in range(2, 12))
        assert store.log_after("A", 9) == Log("room", '{"set":"up"}', 11, ['{"n":10}', '{"n":11}'])
        assert len(store.log_after("A", 0).entries) == 11 and store.log_after("A", 11).entries == []

    def test_an_entry_is_saved_only_just_after_the_last(self, store):
        store.save(first("A"))
        assert [store.save(later("A", rev)) for rev in (3, 2, 2)] == [False, True, False]
        assert not store.save(later("B", 2))
        assert store.log_after("A", 0).rev == 2

    def test_a_reader_that_is_ahead_learns_that_the_journal_went_back(self, store):
        store.save(first("A"))
        assert store.log_after("A", 5).rev == 1

    def test_no_two_journals_have_one_code_whatever_their_kind(self, store):
        assert store.save(first("A")) and not store.save(first("A")) and not store.save(first("A", "class"))

    def test_writes_are_saved_together_or_not_at_all(self, store):
        store.save(first("A"), first("TAKEN"))
        assert not store.save(later("A", 2), first("B"), first("TAKEN"))
        assert not store.save(later("A", 3), first("B"))
        assert (store.log_after("A", 0).rev, store.log_after("B", 0)) == (1, None)
        assert store.save(later("A", 2), first("B"))

    def test_lists_have_the_latest_standing_and_page_by_time(self, store):
        for write in (first("A"), first("B"), first("K", "class"), first("C", parent="K"), later("A", 2)):
            store.save(write)
        newest, older = store.newest("room", None, 5)
        assert (newest.code, newest.standing, newest.setup) == ("A", '{"at":2}', '{"set":"up"}')
        assert store.newest("room", newest.updated, 5) == [older] and store.newest("room", None, 1) == [
            newest
        ]
        assert codes(store.newest("class", None, 5)) == ["K"]
        assert [(each.kind, each.parent) for each in store.listings(["C", "NONE"])] == [("room", "K")]

    def test_a_quiet_entry_leaves_a_journal_in_its_place(self, store):
        for write in (first("A"), first("B"), replace(later("A", 2), is_quiet=True)):
            store.save(write)
        assert [(each.code, each.standing) for each in store.newest("room", None, 5)] == [
            ("B", '{"at":1}'),
            ("A", '{"at":2}'),
        ]

    def test_journals_are_found_by_a_text_in_their_standing_page_by_page(self, store):
        for write in (first("D"), first("B"), first("A"), first("C"), first("K", "class"), later("C", 2)):
            store.save(write)
        assert codes(store.mentioning("room", '"at":1', "", 2)) == ["A", "B"]
        assert codes(store.mentioning("room", '"at":1', "B", 2)) == ["D"]
        assert store.mentioning("room", "%", "", 2) == []

    def test_an_entry_is_amended_only_while_it_has_the_text_that_was_read(self, store):
        store.save(first("A")), store.save(later("A", 2))
        store.amend("A", [Amendment(1, '{"n":1}', '{"n":0}'), Amendment(2, '{"n":9}', '{"n":0}')])
        assert store.log_after("A", 0).entries == ['{"n":0}', '{"n":2}']

    def test_a_journal_is_deleted_with_its_children_and_only_as_its_own_kind(self, store):
        store.save(first("K", "class"), first("A", parent="K"), first("B", parent="K"), first("C"))
        assert sorted(store.children("K")) == ["A", "B"] and store.delete("room", "K") == []
        assert sorted(store.delete("class", "K")) == ["A", "B", "K"]
        assert codes(store.listings([*"ABCK"])) == ["C"] and store.delete("class", "K") == []
        assert not store.save(later("A", 2)) and store.save(first("A"))
        assert store.log_after("A", 0).entries == ['{"n":1}']


class Blocking:
    def __init__(self, store, run):
        self._store, self._run = store, run

    def __getattr__(self, name):
        return lambda *given: self._run(getattr(self._store, name)(*given))
